//! N cells of a house and n digits that are bound to one another.

use crate::grid::{CandidateSet, Cell, CellSet, DigitSet, House};
use crate::search::locked_sets::{each_locked_set, indices};
use crate::search::{Flow, GO_ON, Sink, View};
use crate::step::pattern::subset::Subset;
use crate::step::{Effect, Technique};

pub(super) fn find(technique: Technique, view: &View<'_>, sink: &mut Sink) -> Flow {
    let (hidden, size) = match technique {
        Technique::NakedPair => (false, 2),
        Technique::NakedTriple => (false, 3),
        Technique::NakedQuad => (false, 4),
        Technique::HiddenPair => (true, 2),
        Technique::HiddenTriple => (true, 3),
        _ => (true, 4),
    };
    for house in House::boxes_first() {
        let mut members = house.cells().iter();
        let cells: [Cell; 9] = std::array::from_fn(|_| members.next().unwrap_or(Cell::at(0, 0)));
        let digits_by_cell = cells.map(|cell| view.candidates(cell).bits());
        let sets = if hidden { transposed(&digits_by_cell) } else { digits_by_cell };
        each_locked_set(&sets, size, |chosen, members| {
            let (places, digits) = if hidden { (members, chosen) } else { (chosen, members) };
            let cells: CellSet = indices(places).map(|place| cells[place]).collect();
            let subset = Subset { house, cells, digits: DigitSet::from_bits(digits), hidden };
            sink.offer(effect_of(&subset), || subset)
        })?;
    }
    GO_ON
}

fn effect_of(&Subset { cells, digits, hidden, .. }: &Subset) -> Effect {
    Effect::remove(if hidden {
        CandidateSet::product(cells, !digits)
    } else {
        CandidateSet::product(cells.common_houses().cells() - cells, digits)
    })
}

fn transposed(rows: &[u16; 9]) -> [u16; 9] {
    std::array::from_fn(|column| (0..9).map(|row| (rows[row] >> column & 1) << row).sum())
}
