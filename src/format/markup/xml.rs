//! Open Sudoku's and KSudoku's files, and any other XML with puzzles in its attributes or its text.

use std::borrow::Cow;

use quick_xml::events::{BytesStart, Event};

use super::element::Element;
use super::ksudoku;
use crate::format::entry::{Found, label};
use crate::format::error::{Locator, excerpt};
use crate::format::game::{self, StoredBoard};
use crate::format::names::Role;
use crate::format::saves::open_sudoku;
use crate::format::{Entry, ReadCause, ReadError, limits, lines};
use crate::puzzle::Position;

/// An element with more attributes is too large. One for each cell would be 81.
const MOST_ATTRIBUTES: usize = 256;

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
    let mut reader = quick_xml::Reader::from_str(text);
    reader.config_mut().allow_dangling_amp = true;
    reader.config_mut().expand_empty_elements = true;
    let mut locator = Locator::new(first_line, text);
    let (mut open, mut content) = (Vec::<Element>::new(), String::new());
    let mut game = ksudoku::Game::default();
    loop {
        let rest = &text[text.floor_char_boundary(reader.buffer_position() as usize)..];
        let place @ (line, column) = locator.place(rest);
        let event = reader.read_event().map_err(|_| ReadCause::Malformed.at(line, column))?;
        let is_ksudoku = open.first().is_some_and(|root| root.name == "ksudoku");
        if let (Event::Start(_) | Event::End(_) | Event::Eof, Some(element)) = (&event, open.last())
        {
            match is_ksudoku {
                true => game.text(element, &content),
                false => element.read_text(&content, found),
            }
            content.clear();
        }
        match event {
            _ if found.len() > limits::XML_PUZZLES => {
                return Err(ReadCause::TooMany(limits::XML_PUZZLES).at(line, column));
            }
            Event::Start(_) if open.len() == limits::DEPTH => {
                return Err(ReadCause::TooDeep(limits::DEPTH).at(line, column));
            }
            Event::Start(tag) => {
                let element = Element::of(&tag, place).map_err(|cause| cause.at(line, column))?;
                match is_ksudoku {
                    true => game.open(&element),
                    false => found.extend(element.read_attributes()),
                }
                open.push(element);
            }
            Event::End(_) => {
                let closed = open.pop().filter(|element| is_ksudoku && element.name == "game");
                found.extend(closed.map(|element| game.close(&element)));
            }
            Event::Text(text) if open.is_empty() && !text.trim().is_empty() => {
                let (line, column) = locator.place(rest.trim_start());
                return Err(ReadCause::Malformed.at(line, column));
            }
            Event::Text(text) => content += &text,
            Event::CData(text) => content += &text,
            Event::GeneralRef(name) => content += &unescaped(&format!("&{};", &*name)),
            Event::Eof => break,
            _ => {}
        }
    }
    open.last().map_or(Ok(()), |element| {
        Err(element.error(ReadCause::Unclosed(format!("<{}>", excerpt(&element.name)))))
    })
}

/// Text with an entity that the document defines for itself stays as it is written.
fn unescaped(text: &str) -> Cow<'_, str> {
    quick_xml::escape::unescape(text).unwrap_or(text.into())
}

impl Element {
    fn of(tag: &BytesStart, place: (usize, usize)) -> Result<Self, ReadCause> {
        let mut attributes = Vec::new();
        for attribute in tag.attributes() {
            let attribute = attribute.map_err(|_| ReadCause::Malformed)?;
            let name = attribute.key.local_name().into_inner();
            attributes.push((name.to_owned(), unescaped(&attribute.value).into_owned()));
            if attributes.len() > MOST_ATTRIBUTES {
                return Err(ReadCause::TooMany(MOST_ATTRIBUTES));
            }
        }
        Ok(Self { name: tag.local_name().into_inner().to_owned(), place, attributes })
    }

    fn read_attributes(&self) -> Option<Found> {
        let boards = self.attributes.iter().filter_map(|(name, value)| self.board(name, value));
        let is_due = self.name == "game"
            && self.attribute("data").or(self.attribute("cells_data")).is_some();
        game::assemble(boards.collect())
            .or_else(|| is_due.then(|| Err(self.error(ReadCause::NoPuzzle))))
    }

    /// An element such as `<current>` continues the game of the element before it.
    fn read_text(&self, text: &str, found: &mut Vec<Found>) {
        let Some(board) = self.board(&self.name, text) else { return };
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
        // A value longer than a line is something else, such as a picture.
        if value.trim().is_empty() || value.len() > limits::LINE_BYTES {
            return None;
        }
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
        let labels = self.attributes.iter().filter(|(name, _)| Role::of(name) == Role::Label);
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
