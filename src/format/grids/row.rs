//! One line as a row of cells, with any borders, separators and remarks.

use std::ops::Range;

use super::picture::{self, Drawn};
use super::sheet::{self, Cells};
use crate::format::ReadError;
use crate::format::error::{Fault, Locator, offset_of, span};
use crate::format::slot::{self, Slot};
use crate::puzzle::Position;

/// The words that may stand beside a row, such as its name and a note.
const MOST_REMARKS: usize = 3;
/// With more strangers than this in it, a line is prose rather than a mistyped row.
const MOST_SLIPS: usize = 2;
/// A longer word among the cells may be a title.
const LONGEST_SLIP: usize = 3;

/// How sure it is that a line is a row. Its neighbours settle any doubt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Sure,
    /// It has other words or looks like ratings, so it may be a caption.
    Doubtful,
    /// Only dashes or empty fields: an empty row, or a rule.
    Blank,
    /// Nine cells of nine places each: candidates, or a sparse puzzle on one line.
    Places,
}

#[derive(Clone)]
pub(crate) struct Row {
    pub(crate) line: usize,
    /// The bytes of the line that the cells take up.
    pub(crate) range: Range<usize>,
    pub(crate) slots: Vec<Slot>,
    pub(crate) kind: Kind,
    /// What stands for an empty cell: a space for an empty field.
    pub(crate) filler: Option<char>,
    /// In a grid of candidates, `_` may be a cell that has none left.
    has_underscore: bool,
    /// Whether every cell stands in parentheses of its own.
    is_parenthesized: bool,
    /// The cells as this program's own picture would mean them, if the row may be from one.
    pub(super) drawn: Option<[Drawn; 9]>,
    /// The first thing in the row that is no cell.
    pub(crate) error: Option<ReadError>,
}

impl Row {
    fn new(line: usize, range: Range<usize>, slots: Vec<Slot>, kind: Kind) -> Self {
        let (filler, drawn, error) = (None, None, None);
        let (has_underscore, is_parenthesized) = (false, false);
        Self { line, range, slots, kind, filler, has_underscore, is_parenthesized, drawn, error }
    }

    /// The cell in `column`. Past the end of the row it is empty.
    pub(super) fn slot(&self, column: usize) -> Slot {
        self.slots.get(column).copied().unwrap_or(Slot::Empty)
    }

    /// Whether it is a run of dots too long for a row with a slip, as between the bands of a grid.
    pub(crate) fn is_dotted_rule(&self) -> bool {
        self.slots.len() > 10 && !self.is_whole() && !self.has_digits()
    }

    pub(crate) fn has_digits(&self) -> bool {
        self.slots.iter().any(|&slot| slot != Slot::Empty)
    }

    /// Whether it is a row of nine, a band of 27 or a whole grid.
    pub(crate) fn is_whole(&self) -> bool {
        is_whole(self.slots.len())
    }
}

fn is_whole(width: usize) -> bool {
    matches!(width, 9 | 27 | 81)
}

/// The position of the 81 `slots` that `rows` hold. What some signs mean shows only in the whole.
pub(crate) fn position(rows: &[&Row], mut slots: Vec<Slot>) -> Position {
    if rows.iter().all(|row| row.has_underscore || !row.slots.contains(&Slot::Empty)) {
        slot::strike_rare_blanks(&mut slots);
    }
    // Around every cell, parentheses do not set a lone mark apart.
    if rows.iter().all(|row| row.is_parenthesized) {
        for slot in &mut slots {
            if let Slot::Marks(digits) = *slot {
                *slot = Slot::showing(digits);
            }
        }
    }
    slot::position(slots)
}

/// A border with no cells in it, such as `+---+---+` or `|:-:|`.
pub(crate) fn is_rule(text: &str) -> bool {
    text.chars().all(|symbol| symbol.is_whitespace() || "-–—=_~*+|!:.',;\"`#^oO".contains(symbol))
}

/// Reads `text` as a row of any width.
pub(crate) fn read(line: usize, text: &str) -> Option<Row> {
    let row = read_typed(line, text);
    let Some(drawn) = picture::read_row(text) else { return row };
    let row = row.filter(|row| row.slots.len() == 9 && row.error.is_none()).unwrap_or_else(|| {
        Row::new(line, 0..text.len(), drawn.map(Drawn::slot).into(), Kind::Sure)
    });
    Some(Row { drawn: Some(drawn), ..row })
}

