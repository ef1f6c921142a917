//! Sudoku Exchange's short code, which SudokuPad uses too.

use whydoku_grid::Digit;

use super::{Read, parts};
use crate::format::ReadCause;
use crate::format::slot::{self, Slot};

pub(super) fn read_sudoku_exchange(link: &str) -> Option<Read> {
    let (_, code) = parts(link).find(|(key, _)| *key == "s" && link.contains("sudokuexchange"))?;
    let is_short = code.len() < 81 && code.contains(|symbol: char| symbol.is_ascii_alphabetic());
    is_short.then(|| match unpack(&code) {
        (slots, "") if slots.len() == 81 => Ok(slot::position(slots).into()),
        _ => Err(ReadCause::Link),
    })
}

/// The cells that `code` starts with, and what follows the 81st. Each character is a number: its
/// units are a cell, and its tens the empty cells after it.
pub(super) fn unpack(code: &str) -> (Vec<Slot>, &str) {
    let mut slots = Vec::new();
    for (at, byte) in code.bytes().enumerate() {
        let value = match byte {
            _ if slots.len() >= 81 => return (slots, &code[at..]),
            b'0'..=b'9' => byte - b'0',
            b'A'..=b'Z' => byte - b'A' + 10,
            b'a'..=b'x' => byte - b'a' + 36,
            _ => return (slots, &code[at..]),
        };
        slots.push(Digit::new(value % 10).map_or(Slot::Empty, Slot::Digit));
        slots.extend(std::iter::repeat_n(Slot::Empty, usize::from(value / 10)));
    }
    (slots, "")
}
