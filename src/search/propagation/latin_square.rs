//! A way to fill the rows and the columns with no regard for the boxes. There are mostly very many,
//! so one is soon found, and it says nothing about the solution.

use super::board::Board;
use crate::grid::{CandidateSet, ConstraintId, Grid};

/// It is only ever a shortcut, so the search gives up after this many guesses.
const MOST_GUESSES: usize = 300;

/// A candidate for each empty cell, with no digit twice in a line.
pub(crate) fn latin_square(grid: &Grid) -> Option<CandidateSet> {
    fill(&Board::without_boxes(grid), &mut Vec::new(), &mut { MOST_GUESSES })
}

fn fill(board: &Board, tight: &mut Vec<ConstraintId>, guesses: &mut usize) -> Option<CandidateSet> {
    let open = ConstraintId::all().filter_map(|one| Some((board.size(one)?, one)));
    let pair = open.clone().find(|&(size, _)| size <= 2);
    let Some((_, smallest)) = pair.or_else(|| open.min()) else {
        return Some(CandidateSet::EMPTY);
    };
    board.members(smallest).find_map(|guess| {
        *guesses = guesses.checked_sub(1)?;
        let (mut board, mut placed) = (board.clone(), CandidateSet::of(guess));
        board.place(guess, tight, |_| ());
        let outcome = board.settle(tight, |single| placed.insert(single));
        if outcome.failed { None } else { Some(placed | fill(&board, tight, guesses)?) }
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{Candidate, HouseKind};
    use crate::testing::{random_puzzle, seeded};

    #[test]
    fn every_line_gets_each_digit_once() {
        let mut random = seeded(5);
        for _ in 0..20 {
            let grid = Grid::new(&random_puzzle(&mut random).0);
            let square = latin_square(&grid).unwrap();
            assert!(square.is_subset(grid.all_candidates()));
            assert_eq!(square.cells_with(1), grid.empty_cells());
            let all: Vec<Candidate> = square.iter().chain(grid.digits().givens()).collect();
            for line in HouseKind::Row.houses().chain(HouseKind::Column.houses()) {
                let own = all.iter().filter(|one| line.cells().contains(one.cell));
                assert_eq!(own.copied().collect::<CandidateSet>().digits().len(), 9, "{line}");
            }
        }
    }
}
