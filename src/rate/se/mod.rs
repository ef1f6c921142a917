//! The Sudoku Explainer scale: a fixed order of techniques, each with a cost.
//!
//! `docs/se-scale.md` gives the order, and says how it is made fast.

mod aligned;
mod basic;
mod bug;
mod chain;
mod found;
mod loops;
mod order;
mod rating;
mod solver;
mod wings;

pub use rating::SeRating;
use solver::Solver;

use crate::grid::Grid;

/// The rating of a puzzle that the scale's techniques cannot finish.
const STUCK: u8 = 200;

/// Rates a grid that has exactly one solution.
pub(crate) fn rate(grid: &Grid) -> SeRating {
    rate_up_to(grid, STUCK).expect("nothing rates higher")
}

/// Rates a grid that has exactly one solution, but gives up once ER must exceed `ceiling` tenths.
pub(crate) fn rate_up_to(grid: &Grid, ceiling: u8) -> Option<SeRating> {
    let mut solver = Solver::new(grid, ceiling);
    let mut rating = SeRating::default();
    while !solver.grid().is_solved() {
        let found = solver.advance();
        rating.er = rating.er.max(found.as_ref().map_or(STUCK, |found| found.cost));
        if rating.er > ceiling {
            return None;
        }
        if rating.ed == 0 {
            rating.ed = rating.er;
        }
        if rating.ep == 0 && found.as_ref().is_none_or(|found| !found.effect.placements.is_empty())
        {
            rating.ep = rating.er;
        }
        if found.is_none() {
            break;
        }
    }
    Some(rating)
}
