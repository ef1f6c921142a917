//! Hands each line to the reader of its kind, and keeps a document open over its lines.

use super::detect::{self, Kind};
use super::entry::Found;
use super::json::{self, Progress};
use super::markup::{html, xml};
use super::saves::gnome;
use super::text::Text;
use super::{Entry, InputFormat, ReadCause, ReadError, TextLayout, limits};

/// A document that began on an earlier line.
enum Open {
    Json(json::Document),
    Markup { kind: Kind, line: usize, text: String, open_tables: isize },
}

pub(super) struct Scanner {
    stated: Option<InputFormat>,
    open: Option<Open>,
    /// The start of a line that is so long that it comes in pieces.
    pieces: String,
    /// Reads all that is not a document. What documents hold joins its sequence of puzzles.
    pub(super) text: Text,
    has_ended: bool,
}

impl Scanner {
    pub(super) fn new(stated: Option<InputFormat>) -> Self {
        let text = Text::new(stated);
        Self { stated, open: None, pieces: String::new(), text, has_ended: false }
    }

    pub(super) fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// Whether the next line starts afresh, outside any document.
    pub(super) fn is_in_text(&self) -> bool {
        !self.has_ended && self.open.is_none() && self.pieces.is_empty()
    }

    /// Takes in a line, or a piece of a very long one.
    pub(super) fn scan(&mut self, line: usize, piece: &str, ends_line: bool) {
        let is_json = || match &self.open {
            Some(open) => matches!(open, Open::Json(_)),
            None => detect::kind(piece, self.stated) == Kind::Json,
        };
        // Only JSON can be read piece by piece.
        if self.pieces.is_empty() && (ends_line || is_json()) {
            return self.dispatch(line, piece, ends_line);
        }
        self.pieces.push_str(piece);
        if self.pieces.len() > limits::DOCUMENT_BYTES {
            self.abort(ReadCause::DocumentTooLarge(limits::DOCUMENT_BYTES).at(line, 1));
        } else if ends_line {
            let whole = std::mem::take(&mut self.pieces);
            self.dispatch(line, &whole, true);
        }
    }

    pub(super) fn finish(&mut self) {
        self.close();
        self.text.finish();
        self.has_ended = true;
    }

    /// Ends with an error after which nothing can be read.
    pub(super) fn abort(&mut self, error: ReadError) {
        self.text.abort(error);
        self.has_ended = true;
    }

    fn dispatch(&mut self, line: usize, text: &str, ends_line: bool) {
        let starts_anew = match &self.open {
            Some(Open::Json(document)) => document.is_cut_off_by(text),
            Some(Open::Markup { .. }) => text.starts_with("<?xml"),
            None => false,
        };
        if starts_anew {
            self.close();
        }
        match self.open.take() {
            Some(Open::Json(document)) => self.read_json(document, line, text, ends_line),
            Some(Open::Markup { kind, line, text: above, open_tables }) => {
                self.gather(kind, line, above + "\n", open_tables, text);
            }
            None if text.trim().is_empty() || self.text.is_in_record() => {
                self.text.scan(line, text)
            }
            None => self.start(line, text, ends_line),
        }
    }

    fn start(&mut self, line: usize, text: &str, ends_line: bool) {
        self.text.note_line(line);
        match detect::kind(text, self.stated) {
            Kind::Json => self.read_json(json::Document::default(), line, text, ends_line),
            kind @ (Kind::Xml | Kind::HtmlTable) => {
                self.gather(kind, line, String::new(), 0, text.trim_start());
            }
            Kind::GnomeCode => {
                let puzzle = gnome::read_code(text).ok_or(ReadCause::DamagedCode.at(line, 1));
                self.text
                    .insert([puzzle.map(|puzzle| Entry::new(line, puzzle, TextLayout::OneLine))]);
            }
            Kind::Text => self.text.scan(line, text),
        }
    }

    fn read_json(&mut self, mut document: json::Document, line: usize, text: &str, ends: bool) {
        let mut found = Vec::new();
        let progress = document.feed(line, text, ends, &mut found);
        // A line of JSON Lines is a record of its own, even if it is a finished grid.
        if text.starts_with('{') && matches!(progress, Progress::Closed) {
            self.text.start_afresh();
        }
        if !matches!(progress, Progress::NoDocument) {
            self.text.insert(found);
        }
        match progress {
            Progress::NoDocument => self.text.scan(line, text),
            Progress::Open => self.open = Some(Open::Json(document)),
            Progress::Closed => {}
            Progress::Broken(error) => self.abort(error),
        }
    }

    /// Adds a line to a document that is read when it is whole.
    fn gather(&mut self, kind: Kind, line: usize, above: String, open_tables: isize, next: &str) {
        if above.len() + next.len() > limits::DOCUMENT_BYTES {
            return self.abort(ReadCause::DocumentTooLarge(limits::DOCUMENT_BYTES).at(line, 1));
        }
        let open_tables = open_tables + html::tables_opened(next);
        let is_whole = if kind == Kind::Xml { xml::ends(next) } else { open_tables <= 0 };
        self.open = Some(Open::Markup { kind, line, text: above + next, open_tables });
        if is_whole {
            self.close();
        }
    }

    fn close(&mut self) {
        match self.open.take() {
            None => {}
            Some(Open::Json(document)) => self.text.insert(document.unclosed().map(Err)),
            Some(Open::Markup { kind, line, text, .. }) => {
                let mut found: Vec<Found> =
                    if kind == Kind::Xml { xml::read(line, &text) } else { Vec::new() };
                if found.is_empty() {
                    found = html::read(line, &text);
                }
                // A table that is no grid may still have puzzles written in it.
                if found.is_empty() && kind == Kind::HtmlTable {
                    (line..).zip(text.lines()).for_each(|(line, text)| self.text.scan(line, text));
                } else {
                    self.text.insert(found);
                }
            }
        }
    }
}
