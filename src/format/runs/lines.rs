//! One puzzle to a line.

use super::record::{Cells, Record, cells, first_line};
use crate::format::lines::table::Table;
use crate::format::slot::SHORTEST_PUZZLE;
use crate::format::word;
use crate::puzzle::Puzzle;

fn record(puzzle: Puzzle, bytes: usize) -> Record {
    Record { puzzle, lines_above: 0, lines: 1, bytes }
}

#[inline]
pub(super) fn bare(text: &[u8]) -> Option<Record> {
    let (symbols, rest) = text.split_first_chunk::<81>()?;
    match (rest, cells(symbols)?) {
        ([b'\n', ..], Cells::Puzzle(puzzle)) => Some(record(puzzle, 82)),
        ([b'\r', b'\n', ..], Cells::Puzzle(puzzle)) => Some(record(puzzle, 83)),
        _ => None,
    }
}

/// What a byte does in a line.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Class {
    Word,
    Separator,
    /// It may start a link, a document or a new line, or be folded into a cell.
    Irregular,
}

const CLASSES: [Class; 256] = {
    let mut classes = [Class::Word; 256];
    let mut byte = 0;
    while byte < 256 {
        classes[byte] = match byte as u8 {
            b' ' | b'\t' | b',' | b';' | b'|' | b'"' | b'\'' | b':' | b'=' | b'#' | b'/' | b')' => {
                Class::Separator
            }
            b'(' => Class::Separator,
            ..b' ' | b'?' | b'[' | b'{' | b'<' | b'\\' | b'`' | b'+' => Class::Irregular,
            // These lead the UTF-8 of wide digits, odd spaces and borders.
            0xc2 | 0xe2 | 0xe3 | 0xef => Class::Irregular,
            _ => Class::Word,
        };
        byte += 1;
    }
    classes
};

/// A line with one puzzle, perhaps its solution, and words that are nothing like either.
pub(super) fn labelled(text: &[u8], table: Option<&Table>) -> Option<Record> {
    if let Some(record) = bare(text) {
        return Some(record);
    }
    let (line, bytes) = first_line(text)?;
    if matches!(line.trim_ascii_start(), [b'#' | b'/' | b':' | b'(', ..]) {
        return None;
    }
    let header = table.filter(|table| table.has_header());
    let delimiter = header.map(Table::delimiter);
    let (mut found, mut column, mut is_quoted, mut rest) = (None, 0, false, line);
    while let Some(&first) = rest.first() {
        let length = match CLASSES[usize::from(first)] {
            Class::Irregular => return None,
            // A link, a library line or a tuple.
            _ if matches!(rest, [b':', b'/', ..] | [b'(', b'(', ..]) => return None,
            _ if first == b':' && found.is_none() && rest.len() < line.len() && is_code(rest) => {
                return None;
            }
            Class::Separator => {
                is_quoted ^= first == b'"';
                column += usize::from(Some(first) == delimiter && !is_quoted);
                1
            }
            Class::Word => match whole_grid(rest) {
                Some(Cells::Puzzle(puzzle)) => {
                    let is_due = header.is_none_or(|table| table.holds_puzzle(column));
                    // Struck candidates may follow, as in `:311 112`.
                    let is_plain =
                        !is_rounded(&puzzle) && !matches!(rest[81..], [b':', _, _, _, b' ', ..]);
                    if found.replace(puzzle).is_some() || !is_due || !is_plain {
                        return None;
                    }
                    81
                }
                _ if header.is_some_and(|table| table.matters(column)) => return None,
                Some(Cells::Finished) => 81,
                None => harmless_word(rest)?,
            },
        };
        rest = &rest[length..];
    }
    found.filter(|_| !is_quoted).map(|puzzle| record(puzzle, bytes))
}

/// Whether the code of a library line, such as `:0000:`, may start here.
fn is_code(text: &[u8]) -> bool {
    text.get(1..5).is_some_and(|code| code.iter().all(|it| it.is_ascii_digit() || *it == b'x'))
        && text.iter().take(14).skip(1).any(|&byte| byte == b':')
}

fn whole_grid(text: &[u8]) -> Option<Cells> {
    let (symbols, after) = text.split_first_chunk::<81>()?;
    let is_whole = after.first().is_none_or(|&it| CLASSES[usize::from(it)] == Class::Separator);
    is_whole.then(|| cells(symbols))?
}

/// A spreadsheet keeps 15 digits of a number.
fn is_rounded(puzzle: &Puzzle) -> bool {
    puzzle.digits().values()[15..].iter().all(|&value| value == 0)
}

/// The length of the word that `text` starts with, unless it is a puzzle of some kind or a code.
fn harmless_word(text: &[u8]) -> Option<usize> {
    let length = text.iter().take_while(|&&byte| CLASSES[usize::from(byte)] == Class::Word).count();
    let word = &text[..length];
    // The smallest grid has 16 cells.
    let is_harmless = !word.starts_with(b"SCv")
        && !word.starts_with(b"sudoku.")
        && !word.ends_with(b".app")
        && !word.ends_with(b".com")
        && (length < 16
            || length <= SHORTEST_PUZZLE + 24
                && str::from_utf8(word).is_ok_and(|word| word::read(word).is_none()));
    is_harmless.then_some(length)
}
