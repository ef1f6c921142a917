//! Whole puzzles within a line of text, whatever stands around them.

use super::error::Fault;
use super::slot::{self, Slot};
use super::{ReadCause, library, link, row};
use crate::grid::Position;

/// A word that is mostly cells and at least this long is a puzzle, sound or damaged.
const SHORTEST_PUZZLE: usize = 40;

/// A piece of a line that is a puzzle or was meant as one.
pub(super) struct Hit<'a> {
    pub(super) text: &'a str,
    pub(super) position: Result<Position, Fault<'a>>,
}

impl Hit<'_> {
    fn is_sound_puzzle(&self) -> bool {
        self.position.as_ref().is_ok_and(|position| !slot::is_finished(position))
    }

    pub(super) fn is_finished(&self) -> bool {
        self.position.as_ref().is_ok_and(slot::is_finished)
    }

    /// Damage to something that shows no empty cell, and so may have been a solution.
    fn is_damaged_number(&self) -> bool {
        self.position.as_ref().is_err_and(|fault| fault.cause == ReadCause::Rounded)
            || self.position.is_err() && self.text.bytes().all(|byte| byte.is_ascii_alphanumeric())
    }
}

/// Everything in `text` that is a puzzle, a solution, or a damaged one.
pub(super) fn hits(text: &str) -> Vec<Hit<'_>> {
    if let Some(record) = library::find(text) {
        return vec![Hit { text: record, position: library::read(record) }];
    }
    let mut hits = Vec::new();
    for chunk in text.split(ends_link).filter(|chunk| chunk.len() > 4) {
        if link::is_link(chunk) {
            hits.extend(link::read(chunk).map(|position| Hit { text: chunk, position }));
        } else {
            let words = chunk.split([':', '=', '#', '/', '\\']);
            let words = words.map(|word| word.trim_end_matches(['?', '!']));
            hits.extend(words.filter_map(|text| Some(Hit { text, position: word(text)? })));
        }
    }
    hits
}

fn ends_link(symbol: char) -> bool {
    symbol.is_whitespace()
        || matches!(symbol, ',' | ';' | '|' | '"' | '\'' | '`' | '«' | '»' | '“' | '”' | '‘' | '’')
        || matches!(symbol, '<' | '>' | '(' | ')' | '[' | ']' | '{' | '}')
}

/// Drops the solutions, sound or damaged, that are stored beside a puzzle.
pub(super) fn drop_solutions(hits: &mut Vec<Hit>) {
    if hits.iter().any(Hit::is_sound_puzzle) {
        hits.retain(|hit| !hit.is_finished() && !hit.is_damaged_number());
    } else if hits.iter().any(|hit| hit.position.is_err()) {
        hits.retain(|hit| !hit.is_finished());
        hits.dedup_by(|later, _| later.is_damaged_number());
    } else {
        hits.dedup_by(|later, earlier| later.text == earlier.text);
    }
}

/// The puzzle in a value that should hold just one: a field, a string, an attribute.
pub(super) fn value(text: &str) -> Option<Result<Position, Fault<'_>>> {
    let mut hits = hits(text);
    drop_solutions(&mut hits);
    if let Some(second) = hits.get(1) {
        return Some(Err(ReadCause::SecondPuzzle.on(second.text)));
    }
    hits.pop().map(|hit| hit.position).or_else(|| spread_value(text))
}

/// A value whose cells have spaces, borders or line breaks between them.
fn spread_value(text: &str) -> Option<Result<Position, Fault<'_>>> {
    if text.len() < SHORTEST_PUZZLE {
        return None;
    }
    let rows = text.lines().filter_map(|line| row::read(1, line));
    let slots: Vec<Slot> = rows.flat_map(|row| row.slots).collect();
    match slots.len() {
        81 => Some(Ok(slot::position(slots))),
        count @ 64..=100 => Some(Err(ReadCause::CellCount(count).on(text))),
        _ => None,
    }
}

/// Reads a word with no separators in it. Nothing, if it does not even resemble a puzzle.
pub(super) fn word(text: &str) -> Option<Result<Position, Fault<'_>>> {
    if is_rounded(text) {
        return Some(Err(ReadCause::Rounded.on(text)));
    }
    if let Some(side) = other_side(text) {
        return Some(Err(ReadCause::OtherSize(side).on(text)));
    }
    if text.len() < SHORTEST_PUZZLE {
        return None;
    }
    let has_givens = text.bytes().filter(|byte| matches!(byte, b'1'..=b'9')).nth(3).is_some();
    match slot::symbols(text) {
        Ok(slots) if slots.len() == 81 && !is_rule(text) => Some(Ok(slot::position(slots))),
        _ if !has_givens => None,
        Ok(slots) if slots.len() == 729 => {
            let cells: Option<Vec<Slot>> = slots.chunks(9).map(slot::candidates).collect();
            Some(cells.map(slot::position).ok_or(ReadCause::Candidates.on(text)))
        }
        Ok(slots) => Some(Err(miscount(text, slots.len()).on(text))),
        Err(fault) => is_mostly_cells(text).then_some(Err(fault)),
    }
}

fn is_rule(text: &str) -> bool {
    !text.contains(|symbol: char| symbol.is_ascii_digit() || matches!(symbol, 'x' | 'X'))
        && text.contains(|symbol| symbol != '.')
}

/// The bar is higher without dots, so that a hexadecimal hash does not clear it.
fn is_mostly_cells(text: &str) -> bool {
    let length = text.chars().count();
    let cells = text.chars().filter(|&symbol| slot::is_cell(symbol) || symbol == '+').count();
    let is_hash = length != 81 && text.bytes().all(|byte| byte.is_ascii_hexdigit());
    length == 81 && cells >= 17 && !text.contains(char::is_lowercase)
        || cells * 100 >= length * if is_hash { 95 } else { 80 }
}

/// Why a run of `count` cells is no puzzle.
pub(super) fn miscount(text: &str, count: usize) -> ReadCause {
    let is_number = !text.starts_with('0') && text.bytes().all(|byte| byte.is_ascii_digit());
    match count {
        55..81 if is_number && text.contains('0') => ReadCause::LeadingZeros(count),
        700..760 => ReadCause::Candidates,
        _ => ReadCause::CellCount(count),
    }
}

/// As `5.3E+80`: a number of about 81 digits in scientific notation.
fn is_rounded(text: &str) -> bool {
    let [mantissa @ .., b'E' | b'e', b'+', tens, units] = text.as_bytes() else { return false };
    mantissa.first().is_some_and(u8::is_ascii_digit)
        && matches!((tens, units), (b'5'..=b'7', b'0'..=b'9') | (b'8', b'0'))
}

/// The side of a grid of another size that `text` spells out.
fn other_side(text: &str) -> Option<usize> {
    let side = [4, 6, 8, 12, 16, 25].into_iter().find(|side| side * side == text.len())?;
    let fits = |symbol: char| match symbol.to_digit(36) {
        Some(value) => side > 9 || value as usize <= side,
        None => slot::is_blank(symbol),
    };
    // Sixteen digits may well be an id, but not with dots among them.
    let blanks = text.chars().filter(|&symbol| symbol == '.' || symbol == '0' && side > 4).count();
    ((text.len() / 4..text.len() - 2).contains(&blanks) && text.chars().all(fits)).then_some(side)
}
