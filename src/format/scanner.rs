//! Decides what each line is, and hands it on.

use super::block::{Block, Outcome};
use super::entry::Found;
use super::error::Locator;
use super::list::ListParser;
use super::notes::{self, Above, Notes};
use super::row::{self, Kind, Row};
use super::saved::Section;
use super::sequence::Sequence;
use super::table::{self, Table};
use super::{Entry, Layout, ReadCause, ReadError, limits, line, link, list, record, slot, xml};
use crate::grid::Puzzle;

/// Something that began on an earlier line and takes in the lines after it.
enum Open {
    List(ListParser),
    Xml {
        line: usize,
        text: String,
    },
    /// A record with a line break inside a quoted field.
    Record {
        line: usize,
        text: String,
    },
}

#[derive(Default)]
pub(super) struct Scanner {
    sequence: Sequence,
    open: Option<Open>,
    block: Block,
    /// The title that stood above the block.
    block_title: Option<String>,
    /// Whether the block stands where only a puzzle can be meant.
    block_is_due: bool,
    table: Option<Table>,
    notes: Notes,
    first_line: Option<usize>,
    has_ended: bool,
}

impl Scanner {
    pub(super) fn take(&mut self) -> Option<Found> {
        self.sequence.take()
    }

    pub(super) fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// Whether a plain line would mean nothing but its puzzle.
    pub(super) fn is_idle(&self) -> bool {
        self.first_line.is_some()
            && !self.has_ended
            && self.open.is_none()
            && self.block.is_empty()
            && self.notes.is_empty()
            && !self.sequence.is_in_saved_game()
    }

    /// A plain line is next. True if every puzzle before it has been taken.
    pub(super) fn make_way(&mut self) -> bool {
        self.sequence.release()
    }

    /// Takes note of plain lines that were read without the scanner.
    pub(super) fn bypassed(&mut self, puzzles: &[Puzzle]) {
        if !puzzles.is_empty() {
            self.sequence.count(puzzles);
            self.notes.take_title(Above::OneLine);
            self.table = None;
        }
    }

    pub(super) fn scan(&mut self, line: usize, text: &str) {
        match self.open.take() {
            Some(open) => self.go_on(open, line, text),
            None if text.trim().is_empty() => self.gap(),
            None => {
                self.first_line.get_or_insert(line);
                if !self.open_document(line, text) {
                    self.scan_text(line, text);
                }
            }
        }
    }

    pub(super) fn finish(&mut self) {
        if let Some(open) = self.open.take() {
            self.close(open);
        }
        self.gap();
        self.end_block();
        self.sequence.finish(self.first_line);
        self.has_ended = true;
    }

    /// Ends with an error after which nothing can be read.
    pub(super) fn abort(&mut self, error: ReadError) {
        self.gap();
        // The colours of a saved game are passed over, faults and all, but this must not be.
        self.sequence.enter(Section::Puzzle);
        self.sequence.push(Err(error));
        self.has_ended = true;
    }

    fn open_document(&mut self, line: usize, text: &str) -> bool {
        if xml::starts(text) {
            self.end_block();
            self.open = Some(Open::Xml { line, text: text.trim_start().to_owned() });
            return true;
        }
        notes::comment(text).is_none()
            && list::starts(text)
            && self.scan_list(ListParser::default(), line, text, true)
    }

    /// False if the line, taken as a whole document, turns out to be something else.
    fn scan_list(
        &mut self,
        mut parser: ListParser,
        line: usize,
        text: &str,
        is_first: bool,
    ) -> bool {
        let mut found = Vec::new();
        let result =
            parser.feed(line, text, &mut |root| record::read(&root, !is_first, &mut found));
        if is_first && result.is_ok() && found.is_empty() && !parser.is_open() {
            return false;
        }
        self.end_block();
        self.notes.take_title(Above::Nothing);
        found.into_iter().for_each(|found| self.sequence.push(found));
        match result {
            Ok(()) => self.open = parser.is_open().then_some(Open::List(parser)),
            Err(error)
                if is_first
                    && matches!(error.cause, ReadCause::Malformed | ReadCause::Unclosed(_)) =>
            {
                self.sequence.push(Err(error));
            }
            Err(error) => self.abort(error),
        }
        true
    }

    fn go_on(&mut self, open: Open, line: usize, next: &str) {
        let starts_anew = match &open {
            Open::List(parser) => parser.is_cut_off_by(next),
            Open::Xml { .. } => next.starts_with("<?xml"),
            Open::Record { line: first, .. } => line - first > limits::FIELD_LINES,
        };
        match open {
            _ if starts_anew => {
                self.close(open);
                self.scan(line, next);
            }
            Open::List(parser) => _ = self.scan_list(parser, line, next, false),
            Open::Xml { line, text } | Open::Record { line, text }
                if text.len() + next.len() > limits::DOCUMENT_BYTES =>
            {
                self.abort(ReadCause::DocumentTooLarge(limits::DOCUMENT_BYTES).at(line, 1));
            }
            Open::Xml { line, text } => {
                self.open = Some(Open::Xml { line, text: text + "\n" + next })
            }
            Open::Record { line, text } => self.scan_text(line, &(text + " " + next)),
        }
    }

    fn close(&mut self, open: Open) {
        let found = match open {
            Open::List(parser) => parser.unclosed().map(Err).into_iter().collect(),
            Open::Xml { line, text } => xml::read(line, &text),
            Open::Record { line, .. } => vec![Err(ReadCause::Unclosed("\"".into()).at(line, 1))],
        };
        found.into_iter().for_each(|found| self.sequence.push(found));
    }

