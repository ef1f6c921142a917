//! Strict readers for the regular stretches of a collection, which make up nearly all of it.
//!
//! They work on bytes, allocate nothing and keep no labels, so that reading takes a fraction of
//! the time that solving does. A record is taken only if the next one is regular too. So the last
//! of a run goes the general way, which sees to any solution, comment or damage after it.

mod grids;
mod lines;
#[cfg(test)]
mod tests;

use whydoku_grid::Digits;

use super::lines::table::Table;
use super::{Entry, TextLayout, game};
use crate::puzzle::Puzzle;

/// A puzzle that has nothing but givens.
#[derive(Clone, Copy)]
pub(crate) struct Bare {
    pub(crate) line: usize,
    pub(crate) puzzle: Puzzle,
    pub(crate) layout: TextLayout,
}

impl From<Bare> for Entry {
    fn from(Bare { line, puzzle, layout }: Bare) -> Self {
        Self::new(line, puzzle, layout)
    }
}

/// The kind of record that may come next.
#[derive(Clone, Copy)]
pub(super) enum Shape<'a> {
    /// 81 cells and nothing else.
    Line,
    /// A puzzle with anything harmless around it, which may be a record of this table.
    LabelledLine(Option<&'a Table>),
    /// Nine rows, perhaps with rules and a title.
    Grid,
}

/// One record at the start of a text.
struct Record {
    puzzle: Puzzle,
    /// The lines above the puzzle, and all the record's lines and bytes.
    lines_above: usize,
    lines: usize,
    bytes: usize,
}

/// The puzzles of a run, and how much of the text they have taken.
pub(super) struct Run<'a> {
    shape: Shape<'a>,
    text: &'a [u8],
    first_line: usize,
    next: Option<Record>,
    pub(super) lines: usize,
    pub(super) bytes: usize,
}

impl<'a> Run<'a> {
    pub(super) fn new(shape: Shape<'a>, text: &'a [u8], first_line: usize) -> Self {
        Self { shape, text, first_line, next: shape.read(text), lines: 0, bytes: 0 }
    }
}

impl Shape<'_> {
    #[inline]
    fn read(self, text: &[u8]) -> Option<Record> {
        match self {
            Self::Line => lines::bare(text),
            Self::LabelledLine(table) => lines::labelled(text, table),
            Self::Grid => grids::read(text),
        }
    }
}

impl Iterator for Run<'_> {
    type Item = Bare;

    #[inline]
    fn next(&mut self) -> Option<Bare> {
        let record = self.next.take()?;
        let next = self.shape.read(&self.text[self.bytes + record.bytes..])?;
        let layout =
            if matches!(self.shape, Shape::Grid) { TextLayout::Grid } else { TextLayout::OneLine };
        // A board that keeps the digits of the one before may be the same game, further on.
        let may_be_one_game = match self.shape {
            Shape::Line => false,
            Shape::LabelledLine(_) => game::has_grown(record.puzzle.digits(), next.puzzle.digits()),
            Shape::Grid => game::keeps(record.puzzle.digits(), next.puzzle.digits()),
        };
        if may_be_one_game {
            return None;
        }
        let line = self.first_line + self.lines + record.lines_above;
        (self.lines, self.bytes) = (self.lines + record.lines, self.bytes + record.bytes);
        self.next = Some(next);
        Some(Bare { line, puzzle: record.puzzle, layout })
    }
}

/// The first line of `text` without its end, and its length with it.
#[inline]
fn first_line(text: &[u8]) -> Option<(&[u8], usize)> {
    let end = memchr::memchr(b'\n', text)?;
    Some((text[..end].strip_suffix(b"\r").unwrap_or(&text[..end]), end + 1))
}

/// What 81 digits and dots are.
enum Cells {
    Puzzle(Puzzle),
    Finished,
}

/// Nothing, if there is another symbol, or if the cells may be a row of candidates or the
/// regions of a jigsaw.
#[inline]
fn cells(symbols: &[u8; 81]) -> Option<Cells> {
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
