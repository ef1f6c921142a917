use whydoku_grid::{Candidate, Cell, Digit};

use crate::puzzle::Puzzle;

/// One thing to do to a draft.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Change {
    /// Write a given in an empty cell.
    Add {
        /// The empty cell.
        cell: Cell,
        /// The new given.
        digit: Digit,
    },
    /// Erase a given.
    Remove {
        /// The cell to empty.
        cell: Cell,
        /// The given that it holds.
        digit: Digit,
    },
    /// Erase a given, and write the same digit in an empty cell.
    Move {
        /// The cell to empty.
        from: Cell,
        /// The cell to fill.
        cell: Cell,
        /// The given that moves.
        digit: Digit,
    },
    /// Write another digit in place of a given.
    Replace {
        /// The cell of the given.
        cell: Cell,
        /// The new digit.
        digit: Digit,
        /// The digit that it holds.
        was: Digit,
    },
}

impl Change {
    /// The changes that make `puzzle` of `draft`.
    pub(super) fn between(draft: &Puzzle, puzzle: &Puzzle) -> Vec<Self> {
        let mut added: Vec<Candidate> =
            puzzle.givens().filter(|it| draft.digit(it.cell).is_none()).collect();
        let of_given = |Candidate { cell, digit: was }| match puzzle.digit(cell) {
            Some(digit) => (digit != was).then_some(Self::Replace { cell, digit, was }),
            None => Some(match added.iter().position(|new| new.digit == was) {
                Some(at) => Self::Move { from: cell, cell: added.remove(at).cell, digit: was },
                None => Self::Remove { cell, digit: was },
            }),
        };
        let mut changes: Vec<Self> = draft.givens().filter_map(of_given).collect();
        changes.extend(added.iter().map(|&Candidate { cell, digit }| Self::Add { cell, digit }));
        changes
    }
}
