//! Of all the puzzles that a [`Shuffle`](super::Shuffle) can make of one, the one that sorts first.
//!
//! It is built row by row, keeping every arrangement that gives the least rows so far. Digits are
//! numbered as they are met. Columns that are still empty are all alike, so their order is left
//! open until a row puts a digit in one. That keeps a few arrangements in play, not 3,359,232.

mod distinct;

pub use distinct::Distinct;

use super::Digits;

/// Beyond this many arrangements it pays to drop those that differ only in their past.
const CROWD: usize = 2048;

/// Up to ten numbers below 16 in one word, the first in the highest place, so that two rows
/// compare as numbers. Arrays of bytes make the search much slower.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Nibbles(u64);

impl Nibbles {
    const fn shift(index: usize) -> usize {
        60 - 4 * index
    }

    fn get(self, index: usize) -> usize {
        (self.0 >> Self::shift(index) & 15) as usize
    }

    /// With `value` in a place that held 0.
    fn with(self, index: usize, value: usize) -> Self {
        Self(self.0 | (value as u64) << Self::shift(index))
    }

    /// Exchanges the `count` numbers from `first` on with those from `later` on.
    fn swapped(self, first: usize, later: usize, count: usize) -> Self {
        let (mask, distance) = (!(u64::MAX >> (4 * count)) >> (4 * later), 4 * (later - first));
        let difference = (self.0 ^ self.0 >> distance) & mask;
        Self(self.0 ^ (difference | difference << distance))
    }
}

/// A row of the puzzle, and a bit for each of its columns that has a digit.
#[derive(Clone, Copy, Default)]
struct Line {
    digits: Nibbles,
    filled: u16,
}

/// A way to lay out the rows that have been taken so far.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Arrangement {
    is_transposed: bool,
    /// A bit for each row that has been taken.
    taken: u16,
    /// A bit for each column that has a digit in those rows, and so can no longer move.
    pinned: u16,
    /// The column that stands in each place.
    columns: Nibbles,
    /// What each digit has become, or 0 if it has not been met.
    labels: Nibbles,
    digits_met: u8,
}

impl Arrangement {
    fn start(is_transposed: bool) -> Self {
        let columns = (0..9).fold(Nibbles::default(), |columns, place| columns.with(place, place));
        Self { is_transposed, columns, ..Self::default() }
    }

    /// The rest of the band that has been begun, or else the rows of all other bands.
    fn next_rows(&self) -> impl Iterator<Item = usize> + use<> {
        let is_begun = |band: &u16| self.taken & band != 0 && self.taken & band != *band;
        let open = [0o7, 0o70, 0o700].into_iter().find(is_begun).unwrap_or(0o777) & !self.taken;
        (0..9).filter(move |row| open >> row & 1 == 1)
    }

    /// A bit for the column at `place`, or for each column of its stack if `WIDTH` is 3.
    fn bits<const WIDTH: usize>(&self, place: usize) -> u16 {
        ((1 << WIDTH) - 1) << (self.columns.get(place) / WIDTH * WIDTH)
    }

    fn label(&mut self, digit: usize) -> usize {
        if digit != 0 && self.labels.get(digit) == 0 {
            self.digits_met += 1;
            self.labels = self.labels.with(digit, self.digits_met.into());
        }
        self.labels.get(digit)
    }
}

/// The least row that can come next, and the arrangements that give it.
#[derive(Default)]
struct NextRow {
    least: Nibbles,
    arrangements: Vec<Arrangement>,
}

impl NextRow {
    /// Brings to `place` a stack or a column that may stand there. An empty one sorts before any
    /// other. With no empty one, the others are tried too, each in a search of its own.
    fn choose<const WIDTH: usize>(
        &mut self,
        so_far: &mut Arrangement,
        line: &Line,
        row: Nibbles,
        place: usize,
    ) {
        let here = so_far.bits::<WIDTH>(place);
        if here & so_far.pinned != 0 || here & line.filled == 0 {
            return;
        }
        let end = (place / (3 * WIDTH) + 1) * 3 * WIDTH;
        let rivals = [place + WIDTH, place + 2 * WIDTH].into_iter();
        let rivals = rivals.filter(|&at| at < end && so_far.bits::<WIDTH>(at) & so_far.pinned == 0);
        let brought =
            |at| Arrangement { columns: so_far.columns.swapped(place, at, WIDTH), ..*so_far };
        match rivals.clone().find(|&at| so_far.bits::<WIDTH>(at) & line.filled == 0) {
            Some(empty) => *so_far = brought(empty),
            None => rivals.for_each(|at| self.resume(brought(at), line, row, place, WIDTH)),
        }
    }

    /// Writes the rest of `row`, from `first` on, unless it becomes greater than the least one.
    /// What stands at `first` has been `chosen` down to that width.
    fn resume(
        &mut self,
        mut so_far: Arrangement,
        line: &Line,
        mut row: Nibbles,
        first: usize,
        chosen: usize,
    ) {
        for place in first..9 {
            if place % 3 == 0 && (place > first || chosen > 3) {
                self.choose::<3>(&mut so_far, line, row, place);
            }
            if place > first || chosen > 1 {
                self.choose::<1>(&mut so_far, line, row, place);
            }
            row = row.with(place, so_far.label(line.digits.get(so_far.columns.get(place))));
            if row > self.least {
                return;
            }
        }
        if row < self.least {
            self.least = row;
            self.arrangements.clear();
        }
        self.arrangements.push(Arrangement { pinned: so_far.pinned | line.filled, ..so_far });
    }
}

impl Digits {
    /// Of all equivalent puzzles the one that sorts first, with an empty cell before the digits.
    #[must_use]
    pub fn canonical(&self) -> Self {
        let mut lines = [[Line::default(); 9]; 2];
        for (index, &digit) in self.values().iter().enumerate() {
            for (lines, (line, at)) in
                lines.iter_mut().zip([(index / 9, index % 9), (index % 9, index / 9)])
            {
                lines[line].digits = lines[line].digits.with(at, digit.into());
                lines[line].filled |= u16::from(digit != 0) << at;
            }
        }
        let mut arrangements = vec![Arrangement::start(false), Arrangement::start(true)];
        let (mut next, mut values) = (NextRow::default(), [0; 81]);
        for least in values.as_chunks_mut::<9>().0 {
            next.least = Nibbles(u64::MAX);
            for so_far in &arrangements {
                for row in so_far.next_rows() {
                    let longer = Arrangement { taken: so_far.taken | 1 << row, ..*so_far };
                    let line = &lines[usize::from(so_far.is_transposed)][row];
                    next.resume(longer, line, Nibbles::default(), 0, 9);
                }
            }
            *least = std::array::from_fn(|place| next.least.get(place) as u8);
            std::mem::swap(&mut arrangements, &mut next.arrangements);
            if arrangements.len() > CROWD {
                arrangements.sort_unstable();
                arrangements.dedup();
            }
        }
        Self::from_values(values)
    }
}
