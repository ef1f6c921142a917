//! Suppose something, and see where it leads.

mod chains;
mod nested;
mod nets;

use crate::grid::{Digit, House};
use crate::proof::Constraint;
use crate::search::{Flow, GO_ON, Sink, View};
use crate::step::Technique;

pub(super) fn find(technique: Technique, view: &View<'_>, sink: &mut Sink) -> Flow {
    match technique {
        Technique::Nishio => nets::nishio(view, sink),
        Technique::CellForcingChain => {
            chains::from_each(view.empty_cells().iter().map(Constraint::Cell), view, sink);
        }
        Technique::HouseForcingChain => {
            let digits_of = |house| Digit::all().map(move |digit| Constraint::House(house, digit));
            chains::from_each(House::boxes_first().flat_map(digits_of), view, sink);
        }
        Technique::ForcingNet => nets::net(view, sink),
        _ => nested::net(view, sink),
    }
    GO_ON
}

/// What a line of argument counts for. Removals that lead nowhere make for long solutions, so
/// a line costs more the further its result is from giving a digit.
fn price_of_line(remoteness: usize) -> usize {
    2 + remoteness.min(2)
}
