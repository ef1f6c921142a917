use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::{Candidate, Cell, Digit, Grid, Puzzle};

/// A change that keeps a puzzle's logic: digits relabelled, lines and bands reordered, and
/// perhaps rows exchanged with columns.
#[derive(Clone, Debug)]
pub(crate) struct Shuffle {
    rows: [usize; 9],
    columns: [usize; 9],
    digits: [usize; 9],
    transpose: bool,
}

impl Shuffle {
    pub(crate) fn random(rng: &mut impl Rng) -> Self {
        let mut digits = std::array::from_fn(|index| index);
        digits.shuffle(rng);
        let (rows, columns) = (shuffled_lines(rng), shuffled_lines(rng));
        Self { rows, columns, digits, transpose: rng.next_u32() % 2 == 1 }
    }

    pub(crate) fn candidate(&self, Candidate { cell, digit }: Candidate) -> Candidate {
        let (row, column) = (self.rows[cell.row().offset()], self.columns[cell.column().offset()]);
        let cell = if self.transpose { Cell::at(column, row) } else { Cell::at(row, column) };
        Candidate::new(cell, Digit::from_index(self.digits[digit.index()]))
    }

    pub(crate) fn puzzle(&self, puzzle: &Puzzle) -> Puzzle {
        puzzle.givens().map(|given| self.candidate(given)).collect()
    }

    pub(crate) fn grid(&self, grid: &Grid) -> Grid {
        let mut shuffled = Grid::new(&self.puzzle(&grid.puzzle()));
        grid.digits().givens().for_each(|entry| shuffled.place(self.candidate(entry)));
        grid.struck().iter().for_each(|gone| shuffled.eliminate(self.candidate(gone)));
        shuffled
    }
}

impl Puzzle {
    /// A puzzle that looks different and solves alike: its digits relabelled, its lines
    /// reordered, and perhaps turned over. The same seed gives the same one.
    #[must_use]
    pub fn shuffled(&self, seed: u64) -> Self {
        Shuffle::random(&mut Xoshiro256PlusPlus::seed_from_u64(seed)).puzzle(self)
    }
}

fn shuffled_lines(rng: &mut impl Rng) -> [usize; 9] {
    let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
    bands.shuffle(rng);
    bands.iter_mut().for_each(|band| band.shuffle(rng));
    std::array::from_fn(|line| bands[line / 3][line % 3])
}
