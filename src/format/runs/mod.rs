//! Strict readers for the regular stretches of a collection, which make up nearly all of it.
//!
//! They work on bytes, allocate nothing and keep no labels, so that reading takes a fraction of
//! the time that solving does. A record is taken only if the next one is regular too. So the last
//! of a run goes the general way, which sees to any solution, comment or damage after it.

mod grids;
mod lines;
mod record;
#[cfg(test)]
mod tests;

use record::Record;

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
