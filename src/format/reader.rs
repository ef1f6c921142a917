use std::io::Read;
use std::str::FromStr;
use std::task::Poll;

use super::bytes::Source;
use super::runs::{Bare, Run};
use super::scanner::Scanner;
use super::{Entry, InputFormat, ReadCause, ReadError};
use crate::puzzle::{Position, Puzzle};

/// Reads puzzles in any format, which it tells from the content.
///
/// A puzzle that cannot be read is an error in its place, and reading goes on. Input without any
/// puzzle gives one error. Collections of any length stream, but for XML.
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
        Self { source: Source::new(input), scanner: Scanner::new(None) }
    }

    /// Reads only `format`, whatever the content looks like.
    pub fn with_format(input: R, format: InputFormat) -> Self {
        Self { source: Source::new(input), scanner: Scanner::new(Some(format)) }
    }

    /// The puzzle of an input that must hold exactly one.
    pub(crate) fn only(mut self) -> Result<Entry, ReadError> {
        let first = self.next().unwrap_or(Err(ReadCause::Empty.at(1, 1)))?;
        match self.next().transpose()? {
            Some(second) => Err(ReadCause::SecondPuzzle.at(second.line, 1)),
            None => Ok(first),
        }
    }

    /// Keeps enough of the input at hand for a long run.
    #[cfg(feature = "cli")]
    pub(crate) fn top_up(&mut self) {
        self.source.top_up();
    }

    /// Reads from the input once, and waits for it if need be.
    pub(crate) fn read_ahead(&mut self) {
        self.source.read_ahead();
    }

    /// The input has fallen silent, so its writer may be waiting for an answer.
    #[cfg(feature = "cli")]
    pub(crate) fn pause(&mut self) {
        // The start of a comment or a title may be more of the puzzle above.
        let starts_words =
            |first: &u8| b"#/".contains(first) || first.is_ascii_alphabetic() || !first.is_ascii();
        if !self.source.buffered().first().is_some_and(starts_words) {
            self.scanner.text.pause();
        }
    }

    /// The next item, or `Pending` if that takes more of the input than has been read.
    pub(crate) fn next_at_hand(&mut self) -> Poll<Option<Result<Entry, ReadError>>> {
        let mut bare = None;
        self.read_run(1, true, |next| bare = Some(next));
        if let Some(bare) = bare {
            return Poll::Ready(Some(Ok(bare.into())));
        }
        loop {
            let line = self.source.line();
            let found = self.scanner.text.take();
            if found.is_some() || self.scanner.has_ended() {
                return Poll::Ready(found);
            }
            if !self.source.has_line() {
                return Poll::Pending;
            }
            match self.source.next_line() {
                Ok(Some(piece)) => self.scanner.scan(line, &piece.text, piece.ends_line),
                Ok(None) => self.scanner.finish(),
                Err(error) => self.scanner.abort(error),
            }
        }
    }

    /// Passes on up to `most` puzzles from regular records, without their labels. When it passes on
    /// fewer, the next puzzle must be taken with `next`. If labels matter, it reads only bare lines.
    pub(crate) fn read_run(
        &mut self,
        most: usize,
        labels_matter: bool,
        mut take: impl FnMut(Bare),
    ) {
        if !self.scanner.is_in_text() {
            return;
        }
        let (text, buffered, line) =
            (&mut self.scanner.text, self.source.buffered(), self.source.line());
        let Some(layout) = text.make_way_for_run(buffered, labels_matter) else { return };
        let mut run = Run::new(text.shape(layout, labels_matter), buffered, line);
        let (mut count, mut last) = (0, Puzzle::EMPTY);
        for bare in run.by_ref().take(most) {
            take(bare);
            (count, last) = (count + 1, bare.puzzle);
        }
        let Run { lines, bytes, .. } = run;
        text.pass_over(count, last, layout);
        self.source.skip(bytes, lines);
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            match self.next_at_hand() {
                Poll::Ready(found) => return found,
                Poll::Pending => self.read_ahead(),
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

/// Reads the givens of exactly one puzzle, in any format. A Sukaku is an error: read it as a
/// [`Position`].
impl FromStr for Puzzle {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Reader::new(text.as_bytes()).only()?.givens_alone()
    }
}
