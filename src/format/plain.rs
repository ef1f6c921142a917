//! The fast path for collections: a line of exactly 81 digits and dots.

use crate::grid::Puzzle;

/// The puzzle on the first line of `text` and the length of that line, provided that it needs
/// none of the general rules: it is no stored solution and no row of candidates, and the line
/// after it is no comment on it.
#[inline]
pub(super) fn first_line(text: &[u8]) -> Option<(Puzzle, usize)> {
    let (symbols, rest) = text.split_first_chunk::<81>()?;
    let length = match rest {
        [b'\n', b'.' | b'0'..=b'9', ..] => 82,
        [b'\r', b'\n', b'.' | b'0'..=b'9', ..] => 83,
        _ => return None,
    };
    // No branch depends on a cell, so that these loops compile to vector code.
    let mut values = [0; 81];
    for (value, &symbol) in values.iter_mut().zip(symbols) {
        *value = if symbol == b'.' { 0 } else { symbol.wrapping_sub(b'0') };
    }
    let (mut highest, mut lowest, mut out_of_place) = (0, u8::MAX, 0);
    for (&value, &place) in values.iter().zip(&PLACES) {
        highest = value.max(highest);
        lowest = value.min(lowest);
        out_of_place |= if value == place { 0 } else { value };
    }
    (highest <= 9 && lowest == 0 && out_of_place != 0)
        .then(|| (Puzzle::from_values(values), length))
}

/// The only digit that each character can be in a row of candidates.
const PLACES: [u8; 81] = {
    let mut places = [0; 81];
    let mut index = 0;
    while index < 81 {
        places[index] = index as u8 % 9 + 1;
        index += 1;
    }
    places
};
