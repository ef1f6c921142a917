//! Where to guess: the cell with two digits that would each remove the most from its peers.

use whydoku_grid::count_of_nine;

use super::node::{ALL_DIGITS, DigitBits, SearchNode, has_several, lowest};
use super::vector::Vector;

/// What a candidate's removal is worth, by the number of digits in its cell: taking one of two
/// fills the cell.
const WORTH: [Score; 10] = [0, 0, 6, 3, 2, 1, 1, 1, 1, 1];

/// Seven bits for each digit, so that one addition sums all nine. A cell and its 20 peers are worth
/// at most 126.
type Score = u64;
const BITS_PER_DIGIT: usize = 7;

/// For each set of digits, its worth in the bits of each member.
static SCORES: [Score; 512] = {
    let mut scores = [0; 512];
    let mut at = 0;
    while at < 512 * 9 {
        let (digits, digit): (usize, usize) = (at / 9, at % 9);
        let worth = (digits >> digit & 1) as Score * WORTH[digits.count_ones() as usize];
        scores[digits] |= worth << (digit * BITS_PER_DIGIT);
        at += 1;
    }
    scores
};

/// For each set of two digits, where they stand in a score.
static SHIFTS: [[u8; 2]; 512] = {
    let mut shifts = [[0; 2]; 512];
    let mut digits: usize = 1;
    while digits < 512 {
        let (low, high) = (digits.trailing_zeros() as usize, digits.ilog2() as usize);
        shifts[digits] = [(low * BITS_PER_DIGIT) as u8, (high * BITS_PER_DIGIT) as u8];
        digits += 1;
    }
    shifts
};

/// The cell to guess in, unless every cell is down to one digit.
#[inline(always)]
pub(super) fn choose<V: Vector>(node: &SearchNode, survey: &mut Survey) -> Option<usize> {
    let mut pairs = cells_with_two::<V>(node);
    if pairs == 0 {
        return fewest_digits(node);
    }
    survey.take(node);
    // The cell rides in the low bits of its merit, so that finding the best takes no branch.
    let mut best = 0;
    while pairs != 0 {
        let cell = pairs.trailing_zeros() as usize;
        pairs &= pairs - 1;
        best = best.max(survey.merit(cell, node[cell]) * 128 + cell);
    }
    Some(best % 128)
}

#[inline(always)]
fn cells_with_two<V: Vector>(node: &SearchNode) -> u128 {
    // The first 80 cells fill whole vectors of any width.
    let last = node[80];
    let mut pairs = u128::from(has_several(last) & !has_several(last ^ lowest(last))) << 80;
    for first in (0..80).step_by(V::LANES) {
        let mut digits = V::splat(0);
        digits.lanes_mut().copy_from_slice(&node[first..][..V::LANES]);
        let rest = digits.without_lowest();
        let others = rest.where_zero(rest.without_lowest()).zero_lanes();
        pairs |= u128::from(others ^ V::ALL_LANES) << first;
    }
    pairs
}

#[inline(never)]
fn fewest_digits(node: &SearchNode) -> Option<usize> {
    // A filled cell wraps round to the highest rank.
    let rank = |cell: usize| count_of_nine(node[cell]).wrapping_sub(2) % 16 * 128 + cell;
    (0..81).map(rank).min().map(|best| best % 128).filter(|&cell| has_several(node[cell]))
}

/// Scores, summed over the parts of the grid that a cell can see.
pub(super) struct Survey {
    /// For each three cells in reading order, their box and the rest of their row; and then for
    /// each band, the rest of each column. It is padded so that indexing needs no bounds check.
    parts: [Score; 256],
}

const COLUMNS: usize = 27;

/// For each cell, its two entries in the survey.
static PARTS: [[u8; 2]; 81] = {
    let mut parts = [[0; 2]; 81];
    let mut cell = 0;
    while cell < 81 {
        parts[cell] = [(cell / 3) as u8, (COLUMNS + cell / 27 * 9 + cell % 9) as u8];
        cell += 1;
    }
    parts
};

impl Survey {
    pub(super) const EMPTY: Self = Self { parts: [0; 256] };

    #[inline(always)]
    fn take(&mut self, node: &SearchNode) {
        let mut columns = [[0; 9]; 3];
        for (band, cells) in node.as_chunks::<27>().0.iter().enumerate() {
            let mut triads = [[0; 3]; 3];
            for (row, cells) in cells.as_chunks::<9>().0.iter().enumerate() {
                for (column, digits) in cells.iter().enumerate() {
                    let score = SCORES[usize::from(digits & ALL_DIGITS)];
                    triads[row][column / 3] += score;
                    columns[band][column] += score;
                }
            }
            for stack in 0..3 {
                let block = triads[0][stack] + triads[1][stack] + triads[2][stack];
                for (row, triads) in triads.iter().enumerate() {
                    self.parts[band * 9 + row * 3 + stack] =
                        block + triads[(stack + 1) % 3] + triads[(stack + 2) % 3];
                }
            }
        }
        for band in 0..3 {
            let others = columns[(band + 1) % 3].iter().zip(&columns[(band + 2) % 3]);
            for (part, (one, other)) in self.parts[COLUMNS + band * 9..].iter_mut().zip(others) {
                *part = one + other;
            }
        }
    }

    /// The product of what each of a cell's two digits would remove, which favours a guess that
    /// tells whichever way it falls.
    #[inline(always)]
    fn merit(&self, cell: usize, digits: DigitBits) -> usize {
        let [near, far] = PARTS[cell];
        let total = self.parts[usize::from(near)] + self.parts[usize::from(far)];
        let worth = |shift: u8| (total >> shift) as usize % (1 << BITS_PER_DIGIT);
        let [low, high] = SHIFTS[usize::from(digits & ALL_DIGITS)];
        worth(low) * worth(high)
    }
}
