use std::fmt;

use super::{Candidate, Cell, CellSet, Digit, House};

/// No puzzle with fewer givens has just one solution (McGuire, Tugemann and Civario, 2012).
pub(crate) const FEWEST_GIVENS: usize = 17;

/// The givens of a Sudoku. It displays as 81 characters with `.` for an empty cell.
///
/// Any arrangement of digits is a `Puzzle`, even one that repeats a digit in a house, so that
/// what is wrong with it can be explained.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Puzzle([u8; 81]);

/// A digit that stands more than once in a house.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Repeat {
    pub(crate) digit: Digit,
    pub(crate) house: House,
    pub(crate) cells: CellSet,
}

impl Puzzle {
    /// The grid with no givens.
    pub const EMPTY: Self = Self([0; 81]);

    /// The given in `cell`, if it has one.
    pub const fn digit(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.0[cell.index()])
    }

    /// Writes or erases the given in `cell`.
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        self.0[cell.index()] = digit.map_or(0, Digit::get);
    }

    /// The givens in reading order.
    pub fn givens(&self) -> impl Iterator<Item = Candidate> + '_ {
        Cell::all().filter_map(|cell| Some(Candidate::new(cell, self.digit(cell)?)))
    }

    /// From values 0 to 9 in reading order, 0 for an empty cell.
    pub(crate) fn from_values(values: [u8; 81]) -> Self {
        debug_assert!(values.iter().all(|&value| value <= 9));
        Self(values)
    }

    pub(crate) const fn values(&self) -> &[u8; 81] {
        &self.0
    }

    pub(crate) fn filled(&self) -> CellSet {
        self.givens().map(|given| given.cell).collect()
    }

    /// Each set of cells that repeats a digit, once even if it lies in two houses.
    pub(crate) fn repeats(&self) -> Vec<Repeat> {
        let givens: super::CandidateSet = self.givens().collect();
        let mut repeats: Vec<Repeat> = Vec::new();
        for house in House::all() {
            for digit in Digit::all() {
                let cells = givens[digit] & house.cells();
                if cells.len() > 1 && repeats.iter().all(|known| known.cells != cells) {
                    repeats.push(Repeat { digit, house, cells });
                }
            }
        }
        repeats
    }
}

impl FromIterator<Candidate> for Puzzle {
    fn from_iter<I: IntoIterator<Item = Candidate>>(givens: I) -> Self {
        let mut puzzle = Self::EMPTY;
        givens.into_iter().for_each(|given| puzzle.set(given.cell, Some(given.digit)));
        puzzle
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbols = self.0.map(|value| if value == 0 { b'.' } else { b'0' + value });
        f.write_str(str::from_utf8(&symbols).map_err(|_| fmt::Error)?)
    }
}

/// A full grid that keeps the rules. It displays as 81 digits.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Solution(Puzzle);

impl Solution {
    /// The digit in `cell`.
    pub const fn digit(&self, cell: Cell) -> Digit {
        Digit::from_index(self.0.0[cell.index()] as usize - 1)
    }

    /// From values 1 to 9 in reading order, which the caller knows to keep the rules.
    pub(crate) fn from_values(values: [u8; 81]) -> Self {
        debug_assert!(!values.contains(&0));
        Self(Puzzle::from_values(values))
    }

    /// The solution as a puzzle with 81 givens.
    pub(crate) const fn as_puzzle(&self) -> &Puzzle {
        &self.0
    }

    pub(crate) fn contains(&self, candidate: Candidate) -> bool {
        self.digit(candidate.cell) == candidate.digit
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}

crate::grid::spelled_as_text!(Puzzle);
crate::grid::spelled_as_text!(Solution);
