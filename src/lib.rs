//! A Sudoku solver that reasons as a person does and says why.

mod brute;
mod check;
mod explain;
mod format;
mod grid;
mod proof;
mod rate;
mod search;
mod solve;
mod step;
#[path = "../techniques/mod.rs"]
mod techniques;
#[cfg(test)]
mod testing;

pub use brute::{Tally, solve_all};
pub use explain::{Language, Notation, Voice};
pub use format::*;
pub use grid::{
    Candidate, Cell, Digit, House, HouseKind, Marks, ParseCellError, Position, Puzzle, Solution,
};
pub use rate::se::SeRating;
pub use solve::Solver;
pub use step::{Family, Grade, Step, Technique, UnknownGrade, UnknownTechnique};
