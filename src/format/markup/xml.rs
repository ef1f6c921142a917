//! Open Sudoku's and KSudoku's files, and any other XML with puzzles in its attributes or its text.

use xmlparser::{ElementEnd, Token, Tokenizer};

use super::element::Element;
use super::unescape;
use crate::format::entry::{Found, label};
use crate::format::error::{Locator, excerpt};
use crate::format::game::{self, StoredBoard};
use crate::format::names::Role;
use crate::format::saves::{ksudoku, open_sudoku};
use crate::format::{Entry, ReadCause, ReadError, limits, lines};
use crate::puzzle::Position;

/// Attributes past this many are not looked at for a label.
const MOST_LABELS: usize = 32;

pub(crate) fn starts(text: &str) -> bool {
    let starts = ["<?xml", "<opensudoku", "<!DOCTYPE ksudoku", "<ksudoku"];
    starts.iter().any(|start| text.trim_start().starts_with(start))
}

/// Whether `text` is the last line of a document. Any other XML runs to the end of the input.
pub(crate) fn ends(text: &str) -> bool {
    let text = text.trim_end();
    text.ends_with("</opensudoku>") || text.ends_with("</ksudoku>")
}

/// The puzzles of a document that starts on line `first_line`.
pub(crate) fn read(first_line: usize, text: &str) -> Vec<Found> {
    let mut found = Vec::new();
    if let Err(error) = walk(first_line, text, &mut found) {
        found.push(Err(error));
    }
    found
}

fn walk(first_line: usize, text: &str, found: &mut Vec<Found>) -> Result<(), ReadError> {
    let mut locator = Locator::new(first_line, text);
    let mut open: Vec<Element> = Vec::new();
    let mut game = ksudoku::Game::default();
    for token in Tokenizer::from(text) {
        let token = token.map_err(|error| {
            ReadCause::Malformed
                .at(first_line + error.pos().row as usize - 1, error.pos().col as usize)
        })?;
        let place @ (line, column) = locator.place(token.span().as_str());
        let is_full = open.len() == limits::DEPTH;
        let is_ksudoku = open.first().is_some_and(|root| root.name == "ksudoku");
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
            (Token::Text { text } | Token::Cdata { text, .. }, Some(element)) => match is_ksudoku {
                true => game.text(element, &text),
                false => element.read_text(&unescape(&text), found),
            },
            (Token::ElementEnd { end, .. }, Some(element)) => {
                match end {
                    ElementEnd::Close(_, name) if name != element.name => {
                        return Err(ReadCause::Malformed.at(line, column));
                    }
                    ElementEnd::Close(..) if is_ksudoku && element.name == "game" => {
                        found.push(game.close(element));
                    }
                    ElementEnd::Close(..) => {}
                    _ if is_ksudoku => game.open(element),
                    _ => found.extend(element.read_attributes()),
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
    fn read_attributes(&self) -> Option<Found> {
        let boards = self.attributes.iter().filter_map(|(name, value)| self.board(name, value));
        let is_due = self.name == "game"
            && self.attribute("data").or(self.attribute("cells_data")).is_some();
        game::assemble(boards.collect())
            .or_else(|| is_due.then(|| Err(self.error(ReadCause::NoPuzzle))))
    }

    /// An element such as `<current>` continues the game of the element before it.
    fn read_text(&self, text: &str, found: &mut Vec<Found>) {
        let Some(board) = self.board(self.name, text) else { return };
        let continues = |earlier: &mut Found| match (&*earlier, &board.found) {
            (Ok(Entry { position: start, .. }), Ok(later)) if !game::is_begun(start) => {
                let later: &Position = &later.position;
                board.role == Role::Current && game::keeps(start.givens.digits(), &later.board())
            }
            _ => false,
        };
        let start = found.pop_if(continues);
        let start = start.map(|found| StoredBoard { role: Role::Initial, found, ..board });
        found.extend(game::assemble(start.into_iter().chain([board]).collect()));
    }

    fn board<'a>(&self, name: &'a str, value: &str) -> Option<StoredBoard<'a>> {
        let read = match open_sudoku::read(value) {
            Some(game) => game.map(Entry::from),
            None => lines::value(value)?,
        };
        let role = Role::of(name);
        // A collection may say where it is from.
        let is_source = read == Err(ReadCause::Link) && !role.names_puzzle();
        if is_source || matches!(role, Role::Solution | Role::Label) {
            return None;
        }
        let labels = self.attributes.iter().take(MOST_LABELS);
        let labels = labels.filter(|(name, _)| Role::of(name) == Role::Label);
        let label = label(labels.map(|(_, value)| value));
        let found = read.map(|entry| entry.on_line(self.place.0).labelled(label));
        Some(StoredBoard {
            role,
            name,
            place: self.place,
            found: found.map_err(|it| self.error(it)),
        })
    }
}
