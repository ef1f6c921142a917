use super::ReadError;
use crate::grid::Position;

/// One puzzle of the input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The line on which the puzzle starts, from 1.
    pub line: usize,
    /// The id, title or comment that came with it. This is the input's own text, not escaped.
    pub label: Option<String>,
    /// The givens, with the player's digits and marks where the input has them.
    pub position: Position,
    pub(crate) layout: Layout,
}

/// The shape that a puzzle had in the input, so that an answer can take the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layout {
    /// One line, or a value in a document.
    OneLine,
    /// Nine rows, in an input that starts with the number of puzzles.
    Judge,
    /// Nine rows.
    Grid,
}

/// A puzzle, or the reason why what looked like one cannot be read.
pub(super) type Found = Result<Entry, ReadError>;

impl Entry {
    pub(super) fn new(line: usize, position: impl Into<Position>, layout: Layout) -> Self {
        Self { line, label: None, position: position.into(), layout }
    }
}

impl From<Position> for Entry {
    fn from(position: Position) -> Self {
        Self::new(1, position, Layout::OneLine)
    }
}
