//! What `cargo xtask fit` needs of the solver, beyond the public API.

use whydoku_effort::PatternStep;
use whydoku_grid::{Grid, Solution};

use crate::Solver;
use crate::rate::Path;

/// The steps beyond singles from which a rating counts the effort.
pub fn patterns(start: &Grid, solution: &Solution) -> Vec<PatternStep> {
    super::patterns(&Path::find(&Solver::new().pipeline(true), start, solution).steps)
}
