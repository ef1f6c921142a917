use std::io::Read;
use std::str::FromStr;

use super::source::Source;
use super::{Entry, Layout, ReadCause, ReadError, library, plain, slot};
use crate::grid::{Position, Puzzle};

/// Reads puzzles in any format, one after another, and carries on after a bad one.
pub struct Reader<R> {
    source: Source<R>,
    rows: Vec<slot::Slot>,
    layout: Layout,
    ended: bool,
}

impl<R: Read> Reader<R> {
    /// Reads from `input`, which needs no buffer of its own.
    pub fn new(input: R) -> Self {
        Self { source: Source::new(input), rows: Vec::new(), layout: Layout::Grid, ended: false }
    }

    /// Appends up to `most` puzzles from consecutive plain lines (81 cells, no label), and returns
    /// the line of the first. When it appends none, the next puzzle must be taken with `next`.
    pub(crate) fn read_plain(&mut self, puzzles: &mut Vec<Puzzle>, most: usize) -> usize {
        let first = self.source.line();
        for _ in 0..most {
            let Some((puzzle, length)) = plain::first_line(self.source.buffered()) else { break };
            self.source.skip(length, 1);
            puzzles.push(puzzle);
        }
        first
    }

    fn read(&mut self) -> Result<Option<Entry>, ReadError> {
        loop {
            let line = self.source.line();
            let next = self.source.next_line().inspect_err(|_| self.ended = true)?;
            let Some(text) = next else { return Ok(None) };
            let word = text.split([' ', ',']).next().unwrap_or_default();
            if word.starts_with('#') {
                continue;
            } else if let Some(record) = library::find(&text) {
                let position = library::read(line, &text, record)?;
                return Ok(Some(Entry::new(line, position, Layout::OneLine)));
            }
            let slots =
                slot::symbols(word).map_err(|bad| ReadCause::NotACell(bad.into()).at(line, 1))?;
            match slots.len() {
                0 => {}
                81 => return Ok(Some(Entry::new(line, slot::position(slots), Layout::OneLine))),
                9 => self.rows.extend(slots),
                _ if line == 1 && slots.len() < 9 => self.layout = Layout::Judge,
                count => return Err(ReadCause::CellCount(count).at(line, 1)),
            }
            if self.rows.len() == 81 {
                let position = slot::position(self.rows.drain(..));
                return Ok(Some(Entry::new(line - 8, position, self.layout)));
            }
        }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.ended { None } else { self.read().transpose() }
    }
}

/// Reads exactly one position, in any format.
impl FromStr for Position {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let mut reader = Reader::new(text.as_bytes());
        let first = reader.next().unwrap_or(Err(ReadCause::Empty.at(1, 1)))?;
        match reader.next().transpose()? {
            Some(second) => Err(ReadCause::SecondPuzzle.at(second.line, 1)),
            None => Ok(first.position),
        }
    }
}

/// Reads the givens of exactly one puzzle, in any format.
impl FromStr for Puzzle {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        text.parse().map(|position: Position| position.givens)
    }
}
