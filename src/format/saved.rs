//! A saved `.sdk` game, whose sections are four grids about one puzzle.

use super::ReadCause;
use super::slot::Slot;
use crate::grid::{Cell, DigitSet, Position};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Section {
    #[default]
    Puzzle,
    State,
    PencilMarks,
    Colours,
}

impl Section {
    /// The section that `text` is the heading of.
    pub(super) fn from_heading(text: &str) -> Option<Self> {
        match text.trim().strip_prefix('[')?.strip_suffix(']')?.to_ascii_lowercase().as_str() {
            "puzzle" => Some(Self::Puzzle),
            "state" => Some(Self::State),
            "pencilmarks" => Some(Self::PencilMarks),
            "colours" | "colors" => Some(Self::Colours),
            _ => None,
        }
    }

    /// Adds this section's grid to the game.
    pub(super) fn apply(self, grid: &Position, game: &mut Position) -> Result<(), ReadCause> {
        for cell in Cell::all() {
            let marks = &mut game.marks[cell.index()];
            match (self, Slot::of(grid, cell), game.givens.digit(cell).or(game.placed.digit(cell)))
            {
                (Self::State, Slot::Digit(digit), None) => game.placed.set(cell, Some(digit)),
                (Self::State, Slot::Digit(digit), Some(given)) if digit != given => {
                    return Err(ReadCause::ChangedGivens);
                }
                (Self::PencilMarks, Slot::Digit(digit), None) => *marks = Some(DigitSet::of(digit)),
                (Self::PencilMarks, Slot::Marks(digits), None) => *marks = Some(digits),
                _ => {}
            }
        }
        Ok(())
    }
}
