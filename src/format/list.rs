//! Nested lists and objects, as JSON, Python, JavaScript or C write them.
//!
//! A JSON parser would refuse `None`, single quotes, comments and trailing commas, and would not
//! say on which line each value stood.

use super::error::Locator;
use super::names::Role;
use super::{ReadCause, ReadError, limits};

pub(super) struct Node {
    pub(super) line: usize,
    pub(super) column: usize,
    pub(super) key: Option<Box<str>>,
    pub(super) value: Value,
}

pub(super) enum Value {
    /// A string or a number of one ASCII character, as most cells are: it needs no allocation.
    Symbol(u8),
    Text(Box<str>),
    /// A list, or an object if its members have keys.
    Group(Box<[Node]>),
}

impl Node {
    pub(super) fn text(&self) -> Option<&str> {
        match &self.value {
            Value::Symbol(byte) => str::from_utf8(std::slice::from_ref(byte)).ok(),
            Value::Text(text) => Some(text),
            Value::Group(_) => None,
        }
    }

    pub(super) fn members(&self) -> &[Self] {
        if let Value::Group(members) = &self.value { members } else { &[] }
    }

    pub(super) fn role(&self) -> Role {
        self.key.as_deref().map_or(Role::Other, Role::of)
    }

    pub(super) fn error(&self, cause: ReadCause) -> ReadError {
        cause.at(self.line, self.column)
    }
}

/// A group that is still open.
struct Frame {
    place: (usize, usize),
    opener: char,
    key: Option<Box<str>>,
    /// Solutions and steps hold no puzzle, and can be far larger than the rest.
    is_ignored: bool,
    members: Vec<Node>,
}

#[derive(Default)]
pub(super) struct ListParser {
    frames: Vec<Frame>,
    /// The key of the next value.
    key: Option<Box<str>>,
    bytes: usize,
    values: usize,
    /// Whether the document began as a line of JSON Lines does.
    is_one_record: bool,
}

/// Whether a document starts in this line, perhaps after `name =`.
pub(super) fn starts(text: &str) -> bool {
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
    })
}

/// `text` from where a document or a comment starts. One parenthesis alone is a call, not a tuple.
fn next_document(text: &str) -> &str {
    let mut starts = text.match_indices(['[', '{', '#', '(']).map(|(at, _)| &text[at..]);
    starts.find(|rest| !rest.starts_with('(') || rest.starts_with("((")).unwrap_or_default()
}

impl ListParser {
    pub(super) fn is_open(&self) -> bool {
        !self.frames.is_empty()
    }

    /// Whether `next` is the next line of JSON Lines, so that this one was cut short.
    pub(super) fn is_cut_off_by(&self, next: &str) -> bool {
        self.is_one_record && next.starts_with("{\"")
    }

    pub(super) fn unclosed(&self) -> Option<ReadError> {
        let Frame { place: (line, column), opener, .. } = self.frames.first()?;
        Some(ReadCause::Unclosed(opener.to_string()).at(*line, *column))
    }

    /// Takes in a line, and passes on each document that ends in it.
    pub(super) fn feed(
        &mut self,
        line: usize,
        text: &str,
        done: &mut dyn FnMut(Node),
    ) -> Result<(), ReadError> {
        self.is_one_record = self.bytes == 0 && text.starts_with("{\"") && !text.ends_with('[');
        self.bytes += text.len() + 1;
        let mut locator = Locator::new(line, text);
        let mut rest = text;
        loop {
            if self.bytes > limits::DOCUMENT_BYTES || self.values > limits::DOCUMENT_VALUES {
                return Err(ReadCause::DocumentTooLarge(limits::DOCUMENT_BYTES).at(line, 1));
            }
            rest = match self.is_open() {
                true => {
                    rest.trim_start_matches(|symbol: char| symbol.is_whitespace() || symbol == ',')
                }
                false => next_document(rest),
            };
            if rest.is_empty() || rest.starts_with('#') || rest.starts_with("//") {
                return Ok(());
            }
            let place = locator.place(rest);
            rest = self.token(rest, place, done).map_err(|cause| cause.at(line, place.1))?;
        }
    }

