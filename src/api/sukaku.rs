//! What an answer adds where its `puzzle`, which has only digits, is not the whole puzzle.

use serde::Serialize;
use whydoku_grid::Grid;

use super::envelope::is_false;
use crate::puzzle::Position;

#[derive(Default, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct SukakuJson {
    /// Present if the marks, not the givens, make the puzzle.
    #[serde(skip_serializing_if = "is_false")]
    marks_are_puzzle: bool,
    /// If so, the whole puzzle, as a line that can be given back as input.
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<String>,
}

impl SukakuJson {
    pub(super) fn of(puzzle: &Grid) -> Self {
        let marks_are_puzzle = puzzle.marks_are_puzzle();
        Self { marks_are_puzzle, start: marks_are_puzzle.then(|| Position::of(puzzle).to_string()) }
    }
}
