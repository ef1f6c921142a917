//! A Sudoku solver that reasons as a person does and says why.

mod brute;
mod format;
mod grid;
mod rate;

pub use format::*;
pub use grid::{
    Candidate, Cell, Digit, House, HouseKind, Marks, ParseCellError, Position, Puzzle, Solution,
};
