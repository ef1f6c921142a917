//! A house, a digit or a cell with one possibility left.

use crate::grid::{Candidate, Digit, House};
use crate::search::{Flow, GO_ON, Sink, View};
use crate::step::pattern::single::Single;
use crate::step::{Effect, Technique};

pub(super) fn find(technique: Technique, view: &View<'_>, sink: &mut Sink) -> Flow {
    match technique {
        Technique::FullHouse => full_houses(view, sink),
        Technique::HiddenSingle => hidden_singles(view, sink),
        _ => naked_singles(view, sink),
    }
}

fn full_houses(view: &View<'_>, sink: &mut Sink) -> Flow {
    for house in House::boxes_first() {
        if let Some(cell) = (house.cells() & view.empty_cells()).single()
            && let Some(digit) = view.candidates(cell).single()
        {
            let found = Candidate::new(cell, digit);
            sink.offer(Effect::place(found), || Single::FullHouse(house, found))?;
        }
    }
    GO_ON
}

fn hidden_singles(view: &View<'_>, sink: &mut Sink) -> Flow {
    for house in House::boxes_first() {
        for digit in Digit::all() {
            if let Some(cell) = view.places_in(house, digit).single() {
                let found = Candidate::new(cell, digit);
                sink.offer(Effect::place(found), || Single::Hidden(house, found))?;
            }
        }
    }
    GO_ON
}

fn naked_singles(view: &View<'_>, sink: &mut Sink) -> Flow {
    for cell in view.empty_cells() {
        if let Some(digit) = view.candidates(cell).single() {
            let found = Candidate::new(cell, digit);
            sink.offer(Effect::place(found), || Single::Naked(found))?;
        }
    }
    GO_ON
}
