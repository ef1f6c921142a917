//! A Sudoku solver that reasons as a person does and says why.

#[cfg(any(feature = "wasm-exports", test))]
mod bridge;
mod brute;
mod check;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod diagnose;
mod explain;
mod format;
mod generate;
mod grid;
mod proof;
mod rate;
mod render;
mod search;
mod solve;
mod step;
#[path = "../techniques/mod.rs"]
mod techniques;
#[cfg(test)]
mod testing;
mod verify;

pub use brute::{Tally, solve_all};
pub use diagnose::{GivensMismatch, Mistake, MistakeKind, Situation, SolutionCount};
pub use explain::{Language, Notation, Voice};
pub use format::{Entry, Format, ReadCause, ReadError, Reader, Writer};
pub use generate::{GenerateError, Generator, Symmetry, UnknownSymmetry};
pub use grid::{
    Candidate, Cell, Digit, House, HouseKind, Marks, ParseCellError, Position, Puzzle, Solution,
};
pub use rate::Rating;
pub use rate::se::{SeRating, SeTrace};
pub use solve::{Hint, HintRequest, Level, Solver, Trace, Why};
pub use step::{Family, Grade, Step, Technique, UnknownGrade, UnknownTechnique};
pub use verify::{Verified, VerifyError, verify};
