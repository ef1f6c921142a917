//! A puzzle as it was set, and a game as a player has it.

mod position;

use std::fmt;

pub use position::{Marks, Position};
use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;
use whydoku_brute::{self as brute, SearchNode, Solutions, Start, Tally, tally_all};
use whydoku_grid::{Candidate, Cell, CellSet, Digit, Digits, Grid, Shuffle};

/// The givens of a Sudoku. It displays as 81 characters with `.` for an empty cell.
///
/// Any arrangement of digits is a `Puzzle`, even one that repeats a digit in a house, so that
/// what is wrong with it can be explained.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Puzzle(Digits);

impl Puzzle {
    /// The grid with no givens.
    pub const EMPTY: Self = Self(Digits::EMPTY);

    /// The given in `cell`, if it has one.
    pub const fn digit(&self, cell: Cell) -> Option<Digit> {
        self.0.digit(cell)
    }

    /// Writes or erases the given in `cell`.
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        self.0.set(cell, digit);
    }

    /// The givens in reading order.
    pub fn givens(&self) -> impl Iterator<Item = Candidate> + '_ {
        self.0.entries()
    }

    /// A puzzle that looks different and solves alike: its digits relabelled, its lines
    /// reordered, and perhaps turned over. The same seed gives the same one.
    #[must_use]
    pub fn shuffled(&self, seed: u64) -> Self {
        Self(Shuffle::random(&mut Xoshiro256PlusPlus::seed_from_u64(seed)).digits(&self.0))
    }

    /// Of all equivalent puzzles the one that sorts first, with an empty cell before the digits.
    /// Two puzzles have the same canonical form if one is the other with its digits relabelled,
    /// its lines and bands reordered, and perhaps its rows exchanged with its columns.
    ///
    /// ```
    /// let puzzle: whydoku::Puzzle =
    ///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
    /// assert_eq!(puzzle.shuffled(7).canonical(), puzzle.canonical());
    /// # Ok::<(), whydoku::ReadError>(())
    /// ```
    #[must_use]
    pub fn canonical(&self) -> Self {
        Self(self.0.canonical())
    }

    pub(crate) const fn new(givens: Digits) -> Self {
        Self(givens)
    }

    /// The puzzle that is being solved in `grid`.
    pub(crate) fn of(grid: &Grid) -> Self {
        Self(grid.givens())
    }

    pub(crate) const fn digits(&self) -> &Digits {
        &self.0
    }

    /// Whether it has exactly one solution.
    pub(crate) fn is_proper(&self) -> bool {
        matches!(brute::solutions(self), Solutions::One(_))
    }

    /// The cells that have a given.
    pub(crate) fn filled(&self) -> CellSet {
        self.0.filled()
    }

    /// The givens with every candidate that they allow.
    pub(crate) fn to_grid(self) -> Grid {
        Grid::new(&self.0)
    }
}

#[doc(hidden)]
impl Start for Puzzle {
    fn node(&self) -> SearchNode {
        self.0.node()
    }
}

impl FromIterator<Candidate> for Puzzle {
    fn from_iter<I: IntoIterator<Item = Candidate>>(givens: I) -> Self {
        Self(givens.into_iter().collect())
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}

whydoku_grid::spelled_as_text!(Puzzle);

/// Solves many puzzles by backtracking, counting up to `limit` solutions of each.
///
/// A limit of 1 finds a solution, and 2 also tells whether it is the only one. The puzzles share
/// the processor's vector lanes, so a few hundred in one call go several times as fast as one by
/// one. The work is done on the calling thread.
///
/// ```
/// // By Arto Inkala.
/// let puzzle = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
/// let tallies = whydoku::solve_all(&[puzzle.parse()?, whydoku::Puzzle::EMPTY], 2);
/// assert_eq!((tallies[0].count(), tallies[1].count()), (1, 2));
/// assert!(tallies[0].solution().unwrap().to_string().starts_with("812753649"));
/// # Ok::<(), whydoku::ReadError>(())
/// ```
pub fn solve_all(puzzles: &[Puzzle], limit: u64) -> Vec<Tally> {
    tally_all(
        &puzzles.iter().map(|puzzle| puzzle.digits() as &dyn Start).collect::<Vec<_>>(),
        limit,
    )
}
