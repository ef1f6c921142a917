//! JSON, and nested lists as Python, JavaScript or C write them.
//!
//! [`search`] finds the puzzles in a tree of values: each is a [`grid`], alone
//! or in a [`record`] with the other parts of its game.

mod grid;
mod record;
mod search;

use super::entry::Found;
use super::values::parser::{Parsed, Parser};
use super::{ReadCause, ReadError, limits, lines};

/// A document that is being read line by line.
#[derive(Default)]
pub(super) struct Document {
    parser: Parser,
    has_begun: bool,
    has_puzzles: bool,
}

pub(super) enum Progress {
    /// The line only looked like the start of a document. It may be a row of a grid.
    NoDocument,
    Open,
    Closed,
    /// There is no telling where the document ends, so nothing after it can be read.
    Broken(ReadError),
}

impl Document {
    /// Takes in a line, or a piece of one, and adds the puzzles that end in it to `found`.
    pub(super) fn feed(
        &mut self,
        line: usize,
        text: &str,
        ends_line: bool,
        found: &mut Vec<Found>,
    ) -> Progress {
        let is_one_line = !std::mem::replace(&mut self.has_begun, true) && ends_line;
        let result = self.parser.feed(line, text, ends_line, &mut |parsed| {
            match parsed {
                _ if found.len() > limits::JSON_PUZZLES => {}
                Parsed::Whole(root) => found.extend(search::document(&root, !is_one_line)),
                Parsed::Part(part) => found.extend(search::part(&part, self.has_puzzles)),
            }
            self.has_puzzles |= !found.is_empty();
        });
        match result {
            _ if found.len() > limits::JSON_PUZZLES => {
                Progress::Broken(ReadCause::TooMany(limits::JSON_PUZZLES).at(line, 1))
            }
            Ok(()) if self.parser.is_open() || !ends_line => Progress::Open,
            Ok(()) if is_one_line && found.is_empty() => Progress::NoDocument,
            Ok(()) => Progress::Closed,
            Err(error @ ReadError { cause: ReadCause::Malformed | ReadCause::Unclosed(_), .. })
                if is_one_line =>
            {
                found.push(Err(error));
                Progress::Closed
            }
            Err(error) => Progress::Broken(error),
        }
    }

    /// Whether `next` is the next line of JSON Lines, so that this one was cut short.
    pub(super) fn is_cut_off_by(&self, next: &str) -> bool {
        self.parser.is_cut_off_by(next)
    }

    pub(super) fn unclosed(&self) -> Option<ReadError> {
        self.parser.unclosed()
    }
}

/// Whether a document starts in this line, perhaps after `name =`. After a puzzle, a bracket is
/// only a part of its label.
pub(super) fn starts(text: &str) -> bool {
    // Eight brackets allow for a type such as `int[9][9]`, and keep the search short.
    let openers = text.match_indices(['[', '{']).take(8).chain(text.match_indices("((").take(1));
    openers.map(|(at, _)| at).any(|at| {
        let (before, after) = (text[..at].trim_end(), text[at + 1..].trim_start());
        let is_flat =
            after.starts_with(|first: char| first.is_ascii_digit()) && after.contains(',');
        (before.is_empty() || before.ends_with(['=', '(', ']']))
            && (after.is_empty()
                || after.starts_with(['[', '{', '(', '"', '\'', '#'])
                || after.starts_with("//")
                || is_flat && !after.contains([']', '}']))
            && lines::hits(before).is_empty()
    })
}