    /// Takes the token at the start of `text`, and returns what follows it.
    fn token<'a>(
        &mut self,
        text: &'a str,
        place: (usize, usize),
        done: &mut dyn FnMut(Node),
    ) -> Result<&'a str, ReadCause> {
        let mut symbols = text.chars();
        match symbols.next() {
            Some(opener @ ('[' | '{' | '(')) => self.open(opener, place)?,
            Some(closer @ (']' | '}' | ')')) => self.close(closer, done)?,
            Some(':' | '=') => return Err(ReadCause::Malformed),
            _ => {
                let (value, rest) = scalar(text)?;
                if let Some(rest) = rest.trim_start().strip_prefix([':', '=']) {
                    self.key = Some(value.into());
                    return Ok(rest);
                }
                let key = self.key.take();
                self.add(
                    place,
                    key,
                    match value.as_bytes() {
                        &[byte] => Value::Symbol(byte),
                        _ => Value::Text(value.into()),
                    },
                );
                return Ok(rest);
            }
        }
        Ok(symbols.as_str())
    }

    fn open(&mut self, opener: char, place: (usize, usize)) -> Result<(), ReadCause> {
        if self.frames.len() == limits::DEPTH {
            return Err(ReadCause::TooDeep(limits::DEPTH));
        }
        let key = self.key.take();
        let is_ignored = self.frames.last().is_some_and(|parent| parent.is_ignored)
            || key.as_deref().is_some_and(|key| key == "steps" || Role::of(key) == Role::Solution);
        self.frames.push(Frame { place, opener, key, is_ignored, members: Vec::new() });
        Ok(())
    }

    fn close(&mut self, closer: char, done: &mut dyn FnMut(Node)) -> Result<(), ReadCause> {
        let matches = |frame: &mut Frame| {
            matches!((frame.opener, closer), ('[', ']') | ('{', '}') | ('(', ')'))
        };
        let frame = self
            .frames
            .pop_if(matches)
            .filter(|_| self.key.is_none())
            .ok_or(ReadCause::Malformed)?;
        let value = Value::Group(frame.members.into());
        if self.is_open() {
            self.add(frame.place, frame.key, value);
        } else {
            done(Node { line: frame.place.0, column: frame.place.1, key: None, value });
        }
        Ok(())
    }

    fn add(&mut self, (line, column): (usize, usize), key: Option<Box<str>>, value: Value) {
        if let Some(frame) = self.frames.last_mut().filter(|frame| !frame.is_ignored) {
            frame.members.push(Node { line, column, key, value });
            self.values += 1;
        }
    }
}

/// The string, number or name at the start of `text`, and what follows it.
fn scalar(text: &str) -> Result<(std::borrow::Cow<'_, str>, &str), ReadCause> {
    let Some(quote) = text.chars().next().filter(|first| matches!(first, '"' | '\'')) else {
        let ends = |symbol: char| symbol.is_whitespace() || ",:=[]{}()".contains(symbol);
        let (word, rest) = text.split_at(text.find(ends).unwrap_or(text.len()));
        return Ok((word.into(), rest));
    };
    let mut is_escaped = false;
    let closes = |symbol| {
        let closes = symbol == quote && !is_escaped;
        is_escaped = symbol == '\\' && !is_escaped;
        closes
    };
    let (inner, rest) = text[1..].split_once(closes).ok_or(ReadCause::Unclosed(quote.into()))?;
    if !inner.contains('\\') {
        return Ok((inner.into(), rest));
    }
    let unescaped = serde_json::from_str(&format!("\"{}\"", inner.replace("\\'", "'")));
    let unescaped = serde_json::from_str(&text[..inner.len() + 2]).or(unescaped);
    Ok((super::encoding::fold(unescaped.map_or(inner.into(), |text: String| text.into())), rest))
}
