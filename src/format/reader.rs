use std::io::Read;
use std::str::FromStr;

use super::scanner::Scanner;
use super::source::Source;
use super::{Entry, Layout, ReadCause, ReadError, plain};
use crate::grid::{Position, Puzzle};

/// Shorter runs of plain lines would leave the solver's vector lanes half empty.
const PLAIN_RUN: usize = 64;

/// Reads puzzles in any format, which it tells from the content.
///
/// A puzzle that cannot be read is an error in its place, and reading goes on. Input without any
/// puzzle gives one error. Only a JSON or XML document is held in memory whole.
///
/// ```
/// let puzzle = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// let file = format!("id,puzzle\nfirst,{puzzle}\nsecond,5.3E+80\n");
/// let mut reader = whydoku::Reader::new(file.as_bytes());
///
/// let entry = reader.next().unwrap()?;
/// assert_eq!(entry.position.puzzle().to_string(), puzzle);
/// assert_eq!(entry.label.as_deref(), Some("first"));
///
/// let error = reader.next().unwrap().unwrap_err();
/// assert_eq!((error.line, error.column, error.cause), (3, 8, whydoku::ReadCause::Rounded));
/// # Ok::<(), whydoku::ReadError>(())
/// ```
pub struct Reader<R> {
    source: Source<R>,
    scanner: Scanner,
}

impl<R: Read> Reader<R> {
    /// Reads from `input`, which needs no buffer of its own.
    pub fn new(input: R) -> Self {
        Self { source: Source::new(input), scanner: Scanner::default() }
    }

    /// The puzzle of an input that must hold exactly one.
    pub(crate) fn only(mut self) -> Result<Entry, ReadError> {
        let first = self.next().unwrap_or(Err(ReadCause::Empty.at(1, 1)))?;
        match self.next().transpose()? {
            Some(second) => Err(ReadCause::SecondPuzzle.at(second.line, 1)),
            None => Ok(first),
        }
    }

    /// Appends up to `most` puzzles from consecutive plain lines (81 cells, no label), and returns
    /// the line of the first. When it appends none, the next puzzle must be taken with `next`.
    pub(crate) fn read_plain(&mut self, puzzles: &mut Vec<Puzzle>, most: usize) -> usize {
        let (first, before) = (self.source.line(), puzzles.len());
        if self.may_bypass_scanner() {
            puzzles.extend(std::iter::from_fn(|| self.take_plain()).take(most));
            self.scanner.bypassed(&puzzles[before..]);
        }
        first
    }

    /// Whether enough plain lines come next for [`Self::read_plain`] to be worth going back to.
    pub(crate) fn has_plain_run(&mut self) -> bool {
        let starts = std::iter::successors(Some(self.source.buffered()), |&text| {
            plain::first_line(text).map(|(_, length)| &text[length..])
        });
        starts.take(PLAIN_RUN).count() == PLAIN_RUN && self.may_bypass_scanner()
    }

    fn may_bypass_scanner(&mut self) -> bool {
        self.scanner.is_idle()
            && plain::first_line(self.source.buffered()).is_some()
            && self.scanner.make_way()
    }

    #[inline]
    fn take_plain(&mut self) -> Option<Puzzle> {
        let (puzzle, length) = plain::first_line(self.source.buffered())?;
        self.source.skip(length, 1);
        Some(puzzle)
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let line = self.source.line();
            if self.may_bypass_scanner() {
                let puzzle = self.take_plain()?;
                self.scanner.bypassed(&[puzzle]);
                return Some(Ok(Entry::new(line, puzzle, Layout::OneLine)));
            }
            let found = self.scanner.take();
            if found.is_some() || self.scanner.has_ended() {
                return found;
            }
            match self.source.next_line() {
                Ok(Some(text)) => self.scanner.scan(line, &text),
                Ok(None) => self.scanner.finish(),
                Err(error) => self.scanner.abort(error),
            }
        }
    }
}

/// Reads exactly one position, in any format.
impl FromStr for Position {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Ok(Reader::new(text.as_bytes()).only()?.position)
    }
}

/// Reads the givens of exactly one puzzle, in any format.
impl FromStr for Puzzle {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        text.parse().map(|position: Position| position.givens)
    }
}
