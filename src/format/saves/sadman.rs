//! A saved `.sdk` game, whose sections are four grids about one puzzle.

use crate::format::{ReadCause, game};
use crate::puzzle::Position;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Section {
    #[default]
    Puzzle,
    State,
    PencilMarks,
    Colours,
}

impl Section {
    /// The section that `text` is the heading of.
    pub(crate) fn from_heading(text: &str) -> Option<Self> {
        match text.trim().strip_prefix('[')?.strip_suffix(']')?.to_ascii_lowercase().as_str() {
            "puzzle" => Some(Self::Puzzle),
            "state" => Some(Self::State),
            "pencilmarks" => Some(Self::PencilMarks),
            "colours" | "colors" => Some(Self::Colours),
            _ => None,
        }
    }

    /// Adds this section's grid to the game.
    pub(crate) fn apply(self, grid: &Position, game: &mut Position) -> Result<(), ReadCause> {
        match self {
            Self::State => game.placed = game::played(&game.givens, grid)?.placed,
            Self::PencilMarks => game::add_marks(game, grid),
            Self::Puzzle | Self::Colours => {}
        }
        Ok(())
    }
}