fn read_typed(line: usize, text: &str) -> Option<Row> {
    let cells = sheet::read(text)
        .or_else(|| {
            between_outer_bars(text).and_then(spaced).filter(|cells| cells.slots.len() == 9)
        })
        .or_else(|| spaced(text))
        .or_else(|| damaged(text))?;
    let filler = if cells.has_empty_fields { Some(' ') } else { filler(cells.text) };
    let start = offset_of(text, cells.text);
    let error = cells.stranger.map(|part| Locator::new(line, text).error(Fault::not_a_cell(part)));
    let range = start..start + cells.text.len();
    let mut row = Row { filler, error, ..Row::new(line, range, cells.slots, Kind::Sure) };
    row.has_underscore = cells.text.contains('_');
    row.is_parenthesized = cells.text.matches('(').count() == row.slots.len();
    if !row.has_digits() && row.error.is_none() && !matches!(filler, Some('.' | '0' | 'x' | 'X')) {
        row.kind = Kind::Blank;
        let is_row = cells.has_empty_fields || row.slots.len() == 9 && !text.contains('+');
        return (is_row && filler.is_some()).then_some(row);
    }
    if let Some(slots) = by_places(&row.slots) {
        (row.slots, row.kind) = (slots, Kind::Places);
    } else if text[..start].contains(char::is_alphanumeric)
        || is_ratings(cells.text)
        || cells.stranger.is_some_and(|word| word.len() > LONGEST_SLIP)
    {
        row.kind = Kind::Doubtful;
    }
    Some(row)
}

/// The one symbol that stands for all the empty cells of `text`.
fn filler(text: &str) -> Option<char> {
    let mut blanks = text.chars().filter(|&symbol| slot::is_blank(symbol));
    blanks.next().filter(|&first| blanks.all(|other| other == first))
}

/// As `7.2 1.2 11.9`.
fn is_ratings(text: &str) -> bool {
    words(text).iter().all(
        |word| matches!(word.as_bytes(), [b'1'..=b'9', .., b'.', b'0'..=b'9'] if word.len() <= 4),
    )
}

/// 81 symbols as nine cells of candidates, if every digit is in its own place and no cell is empty.
fn by_places(slots: &[Slot]) -> Option<Vec<Slot>> {
    let in_place = |(index, slot): (usize, &Slot)| match slot {
        Slot::Digit(digit) => digit.index() == index % 9,
        other => *other == Slot::Empty,
    };
    if slots.len() != 81 || !slots.iter().enumerate().all(in_place) {
        return None;
    }
    slots.chunks(9).map(|nine| slot::candidates(nine).filter(|&cell| cell != Slot::Empty)).collect()
}

/// What a frame holds, without the row's name to its left or a remark to its right.
fn between_outer_bars(text: &str) -> Option<&str> {
    let bars = ['|', '!'];
    // Three boxes take four bars.
    text.matches(bars).nth(3)?;
    Some(&text[text.find(bars)?..text.rfind(bars)?])
}

fn words(text: &str) -> Vec<&str> {
    let separates = |symbol: char| symbol.is_whitespace() || "|!,;/[]{}<>\"'`".contains(symbol);
    let mut words = Vec::new();
    for word in text.split(separates).filter(|word| !matches!(*word, "" | ":" | "+" | "I")) {
        match word.as_bytes() {
            // Boxes joined by some other sign, as in `53.+.7.+...`.
            [_, _, _, left @ (b'+' | b':' | b'I'), _, _, _, right, _, _, _] if left == right => {
                words.extend([&word[..3], &word[4..7], &word[8..]]);
            }
            _ => words.push(word),
        }
    }
    words
}

fn is_plain(word: &str) -> bool {
    word.chars().all(slot::is_cell) || word.contains('+') && slot::symbols(word).is_ok()
}

fn longest_run<'a, 'w>(words: &'w [&'a str], keep: impl Fn(&str) -> bool) -> &'w [&'a str] {
    words.split(|word| !keep(word)).rev().max_by_key(|run| size(run)).unwrap_or_default()
}

fn size(words: &[&str]) -> usize {
    words.iter().map(|word| word.chars().count()).sum()
}

/// Cells with spaces or borders between them, or nothing.
fn spaced(text: &str) -> Option<Cells<'_>> {
    let words = words(text);
    if is_numbered_past_nine(&words) {
        return None;
    }
    let plain = longest_run(&words, is_plain);
    let whole = |cells: &Cells| is_whole(cells.slots.len());
    // An id or a rating beside a grid on one line differs in length from the grid's own words.
    let evenly = || plain.chunk_by(|a, b| a.len() == b.len()).find(|run| size(run) == 81);
    let by_symbol = by_symbols(text, plain);
    if by_symbol.as_ref().is_some_and(|cells| cells.slots.len() == 81) {
        return by_symbol;
    }
    let by_word = by_words(text, without_remarks(&words));
    let is_marks =
        by_word.is_some() && !plain.iter().any(|word| word.len() > 1 && word.contains('.'));
    match (by_word, by_symbol) {
        (Some(cells), _) if matches!(cells.slots.len(), 9 | 81) => Some(cells),
        // A row of candidates with a cell too few or too many.
        (Some(cells), _)
            if is_marks
                && matches!(cells.slots.len(), 8 | 10 | 80 | 82)
                && size(plain) > plain.len() =>
        {
            Some(cells)
        }
        (_, Some(cells)) if whole(&cells) => Some(cells),
        // A damaged row has nothing but cells in it, or is long and has cells for half its words.
        (_, cells) => evenly().and_then(|run| by_symbols(text, run)).or(cells.filter(|cells| {
            plain.len() == words.len()
                || cells.slots.len() > 9 && words.len() < 2 * plain.len() + 1 && words.len() != 16
        })),
    }
}

