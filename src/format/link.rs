//! Links that carry a puzzle, plainly or packed. Nothing is fetched.

use std::fmt::{self, Write};

use percent_encoding::percent_decode_str;

use super::error::Fault;
use super::slot::{self, Slot};
use super::{ReadCause, line};
use crate::grid::{Cell, Digit, DigitSet, Position};

const SUDOKUWIKI: &str = "https://www.sudokuwiki.org/sudoku.htm?bd=";
const PACKED: &str = "S9B";

pub(super) fn is_link(word: &str) -> bool {
    word.contains("://")
        || word.starts_with(PACKED) && word.len() > 81
        || word.split_once('?').is_some_and(|(_, query)| query.contains('='))
}

/// The first puzzle in `link`, or nothing if it is an ordinary link.
pub(super) fn read(link: &str) -> Option<Result<Position, Fault<'_>>> {
    #[expect(clippy::unnecessary_find_map, reason = "the lint misses the early returns")]
    let found = link.split(['?', '&', '#', '/']).find_map(|part| {
        let (key, value) = part.split_once('=').unwrap_or(("", part));
        let value = percent_decode_str(value).decode_utf8_lossy();
        let value = value.trim_end_matches(|symbol| symbol == '.' && value.len() > 162);
        let slots = match (key, value.strip_prefix(PACKED)) {
            (_, Some(packed)) => unpack_pairs(packed, 36, unpack_sudokuwiki),
            ("bd", _) if value.len() == 162 => unpack_pairs(value, 32, unpack_old_sudokuwiki),
            ("s", _) if link.contains("sudokuexchange") && is_short_code(value) => {
                unpack_sudoku_exchange(value)
            }
            _ => return Some(line::word(value)?.map_err(|fault| fault.cause)),
        };
        Some(slots.filter(|slots| slots.len() == 81).map(slot::position).ok_or(ReadCause::Link))
    })?;
    Some(found.map_err(|cause| cause.on(link)))
}

fn unpack_pairs(packed: &str, radix: u32, unpack: fn(u16) -> Option<Slot>) -> Option<Vec<Slot>> {
    let cell = |pair: &[u8]| {
        let [high, low] = <[u8; 2]>::try_from(pair).ok()?.map(char::from);
        unpack((high.to_digit(radix)? * radix + low.to_digit(radix)?) as u16)
    };
    packed.as_bytes().chunks(2).map(cell).collect()
}

/// A given, or 9 plus a placed digit, or 18 plus a mask of candidates.
fn unpack_sudokuwiki(value: u16) -> Option<Slot> {
    match value {
        0 => Some(Slot::Empty),
        1..=9 => Digit::new(value as u8).map(Slot::Digit),
        10..=18 => Digit::new(value as u8 - 9).map(Slot::Placed),
        19..=529 => Some(Slot::Marks(DigitSet::from_bits(value - 18))),
        _ => None,
    }
}

fn pack_sudokuwiki(slot: Slot) -> u32 {
    match slot {
        Slot::Digit(digit) => digit.get().into(),
        Slot::Placed(digit) => u32::from(digit.get()) + 9,
        Slot::Marks(digits) if !digits.is_empty() => u32::from(digits.bits()) + 18,
        Slot::Marks(_) | Slot::Empty => 0,
    }
}

/// A mask of digits, above a bit that is set for a given.
fn unpack_old_sudokuwiki(value: u16) -> Option<Slot> {
    match (Slot::showing(DigitSet::from_bits(value >> 1)), value & 1) {
        (Slot::Digit(digit), 0) => Some(Slot::Placed(digit)),
        (slot @ Slot::Digit(_), _) | (slot, 0) => Some(slot),
        _ => None,
    }
}

fn is_short_code(value: &str) -> bool {
    value.len() < 81 && value.contains(|symbol: char| symbol.is_ascii_alphabetic())
}

/// Each character is a number: its units are a cell, its tens the empty cells that follow.
fn unpack_sudoku_exchange(code: &str) -> Option<Vec<Slot>> {
    let mut slots = Vec::new();
    for byte in code.bytes() {
        let value = match byte {
            b'0'..=b'9' => byte - b'0',
            b'A'..=b'Z' => byte - b'A' + 10,
            b'a'..=b'x' => byte - b'a' + 36,
            _ => return None,
        };
        slots.push(Digit::new(value % 10).map_or(Slot::Empty, Slot::Digit));
        slots.extend(std::iter::repeat_n(Slot::Empty, usize::from(value / 10)));
    }
    Some(slots)
}

/// A SudokuWiki link: plain for givens alone, packed for a game in progress.
pub(super) fn write(position: &Position, out: &mut impl Write) -> fmt::Result {
    out.write_str(SUDOKUWIKI)?;
    if !position.has_marks() && position.board() == position.givens {
        return out.write_str(&position.givens.to_string().replace('.', "0"));
    }
    out.write_str(PACKED)?;
    Cell::all()
        .map(|cell| pack_sudokuwiki(Slot::of(position, cell)))
        .flat_map(|value| [value / 36, value % 36])
        .filter_map(|place| char::from_digit(place, 36))
        .try_for_each(|symbol| out.write_char(symbol))
}
