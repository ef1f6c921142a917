//! The moves under the grid of a saved `.ss` game, as Simple Sudoku and HoDoKu write them.

use whydoku_grid::{Candidate, CandidateSet, Cell, Digit, DigitSet};

use crate::format::ReadCause;
use crate::format::error::excerpt;
use crate::puzzle::Position;

/// Whether `text` is the line above or below a grid that Simple Sudoku wrote.
pub(crate) fn is_frame(text: &str) -> bool {
    text.trim() == "*-----------*"
}

pub(crate) enum SavedMove {
    /// `Innd`: the digit d in cell nn, from 00 to 80. The digit 0 empties the cell.
    Insert(Cell, Option<Digit>),
    /// `Ennddd`: candidates struck from cell nn, padded with zeros.
    Eliminate(Cell, DigitSet),
}

impl SavedMove {
    /// Nothing, if `text` does not even resemble a move.
    pub(crate) fn read(text: &str) -> Option<Result<Self, ReadCause>> {
        let text = text.trim();
        let numbers = text.strip_prefix(['I', 'E'])?;
        if !(2..=6).contains(&numbers.len()) || !numbers.bytes().all(|it| it.is_ascii_digit()) {
            return None;
        }
        let (index, digits) = numbers.split_at(2);
        let cell = index.parse().ok().filter(|&index| index < 81).map(Cell::from_index);
        let mut named = digits.chars().filter_map(Digit::from_char);
        Some(match (text.starts_with('I'), cell, digits.len()) {
            (true, Some(cell), 1) => Ok(Self::Insert(cell, named.next())),
            (false, Some(cell), 3) => Ok(Self::Eliminate(cell, named.collect())),
            _ => Err(ReadCause::NotAMove(excerpt(text))),
        })
    }
}

/// What has been struck so far. It stays struck if the digit that hid it is taken back.
#[derive(Default)]
pub(crate) struct Replay {
    struck: CandidateSet,
}

impl Replay {
    pub(crate) fn play(&mut self, played: SavedMove, game: &mut Position) -> Result<(), ReadCause> {
        match played {
            SavedMove::Insert(cell, digit) => match game.givens.digit(cell) {
                None => game.placed.set(cell, digit),
                given if given == digit => {}
                Some(_) => return Err(ReadCause::ChangedGivens),
            },
            SavedMove::Eliminate(cell, digits) => {
                digits.iter().for_each(|digit| self.struck.insert(Candidate::new(cell, digit)));
            }
        }
        if !self.struck.is_empty() {
            let mut grid = game.to_unmarked_grid();
            self.struck.iter().for_each(|candidate| grid.eliminate(candidate));
            *game = Position::of(&grid);
        }
        Ok(())
    }
}
