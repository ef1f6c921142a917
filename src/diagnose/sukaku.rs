//! Tells a Sukaku, whose candidates are its clues, from an improper puzzle with a player's marks.

use whydoku_brute::{self as brute, Solutions};
use whydoku_grid::{Candidate, FEWEST_GIVENS, Grid};

use super::marks;
use crate::puzzle::{Marks, Position};

/// A player's slips rule out fewer candidates than this that some solution has.
const FEWEST_CLUES: usize = 8;

/// The puzzle that the marks set and its solutions, if they do set one. The givens of `position`
/// have several solutions.
pub(super) fn read(position: &Position) -> Option<(Grid, Solutions)> {
    let has_few_givens = position.givens.filled().len() < FEWEST_GIVENS;
    let may_be = position.marks_are_puzzle || has_few_givens || !position.givens_known;
    if !may_be || !position.has_marks() || position.meaning == Some(Marks::Partial) {
        return None;
    }
    let mut puzzle = position.to_grid();
    puzzle.take_marks_as_puzzle();
    let solutions = brute::solutions(&puzzle);
    let (empty, unmarked) = (puzzle.empty_cells(), marks::unmarked(position));
    let are_full = |most_unmarked| position.meaning.is_some() || unmarked.len() <= most_unmarked;
    let is_sukaku = match solutions {
        _ if position.marks_are_puzzle => true,
        Solutions::One(_) => has_few_givens || are_full(0),
        _ if marks::missing(position).is_empty() => false,
        _ if (!empty).len() < FEWEST_GIVENS => {
            are_full(if position.givens_known { 0 } else { empty.len() / 2 })
        }
        _ => are_full(0) && look_like_clues(position, &solutions),
    };
    is_sukaku.then_some((puzzle, solutions))
}

/// A clue rules out a candidate that some solution of the digits has, and a right removal does not.
/// Notes leave no solution, and much of what they lack is in none.
fn look_like_clues(position: &Position, solutions: &Solutions) -> bool {
    let (open, missing) = (position.to_unmarked_grid(), marks::missing(position));
    let is_clue = |&candidate: &Candidate| {
        let mut grid = open.clone();
        grid.place(candidate);
        brute::solve(&grid).is_some()
    };
    let most = if *solutions == Solutions::None { missing.len() * 3 / 4 } else { 0 };
    let needed = most.max(FEWEST_CLUES);
    missing.iter().filter(is_clue).take(needed).count() == needed
}
