//! What the strict readers share.

use whydoku_grid::Digits;

use crate::puzzle::Puzzle;

/// One record at the start of a text.
pub(super) struct Record {
    pub(super) puzzle: Puzzle,
    /// The lines above the puzzle, and all the record's lines and bytes.
    pub(super) lines_above: usize,
    pub(super) lines: usize,
    pub(super) bytes: usize,
}

/// The first line of `text` without its end, and its length with it.
#[inline]
pub(super) fn first_line(text: &[u8]) -> Option<(&[u8], usize)> {
    let end = memchr::memchr(b'\n', text)?;
    Some((text[..end].strip_suffix(b"\r").unwrap_or(&text[..end]), end + 1))
}

/// What 81 digits and dots are.
pub(super) enum Cells {
    Puzzle(Puzzle),
    Finished,
}

/// Nothing, if there is another symbol, or if the cells may be a row of candidates or the
/// regions of a jigsaw.
#[inline]
pub(super) fn cells(symbols: &[u8; 81]) -> Option<Cells> {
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
    match lowest {
        _ if highest > 9 || out_of_place == 0 => None,
        0 => Some(Cells::Puzzle(Puzzle::new(Digits::from_values(values)))),
        _ => (values[0] != values[1] && values[0] != values[9]).then_some(Cells::Finished),
    }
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
