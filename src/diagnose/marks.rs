//! Tells full pencil marks from partial ones.

use whydoku_brute::Solutions;
use whydoku_grid::{Candidate, CandidateSet, Cell, CellSet, Digit, HouseKind};

use crate::puzzle::{Marks, Position};

/// Every mark that is written in an empty cell.
pub(super) fn written(position: &Position) -> CandidateSet {
    let in_cell = |cell| position.marks(cell).map(move |digit| Candidate::new(cell, digit));
    (!position.board().filled()).iter().flat_map(in_cell).collect()
}

/// What the player says the marks mean, or else what they look like. In doubt they are partial,
/// which can raise no false alarm.
pub(super) fn meaning(position: &Position, solutions: &Solutions) -> Marks {
    let guess = || if look_partial(position, solutions) { Marks::Partial } else { Marks::Full };
    position.meaning.unwrap_or_else(guess)
}

fn look_partial(position: &Position, solutions: &Solutions) -> bool {
    let grid = position.to_unmarked_grid();
    // A mark that was never rubbed out says nothing about the rest.
    let marks = written(position) & *grid.all_candidates();
    let marked = grid.empty_cells().filter(|cell| position.marks[cell.index()].is_some());
    let has_blanks = marked != grid.empty_cells();
    let allowed: usize = marked.iter().map(|cell| grid.candidates(cell).len()).sum();

    let in_boxes =
        || HouseKind::Box.houses().flat_map(|block| Digit::all().map(move |digit| (block, digit)));
    let only_pairs = in_boxes().all(|(block, digit)| (marks[digit] & block.cells()).len() <= 2);
    let skips_crowds = in_boxes().any(|(block, digit)| {
        grid.places_in(block, digit).len() > 2 && !marks[digit].intersects(block.cells())
    });
    let lacking_truth = match solutions {
        Solutions::One(solution) => marked.filter(|cell: Cell| {
            let truth = Candidate::new(cell, solution.digit(cell));
            grid.has(truth) && !marks.contains(truth)
        }),
        _ => CellSet::EMPTY,
    };

    (only_pairs && (has_blanks || skips_crowds))
        || (has_blanks && 5 * marks.len() < 3 * allowed)
        || lacking_truth.len() > (marked.len() / 4).max(3)
}
