//! Where to guess: the cell with two digits that would each remove the most from its peers.

use super::node::{Digits, Node, has_several, lowest};

/// What a candidate's removal is worth, by the number of digits in its cell: taking one of two
/// fills the cell.
const WORTH: [u64; 10] = [0, 0, 4, 2, 1, 1, 1, 1, 1, 1];

/// The width of one digit's field in a packed score. The 27 cells of three houses are worth at
/// most 108, so a field never overflows.
const FIELD: u32 = 7;

/// The bit above the nine fields, which marks a set of two digits.
const PAIR: u32 = 9 * FIELD;

/// For each set of digits, its worth in the field of each member. Adding two scores adds all
/// nine fields at once.
static SCORES: [u64; 512] = {
    let mut scores = [0; 512];
    let mut digits: usize = 1;
    while digits < 512 {
        let size = digits.count_ones() as usize;
        let mut digit = 0;
        while digit < 9 {
            scores[digits] |= ((digits as u64 >> digit & 1) * WORTH[size]) << (digit * FIELD);
            digit += 1;
        }
        scores[digits] |= ((size == 2) as u64) << PAIR;
        digits += 1;
    }
    scores
};

/// The row, column and box of each cell, as indices into [`Survey::houses`].
static HOUSES: [[u8; 4]; 81] = {
    let mut houses = [[0; 4]; 81];
    let mut cell = 0;
    while cell < 81 {
        houses[cell as usize] = [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3, 0];
        cell += 1;
    }
    houses
};

struct Survey {
    /// The packed score of each house, padded so that indexing needs no bounds check.
    houses: [u64; 32],
    /// The cells with two digits.
    pairs: u128,
}

impl Survey {
    #[inline(always)]
    fn of(node: &Node) -> Self {
        let (mut houses, mut pairs) = ([0u64; 32], 0);
        for row in (0..9).rev() {
            let mut pairs_in_row = 0;
            for column in (0..9).rev() {
                let score = SCORES[usize::from(node[row * 9 + column]) % 512];
                pairs_in_row = pairs_in_row << 1 | score >> PAIR;
                for house in [row, 9 + column, 18 + row / 3 * 3 + column / 3] {
                    houses[house] = houses[house].wrapping_add(score);
                }
            }
            pairs = pairs << 9 | u128::from(pairs_in_row);
        }
        Self { houses, pairs }
    }

    /// The product of what each of the cell's two digits would remove, which favours a guess
    /// that tells whichever way it falls.
    #[inline(always)]
    fn merit(&self, cell: usize, digits: Digits) -> usize {
        let [row, column, block, _] =
            HOUSES[cell].map(|house| self.houses[usize::from(house) % 32]);
        let scores = row.wrapping_add(column).wrapping_add(block);
        let field = |digit: Digits| {
            scores.wrapping_shr(digit.trailing_zeros() * FIELD) as usize % (1 << FIELD)
        };
        (field(digits) - 11) * (field(digits ^ lowest(digits)) - 11)
    }
}

/// The cell to guess in, unless every cell is down to one digit.
#[inline(always)]
pub(super) fn choose(node: &Node) -> Option<usize> {
    let survey = Survey::of(node);
    if survey.pairs == 0 {
        return fewest_digits(node);
    }
    let (mut pairs, mut best) = (survey.pairs, 0);
    while pairs != 0 {
        let cell = pairs.trailing_zeros() as usize;
        pairs &= pairs - 1;
        best = best.max(survey.merit(cell, node[cell]) << 7 | cell);
    }
    Some(best % 128)
}

#[inline(never)]
fn fewest_digits(node: &Node) -> Option<usize> {
    let open = (0..81).filter(|&cell| has_several(node[cell]));
    open.min_by_key(|&cell| node[cell].count_ones())
}