/// A row of a larger grid that writes its symbols as 10, 11 and so on.
fn is_numbered_past_nine(words: &[&str]) -> bool {
    let is_high =
        |word: &&str| word.parse().is_ok_and(|number| (10..=words.len()).contains(&number));
    matches!(words.len(), 16 | 25)
        && words.iter().all(|word| is_large_cell(word))
        && words.iter().any(is_high)
}

/// The longest run of words that are cells, less those with signs at its ends, such as `r1`
/// before the row or `(2)` after it, while it is too long.
fn without_remarks<'a, 'w>(words: &'w [&'a str]) -> &'w [&'a str] {
    let mut run = longest_run(words, |word| slot::word(word).is_some());
    while (10..=9 + MOST_REMARKS).contains(&run.len()) {
        run = match run {
            [first, rest @ ..] if !is_plain(first) && !first.starts_with(['u', '(']) => rest,
            [rest @ .., last] if !is_plain(last) => rest,
            _ => break,
        };
    }
    // Prose such as "r1c2 r3c4 …" has a digit in every word too.
    let wordy = run.iter().filter(|word| {
        word.chars().filter(|symbol| symbol.is_alphabetic()).count() > 1
            && word.contains(|symbol: char| symbol.is_ascii_digit())
    });
    if wordy.count() > 2 { &[] } else { run }
}

fn cells<'a>(text: &'a str, run: &[&str], slots: Vec<Slot>) -> Option<Cells<'a>> {
    let text = span(text, run.first()?, run.last()?);
    Some(Cells { text, slots, has_empty_fields: false, stranger: None })
}

fn by_symbols<'a>(text: &'a str, run: &[&str]) -> Option<Cells<'a>> {
    cells(text, run, slot::symbols(&run.concat()).ok()?)
}

fn by_words<'a>(text: &'a str, run: &[&str]) -> Option<Cells<'a>> {
    cells(text, run, run.iter().map(|word| slot::word(word)).collect::<Option<_>>()?)
}

/// A row with a slip of the keyboard in it, or a row of a larger grid, with letters or numbers.
fn damaged(text: &str) -> Option<Cells<'_>> {
    let words = words(text);
    // A few long words are boxes, with a cell to each character.
    let parts: Vec<&str> = match words.len() {
        1..=4 => words.iter().flat_map(|word| word.split_inclusive(|_| true)).collect(),
        _ => words,
    };
    let slots: Vec<Option<Slot>> = parts.iter().map(|part| slot::word(part)).collect();
    let good = slots.iter().flatten().count();
    let stranger = slots.iter().position(Option::is_none).map(|index| parts[index]);
    // One unknown letter or sign may stand for every empty cell.
    let is_filler = |part: &&&str| Some(**part) == stranger && part.chars().count() == 1;
    let fillers = parts.iter().filter(is_filler).count();
    let has_filler = good > 0 && good + fillers == parts.len() && !is_rule(text);
    // A row of a larger grid is half letters at most.
    let is_row = match parts.len() {
        9 | 81 => good + MOST_SLIPS >= parts.len() || has_filler,
        12 | 16 | 25 => good * 2 >= parts.len() && parts.iter().all(|part| is_large_cell(part)),
        _ => false,
    };
    let slots = slots.into_iter().map(|slot| slot.unwrap_or(Slot::Empty)).collect();
    Some(Cells { stranger, ..cells(text, &parts, slots).filter(|_| is_row)? })
}

fn is_large_cell(part: &str) -> bool {
    part.len() <= 2
        && part.chars().all(|symbol| slot::is_cell(symbol) || symbol.is_ascii_uppercase())
}

/// Reads a word of 81 symbols as a row of candidates, if it can be one.
pub(crate) fn places(line: usize, word: &str) -> Option<Row> {
    let slots = by_places(&slot::symbols(word).ok()?)?;
    Some(Row::new(line, 0..word.len(), slots, Kind::Places))
}

/// As `2024-01-28` or `28.01.2024`, which are all cell symbols too.
pub(crate) fn is_date(text: &str) -> bool {
    let lengths: Vec<usize> = text.trim().split(['-', '.', '/']).map(str::len).take(4).collect();
    matches!(lengths[..], [4, 2, 2] | [2, 2, 4])
}
