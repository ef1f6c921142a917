//! The vocabulary of Sudoku: digits, cells, houses, candidates, puzzles and positions.

mod board;
mod candidate;
mod canonical;
mod cell;
mod constraints;
mod digit;
mod house;
mod position;
mod puzzle;
mod sets;
#[cfg(target_feature = "simd128")]
mod simd128;
mod symmetry;
mod text;

pub(crate) use board::Grid;
pub use candidate::Candidate;
pub(crate) use candidate::CandidateSet;
pub(crate) use canonical::Distinct;
pub use cell::{Cell, ParseCellError};
pub(crate) use constraints::{ConstraintId, IN_BOX, IN_CELL, IN_COLUMN, IN_ROW, Membership};
pub use digit::Digit;
pub use house::{House, HouseKind};
pub use position::{Marks, Position};
pub(crate) use puzzle::{FEWEST_GIVENS, Repeat};
pub use puzzle::{Puzzle, Solution};
pub(crate) use sets::{CellSet, DigitSet, HouseSet, count_of_nine};
pub(crate) use symmetry::Shuffle;
pub(crate) use text::{read_from_text, spelled_as_text};
