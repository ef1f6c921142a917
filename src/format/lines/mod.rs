//! Whole puzzles within a line of text, whatever stands around them.

pub(super) mod fields;
pub(super) mod library;
pub(super) mod table;

use super::error::Fault;
use super::grids::row;
use super::slot::{self, Slot};
use super::{Entry, ReadCause, Variant, links, variant};
use crate::puzzle::Position;

/// A word that is mostly cells and at least this long is a puzzle, sound or damaged.
pub(crate) const SHORTEST_PUZZLE: usize = 40;

/// A piece of a line that is a puzzle or was meant as one.
pub(crate) struct Hit<'a> {
    pub(crate) text: &'a str,
    pub(crate) entry: Result<Entry, Fault<'a>>,
}

impl<'a> Hit<'a> {
    fn new(text: &'a str, position: Result<Position, Fault<'a>>) -> Self {
        Self { text, entry: position.map(Entry::from) }
    }

    /// A hit that is all of `text`, whatever is wrong with it.
    fn whole(text: &'a str, entry: Result<Entry, ReadCause>) -> Self {
        Self { text, entry: entry.map_err(|cause| cause.on(text)) }
    }

    fn is_sound_puzzle(&self) -> bool {
        self.entry.is_ok() && !self.is_finished()
    }

    fn is_finished(&self) -> bool {
        self.entry.as_ref().is_ok_and(|entry| slot::is_finished(&entry.position))
    }

    fn has_failed_with(&self, cause: ReadCause) -> bool {
        self.entry.as_ref().is_err_and(|fault| fault.cause == cause)
    }

    /// A link to a puzzle that is kept elsewhere.
    pub(crate) fn needs_network(&self) -> bool {
        self.has_failed_with(ReadCause::Link)
    }

    /// Damage to something that shows no empty cell, and so may have been a solution.
    fn is_damaged_number(&self) -> bool {
        let is_number = || self.text.bytes().all(|byte| byte.is_ascii_alphanumeric());
        self.has_failed_with(ReadCause::Rounded)
            || self.entry.is_err() && is_number() && !links::is_link(self.text)
    }
}

/// Everything in `text` that is a puzzle, a solution, or a damaged one.
pub(crate) fn hits(text: &str) -> Vec<Hit<'_>> {
    if let Some(record) = library::find(text) {
        return vec![Hit::new(record, library::read(record))];
    }
    let (mut hits, mut has_plain_puzzle, mut is_jigsaw) = (Vec::<Hit>::new(), false, false);
    // The shortest thing to find is a rounded number, such as `5E+80`.
    for chunk in text.split(ends_link).filter(|chunk| chunk.len() > 4) {
        if links::is_link(chunk) {
            // Markup often shows a link's address again, in full or cut short.
            let shown = chunk.trim_end_matches('.');
            if !hits.last().is_some_and(|hit| hit.text.contains(shown)) {
                hits.extend(links::read(chunk).map(|entry| Hit::whole(chunk, entry)));
            }
            continue;
        }
        if let Some(position) = candidate_fields(chunk) {
            hits.push(Hit::new(chunk, Ok(position)));
            continue;
        }
        for text in chunk.split([':', '=', '#', '/', '\\']) {
            let text = text.trim_end_matches(['?', '!']);
            is_jigsaw |= variant::is_jigsaw(text.as_bytes());
            if let Some(position) = word(text) {
                has_plain_puzzle |= position.is_ok();
                hits.push(Hit::new(text, position));
            }
        }
    }
    if hits.iter().any(|hit| !variant::are_regions(hit.text.as_bytes())) {
        hits.retain(|hit| !variant::are_regions(hit.text.as_bytes()));
    }
    for hit in hits.iter_mut().filter(|hit| is_jigsaw && !hit.is_finished()) {
        hit.entry = Err(Variant::Jigsaw.refusal().on(hit.text));
    }
    // Beside the puzzle itself, a link to a server only says where it is from.
    hits.retain(|hit| !has_plain_puzzle || !hit.needs_network());
    hits
}

fn ends_link(symbol: char) -> bool {
    symbol.is_whitespace()
        || matches!(symbol, ',' | ';' | '|' | '"' | '\'' | '`' | '«' | '»' | '“' | '”' | '‘' | '’')
        || matches!(symbol, '<' | '>' | '(' | ')' | '[' | ']' | '{' | '}')
}

/// Drops the solutions, sound or damaged, that are stored beside a puzzle.
pub(crate) fn drop_solutions(hits: &mut Vec<Hit>) {
    if hits.iter().any(Hit::is_sound_puzzle) {
        hits.retain(|hit| !hit.is_finished() && !hit.is_damaged_number());
    } else if hits.iter().any(|hit| hit.entry.is_err()) {
        hits.retain(|hit| !hit.is_finished());
        hits.dedup_by(|later, _| later.is_damaged_number());
    } else {
        hits.dedup_by(|later, earlier| later.text == earlier.text);
    }
}

