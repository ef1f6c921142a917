//! What `cargo xtask fit` needs of the model of effort.

use whydoku_brute as brute;
use whydoku_grid::Grid;

use super::play::{Sight, Work, average_game};
use crate::Solver;
use crate::rate::Path;

/// The visibilities in use: of a single that takes a second look, and of a naked single.
pub const SIGHT: [f64; 2] = [super::SIGHT.second_look, super::SIGHT.naked];

/// The seconds in use: for a digit, for a look and for a pattern.
pub const PACE: [f64; 3] = [super::PACE.digit, super::PACE.look, super::PACE.pattern];

/// The digits, looks and patterns that a proper puzzle takes, under each pair of visibilities.
pub fn work(start: &Grid, sights: &[[f64; 2]]) -> Vec<[f64; 3]> {
    let solution = brute::solve(start).expect("the puzzle is proper");
    let steps = Path::find(&Solver::new().pipeline(true), start, &solution).steps;
    let total = |&[second_look, naked]: &[f64; 2]| {
        let turns = average_game(start, &solution, &steps, Sight { second_look, naked });
        let Work { digits, looks, patterns, .. } = turns.iter().sum();
        [digits, looks, patterns]
    };
    sights.iter().map(total).collect()
}