    fn scan_text(&mut self, line: usize, text: &str) {
        if text.len() > limits::LINE_BYTES {
            let error = ReadCause::LineTooLong(limits::LINE_BYTES).at(line, 1);
            return self.one_line(vec![Err(error)]);
        }
        if self.table.as_ref().is_some_and(|table| table.is_unfinished(text)) {
            self.open = Some(Open::Record { line, text: text.to_owned() });
            return;
        }
        let hits = line::hits(text);
        match (notes::comment(text), hits.first()) {
            (Some(comment), Some(hit)) if !notes::is_tag(comment) => {
                self.sequence
                    .doubt(Locator::new(line, text).error(ReadCause::CommentedOut.on(hit.text)));
            }
            (_, Some(hit)) => match row::places(line, hit.text).filter(|_| hit.text == text.trim())
            {
                Some(row) => self.row(row),
                None => {
                    let found = table::read(&mut self.table, line, text, hits);
                    self.one_line(found);
                }
            },
            // A comment may stand between the rows of a grid, and so may a row that starts `#579`.
            (Some(_), None) if self.block.is_open() => {
                if let Some(row) = row::read(line, text)
                    .filter(|row| row.slots.len() == 9 && row.kind == Kind::Sure)
                {
                    self.row(row);
                }
            }
            (Some(_), None) => self.note(line, text),
            (None, None) => self.scan_without_puzzle(line, text),
        }
    }

    fn scan_without_puzzle(&mut self, line: usize, text: &str) {
        if let Some(section) = Section::from_heading(text) {
            self.end_block();
            return self.sequence.enter(section);
        }
        let row = row::read(line, text);
        let is_grid = row.as_ref().is_some_and(|row| row.is_whole() || row.filler == Some(' '));
        let record = self.table.as_ref().filter(|_| !is_grid);
        if let Some(found) = record.and_then(|table| table.read_without_hits(line, text)) {
            return self.one_line(vec![found]);
        }
        let is_count = self.count(line, text);
        match row {
            // Within a grid, a long run of dots is a rule between its bands.
            Some(row)
                if self.block.is_open()
                    && row.slots.len() > 10
                    && !row.is_whole()
                    && !row.has_digits() => {}
            Some(row) if row.slots.len() == 81 && row.kind != Kind::Blank => {
                let label = table::remainder(text, [&text[row.range]].into_iter());
                let entry = Entry::new(line, slot::position(row.slots), Layout::OneLine);
                self.one_line(vec![row.error.map_or(Ok(entry.labelled(label)), Err)]);
            }
            Some(row)
                if row.slots.len() > 3 && !row::is_date(text)
                    || self.block.is_open() && row.kind == Kind::Sure =>
            {
                self.row(row)
            }
            _ if is_count || row::is_rule(text) => {}
            _ => self.prose(line, text),
        }
    }

    /// A number on the first line counts the puzzles, unless later numbers show it to be a title.
    fn count(&mut self, line: usize, text: &str) -> bool {
        let digits = text.trim().trim_end_matches([',', ';']);
        let is_number =
            digits.len() < 8 && digits.starts_with(|first| ('1'..='9').contains(&first));
        let Some(count) = digits.parse().ok().filter(|_| is_number && !self.block.is_open()) else {
            return false;
        };
        let is_first = self.first_line == Some(line);
        // In a sheet, a number and eight empty fields are a row.
        if !is_first && !self.block.is_empty() && text.trim().len() >= digits.len() + 8 {
            return false;
        }
        if !is_first {
            self.end_block();
        }
        self.sequence.state_count(is_first.then_some((line, count)));
        is_first
    }

    fn prose(&mut self, line: usize, text: &str) {
        if let Some(word) = text.split_whitespace().find(|word| link::is_link(word)) {
            self.sequence.doubt(Locator::new(line, text).error(ReadCause::Link.on(word)));
        }
        self.note(line, text);
        if let Some(table) = Table::from_header(text) {
            self.table = Some(table);
            self.notes.forget();
        }
    }

    fn note(&mut self, line: usize, text: &str) {
        self.end_block();
        self.notes.push(line, text);
    }

    fn one_line(&mut self, mut found: Vec<Found>) {
        self.end_block();
        self.notes.take_intruders().into_iter().for_each(|error| self.sequence.push(Err(error)));
        let title = self.notes.take_title(Above::OneLine);
        if let Some(Ok(first)) = found.first_mut() {
            first.label = first.label.take().or(title);
        }
        found.into_iter().for_each(|found| self.sequence.push(found));
    }

    fn row(&mut self, row: Row) {
        if self.block.is_empty() {
            self.block_is_due =
                self.notes.expects_puzzle() && self.notes.is_empty() && row.kind == Kind::Sure;
        }
        // An empty row of a table, or a rule, leaves the notes to the puzzle that follows.
        if row.kind != Kind::Blank {
            self.block_title = self.notes.take_title(Above::Grid).or(self.block_title.take());
        }
        let outcomes = self.block.push(row);
        self.settle(outcomes);
    }

    fn gap(&mut self) {
        let outcomes = self.block.gap();
        self.settle(outcomes);
        self.sequence.caption(self.notes.gap());
    }

    fn end_block(&mut self) {
        if !self.block.is_empty() {
            let outcomes = self.block.end();
            self.settle(outcomes);
            self.block_title = None;
        }
    }

    fn settle(&mut self, outcomes: Vec<Outcome>) {
        for outcome in outcomes {
            match outcome {
                Outcome::Found(found) => {
                    let title = self.block_title.take();
                    self.sequence.push(found.map(|entry| entry.labelled(title)));
                }
                Outcome::Stray(error) if self.block_is_due => self.sequence.push(Err(error)),
                Outcome::Stray(error) => self.sequence.doubt(error),
            }
        }
    }
}
