//! Where to guess: the cell with two digits that would each remove the most from its peers.

use super::node::{Digits, Node, has_several, lowest};

/// What a candidate's removal is worth, by the number of digits in its cell: taking one of two
/// fills the cell.
const WORTH: [u64; 10] = [0, 0, 6, 3, 2, 1, 1, 1, 1, 1];

/// The width of one digit's field in a packed score. A cell and its 20 peers are worth at
/// most 126, so a field never overflows.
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

/// The cell to guess in, unless every cell is down to one digit.
#[inline(always)]
pub(super) fn choose(node: &Node) -> Option<usize> {
    let bands = [Band::of(node, 0), Band::of(node, 1), Band::of(node, 2)];
    let mut pairs = bands.iter().rfold(0, |pairs, band| pairs << 27 | u128::from(band.pairs));
    if pairs == 0 {
        return fewest_digits(node);
    }
    // The cell rides in the low bits of its merit, so that finding the best takes no branch.
    let mut best = 0;
    while pairs != 0 {
        let cell = pairs.trailing_zeros() as usize;
        pairs &= pairs - 1;
        let [band, other, third, triad, column] = PLACES[cell].map(usize::from);
        let scores = sum([
            bands[band].box_and_row[triad],
            bands[other].columns[column],
            bands[third].columns[column],
        ]);
        best = best.max(merit(node[cell], scores) * 128 + cell);
    }
    Some(best % 128)
}

/// The product of what each of two digits would remove, which favours a guess that tells
/// whichever way it falls.
#[inline(always)]
fn merit(digits: Digits, scores: u64) -> usize {
    let of_lowest = |digits: Digits| {
        scores.wrapping_shr(u32::from(digits).trailing_zeros() * FIELD) as usize % (1 << FIELD)
    };
    of_lowest(digits) * of_lowest(digits ^ lowest(digits))
}

#[inline(never)]
fn fewest_digits(node: &Node) -> Option<usize> {
    let open = (0..81).filter(|&cell| has_several(node[cell]));
    open.min_by_key(|&cell| node[cell].count_ones())
}

/// For each cell: its band, the other two bands, its triad within the band, and its column.
static PLACES: [[u8; 5]; 81] = {
    let mut places = [[0; 5]; 81];
    let mut cell = 0;
    while cell < 81 {
        let band = cell / 27;
        places[cell as usize] = [band, (band + 1) % 3, (band + 2) % 3, cell % 27 / 3, cell % 9];
        cell += 1;
    }
    places
};

/// Packed scores, summed over the parts of three rows that a cell can see.
struct Band {
    /// For each three cells in reading order: their box and the rest of their row.
    box_and_row: [u64; 9],
    columns: [u64; 9],
    /// The cells with two digits.
    pairs: u64,
}

impl Band {
    #[inline(always)]
    fn of(node: &Node, index: usize) -> Self {
        let mut band = Self { box_and_row: [0; 9], columns: [0; 9], pairs: 0 };
        let mut scores = [[0; 9]; 3];
        let mut triads = [[0; 3]; 3];
        for row in (0..3).rev() {
            for column in (0..9).rev() {
                scores[row][column] =
                    SCORES[usize::from(node[index * 27 + row * 9 + column]) % 512];
                band.pairs = band.pairs * 2 + (scores[row][column] >> PAIR);
            }
            let [a, b, c, d, e, f, g, h, i] = scores[row];
            triads[row] = [sum([a, b, c]), sum([d, e, f]), sum([g, h, i])];
        }
        for (column, total) in band.columns.iter_mut().enumerate() {
            *total = sum([scores[0][column], scores[1][column], scores[2][column]]);
        }
        for stack in 0..3 {
            let block = sum([triads[0][stack], triads[1][stack], triads[2][stack]]);
            for (row, triads) in triads.iter().enumerate() {
                band.box_and_row[row * 3 + stack] =
                    sum([block, triads[(stack + 1) % 3], triads[(stack + 2) % 3]]);
            }
        }
        band
    }
}

/// The marks of pairs overflow out of the top of the word, and harm nothing.
#[inline(always)]
fn sum([a, b, c]: [u64; 3]) -> u64 {
    a.wrapping_add(b).wrapping_add(c)
}
