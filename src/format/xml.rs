//! OpenSudoku collections, and any other XML with puzzles in its attributes or its text.

use xmlparser::{ElementEnd, Token, Tokenizer};

use super::entry::{Found, label};
use super::error::{Locator, excerpt};
use super::names::Role;
use super::slot::{self, Slot};
use super::{Entry, Layout, ReadCause, ReadError, limits, line};
use crate::grid::Position;

pub(super) fn starts(text: &str) -> bool {
    let text = text.trim_start();
    text.starts_with("<?xml") || text.starts_with("<opensudoku")
}

/// An open element.
struct Element<'a> {
    name: &'a str,
    place: (usize, usize),
    attributes: Vec<(&'a str, String)>,
}

/// The puzzles of a document that starts on line `first_line`.
pub(super) fn read(first_line: usize, text: &str) -> Vec<Found> {
    let mut found = Vec::new();
    if let Err(error) = walk(first_line, text, &mut found) {
        found.push(Err(error));
    }
    found
}

fn walk(first_line: usize, text: &str, found: &mut Vec<Found>) -> Result<(), ReadError> {
    let mut locator = Locator::new(first_line, text);
    let mut open: Vec<Element> = Vec::new();
    for token in Tokenizer::from(text) {
        let token = token.map_err(|error| {
            ReadCause::Malformed
                .at(first_line + error.pos().row as usize - 1, error.pos().col as usize)
        })?;
        let place @ (line, column) = locator.place(token.span().as_str());
        let is_full = open.len() == limits::DEPTH;
        match (token, open.last_mut()) {
            (Token::ElementStart { .. }, _) if is_full => {
                return Err(ReadCause::TooDeep(limits::DEPTH).at(line, column));
            }
            (Token::ElementStart { local, .. }, _) => {
                open.push(Element { name: local.as_str(), place, attributes: Vec::new() });
            }
            (Token::Attribute { local, value, .. }, Some(element)) => {
                element.attributes.push((local.as_str(), unescape(&value)));
            }
            (Token::Text { text } | Token::Cdata { text, .. }, Some(element)) => {
                found.extend(element.puzzle(element.name, &unescape(&text)));
            }
            (Token::ElementEnd { end, .. }, Some(element)) => {
                match end {
                    ElementEnd::Close(_, name) if name != element.name => {
                        return Err(ReadCause::Malformed.at(line, column));
                    }
                    ElementEnd::Close(..) => {}
                    ElementEnd::Open | ElementEnd::Empty => found.extend(element.own_puzzle()),
                }
                if end != ElementEnd::Open {
                    open.pop();
                }
            }
            _ => {}
        }
    }
    open.last().map_or(Ok(()), |element| {
        Err(element.error(ReadCause::Unclosed(format!("<{}>", excerpt(element.name)))))
    })
}

impl Element<'_> {
    fn own_puzzle(&self) -> Option<Found> {
        let found = self.attributes.iter().find_map(|(name, value)| self.puzzle(name, value));
        let is_due = self.name == "game" && self.attributes.iter().any(|(name, _)| *name == "data");
        found.or_else(|| is_due.then(|| Err(self.error(ReadCause::NoPuzzle))))
    }

    fn puzzle(&self, name: &str, value: &str) -> Option<Found> {
        let position = saved_game(value)
            .map(Ok)
            .or_else(|| line::value(value))
            .filter(|_| !matches!(Role::of(name), Role::Solution | Role::Label))?;
        let labels =
            self.attributes.iter().take(32).filter(|(name, _)| Role::of(name) == Role::Label);
        let label = label(labels.map(|(_, value)| value));
        let entry = |position| Entry::new(self.place.0, position, Layout::OneLine).labelled(label);
        Some(position.map(entry).map_err(|fault| self.error(fault.cause)))
    }

    fn error(&self, cause: ReadCause) -> ReadError {
        cause.at(self.place.0, self.place.1)
    }
}

/// The digits of a game that OpenSudoku has exported: after a version, each cell has its digit,
/// its notes and whether the player may change it.
fn saved_game(data: &str) -> Option<Position> {
    let (_, cells) = data.strip_prefix("version: ")?.split_once(char::is_whitespace)?;
    let fields: Vec<&str> = cells.trim().split_terminator('|').collect();
    let width = [3, 4].into_iter().find(|width| fields.len() == 81 * width)?;
    let cell = |fields: &[&str]| match (slot::word(fields[0])?, fields[width - 1]) {
        (Slot::Digit(digit), "1") => Some(Slot::Placed(digit)),
        (written @ (Slot::Digit(_) | Slot::Empty), "0" | "1") => Some(written),
        _ => None,
    };
    fields.chunks(width).map(cell).collect::<Option<Vec<_>>>().map(slot::position)
}

/// Replaces references to characters. Entities that a document defines for itself stay as written.
fn unescape(text: &str) -> String {
    let mut parts = text.split('&');
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let known = part.split_once(';').and_then(|(name, rest)| Some((character(name)?, rest)));
        let (symbol, rest) = known.unwrap_or(('&', part));
        plain.push(symbol);
        plain.push_str(rest);
    }
    plain
}

fn character(name: &str) -> Option<char> {
    match name {
        "amp" => Some('&'),
        "lt" => Some('<'),
        "gt" => Some('>'),
        "quot" => Some('"'),
        "apos" => Some('\''),
        _ => {
            let number = name.strip_prefix('#')?;
            let (digits, radix) = number.strip_prefix('x').map_or((number, 10), |hex| (hex, 16));
            char::from_u32(u32::from_str_radix(digits, radix).ok()?)
        }
    }
}