/// The puzzle in a value that should hold just one: a field, a string, an attribute.
pub(crate) fn value(text: &str) -> Option<Result<Entry, ReadCause>> {
    let text = &*slot::with_dots_for_question_marks(text);
    let mut hits = hits(text);
    drop_solutions(&mut hits);
    if hits.len() > 1 {
        return Some(Err(ReadCause::SecondPuzzle));
    }
    hits.pop().map(|hit| hit.entry.map_err(|fault| fault.cause)).or_else(|| spread_value(text))
}

/// A value whose cells have spaces, borders or line breaks between them.
fn spread_value(text: &str) -> Option<Result<Entry, ReadCause>> {
    if text.len() < SHORTEST_PUZZLE {
        return None;
    }
    let rows = text.lines().filter_map(|line| row::read(1, line));
    let slots: Vec<Slot> = rows.flat_map(|row| row.slots).collect();
    match slots.len() {
        81 => Some(Ok(slot::position(slots).into())),
        // Within two rows of a grid, it was meant as one.
        count @ 64..=100 => Some(Err(ReadCause::CellCount(count))),
        _ => None,
    }
}

/// Reads a word with no separators in it. Nothing, if it does not even resemble a puzzle.
pub(crate) fn word(text: &str) -> Option<Result<Position, Fault<'_>>> {
    if is_rounded(text) {
        return Some(Err(ReadCause::Rounded.on(text)));
    }
    if let Some(side) = other_side(text) {
        return Some(Err(ReadCause::OtherSize(side).on(text)));
    }
    if text.len() < SHORTEST_PUZZLE {
        return None;
    }
    // With under four digits, a run of dots or dashes is a rule or a leader.
    let has_givens = text.bytes().filter(|byte| matches!(byte, b'1'..=b'9')).nth(3).is_some();
    match slot::symbols(text) {
        Ok(slots) if slots.len() == 81 && !is_rule(text) => Some(Ok(slot::position(slots))),
        _ if !has_givens => None,
        Ok(slots) if slots.len() == 729 => {
            let mut cells: Option<Vec<Slot>> = slots.chunks(9).map(slot::candidates).collect();
            cells.iter_mut().for_each(|cells| slot::strike_rare_blanks(cells));
            Some(cells.map(slot::position).ok_or(ReadCause::Candidates.on(text)))
        }
        Ok(slots) => Some(Err(miscount(text, slots.len()).on(text))),
        Err(fault) => is_mostly_cells(text).then_some(Err(fault)),
    }
}

/// The candidates of each cell, with a colon or a comma after them, as Daily Sudoku's links have them.
pub(crate) fn candidate_fields(text: &str) -> Option<Position> {
    let fields = text.split_terminator([':', ',']).take(82);
    let slots = fields.map(|field| slot::word(field).filter(|_| field.chars().all(slot::is_cell)));
    Some(slot::position(slots.collect::<Option<Vec<_>>>().filter(|slots| slots.len() == 81)?))
}

fn is_rule(text: &str) -> bool {
    !text.contains(|symbol: char| symbol.is_ascii_digit() || matches!(symbol, 'x' | 'X'))
        && text.contains(|symbol| symbol != '.')
}

/// Four fifths of a word must be cells, and nearly all of a hexadecimal one, which may be a hash.
/// A word of 81 capitals and digits has an unknown sign for its empty cells.
fn is_mostly_cells(text: &str) -> bool {
    let length = text.chars().count();
    let cells = text.chars().filter(|&symbol| slot::is_cell(symbol) || symbol == '+').count();
    let is_hash = length != 81 && text.bytes().all(|byte| byte.is_ascii_hexdigit());
    length == 81 && cells >= 17 && !text.contains(char::is_lowercase)
        || cells * 100 >= length * if is_hash { 95 } else { 80 }
}

/// Why a run of `count` cells is no puzzle.
pub(crate) fn miscount(text: &str, count: usize) -> ReadCause {
    let is_number = !text.starts_with('0') && text.bytes().all(|byte| byte.is_ascii_digit());
    match count {
        // No puzzle starts with three empty rows, so under 27 zeros were dropped.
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
    let side = slot::OTHER_SIDES.into_iter().find(|side| side * side == text.len())?;
    let fits = |symbol: char| match symbol.to_digit(36) {
        Some(value) => side > 9 || value as usize <= side,
        None => slot::is_blank(symbol),
    };
    // Sixteen digits may well be an id, but not with dots among them.
    let blanks = text.chars().filter(|&symbol| symbol == '.' || symbol == '0' && side > 4).count();
    ((text.len() / 4..text.len() - 2).contains(&blanks) && text.chars().all(fits)).then_some(side)
}
