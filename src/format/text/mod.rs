//! Free text, as in a collection or a forum post. Each line holds whole puzzles, is a row of a
//! grid, belongs to a saved game, or is a note.

pub(crate) mod notes;
mod shortcut;

use notes::Notes;
use serde::de::IgnoredAny;

use super::entry::Found;
use super::error::Locator;
use super::grids::block::{Block, BlockOutcome};
use super::grids::row::{self, Kind, Row};
use super::lines::table::{self, Table};
use super::lines::{self, Hit};
use super::saves::sadman::Section;
use super::saves::simple_sudoku::{self, SavedMove};
use super::sequence::Sequence;
use super::{Entry, InputFormat, ReadCause, ReadError, TextLayout, limits, links, slot};

/// A line of fewer cells is a number, a rating or a word, unless it stands within a grid.
const SHORTEST_ROW: usize = 4;
/// Three boxes side by side, or nine cells of three candidates.
const LONGEST_ROW: usize = 27;
/// A number of more digits is a row of a grid with a slip in it, and no count of puzzles.
const LONGEST_COUNT: usize = 7;

#[derive(Default)]
pub(super) struct Text {
    stated: Option<InputFormat>,
    sequence: Sequence,
    block: Block,
    /// The title that stood above the block.
    block_title: Option<String>,
    /// Whether the block stands where only a puzzle can be meant.
    block_is_due: bool,
    table: Option<Table>,
    /// A record with a line break inside a quoted field, and the line on which it began.
    record: Option<(usize, String)>,
    notes: Notes,
    first_line: Option<usize>,
}

impl Text {
    pub(super) fn new(stated: Option<InputFormat>) -> Self {
        Self { stated, ..Self::default() }
    }

    pub(super) fn take(&mut self) -> Option<Found> {
        self.sequence.take()
    }

    /// Takes note of a line that is not blank, whoever reads it.
    pub(super) fn note_line(&mut self, line: usize) {
        self.first_line.get_or_insert(line);
    }

    pub(super) fn is_in_record(&self) -> bool {
        self.record.is_some()
    }

    /// Adds what another reader found at this place.
    pub(super) fn insert(&mut self, found: impl IntoIterator<Item = Found>) {
        self.end_block();
        self.notes.take_title(None);
        found.into_iter().for_each(|found| self.sequence.push(found));
    }

    /// What comes next has nothing to do with the puzzle before.
    pub(super) fn start_afresh(&mut self) {
        self.end_block();
        self.sequence.start_afresh();
    }

    #[cfg(feature = "cli")]
    pub(super) fn pause(&mut self) {
        self.sequence.pause();
    }

    pub(super) fn scan(&mut self, line: usize, text: &str) {
        match self.record.take() {
            Some((first, above)) if line - first <= limits::FIELD_LINES => {
                return self.scan_written(first, &(above + " " + text));
            }
            Some((first, _)) => self.unclosed_record(first),
            None => {}
        }
        if text.trim().is_empty() { self.gap() } else { self.scan_written(line, text) }
    }

    pub(super) fn finish(&mut self) {
        if let Some((first, _)) = self.record.take() {
            self.unclosed_record(first);
        }
        self.gap();
        self.end_block();
        self.sequence.finish(self.first_line, self.stated);
    }

    pub(super) fn abort(&mut self, error: ReadError) {
        self.gap();
        // The colours of a saved game are passed over, faults and all, but this must not be.
        self.sequence.enter(Section::Puzzle);
        self.sequence.push(Err(error));
    }

    fn unclosed_record(&mut self, line: usize) {
        self.sequence.push(Err(ReadCause::Unclosed("\"".into()).at(line, 1)));
    }

    fn scan_written(&mut self, line: usize, text: &str) {
        if text.len() > limits::LINE_BYTES {
            let error = ReadCause::LineTooLong(limits::LINE_BYTES).at(line, 1);
            return self.one_line(vec![Err(error)]);
        }
        if self.table.as_ref().is_some_and(|table| table.is_unfinished(text)) {
            self.record = Some((line, text.to_owned()));
            return;
        }
        let text = &*slot::with_dots_for_question_marks(text);
        let mut hits = lines::hits(text);
        let comment = notes::comment(text);
        // In a comment, a link that cannot be followed only says where the puzzle is from.
        hits.retain(|hit| comment.is_none() || !hit.needs_network());
        let is_row = |hit: &Hit| row::places(line, hit.text).is_some();
        match self.stated {
            None | Some(InputFormat::Csv) => {}
            Some(InputFormat::Grid) if hits.iter().all(is_row) => {}
            Some(InputFormat::Line) if comment.is_some() => {}
            Some(InputFormat::Line) => return self.stated_line(line, text, hits),
            Some(InputFormat::Link) => return self.stated_links(line, text, hits),
            Some(InputFormat::Json) if is_json_group(text) => {
                return self.one_line(vec![Err(ReadCause::NotAsStated.at(line, 1))]);
            }
            Some(_) => return,
        }
        match (comment, hits.first()) {
            (Some(comment), Some(hit)) if !notes::is_tag(comment) => {
                let fault = ReadCause::CommentedOut.on(hit.text);
                self.sequence.doubt(Locator::new(line, text).error(fault));
            }
            (_, Some(hit)) => match row::places(line, hit.text) {
                Some(row) if hit.text == text.trim() => self.row(row),
                _ => self.puzzles(line, text, hits),
            },
            // A comment may stand between the rows of a grid, and so may a row that starts `#579`.
            (Some(_), None) if self.block.is_open() => {
                let is_row = |row: &Row| row.slots.len() == 9 && row.kind == Kind::Sure;
                row::read(line, text).filter(is_row).into_iter().for_each(|row| self.row(row));
            }
            (Some(_), None) => self.note(line, text),
            (None, None) => self.scan_without_puzzle(line, text),
        }
    }

    fn stated_line<'a>(&mut self, line: usize, text: &'a str, hits: Vec<Hit<'a>>) {
        if !hits.is_empty() {
            return self.puzzles(line, text, hits);
        }
        let found = match row::read(line, text) {
            Some(row) if row.slots.len() == 81 => spread_puzzle(text, row),
            Some(row) => Err(ReadCause::CellCount(row.slots.len()).at(line, 1)),
            None => Err(ReadCause::NotAsStated.at(line, 1)),
        };
        self.one_line(vec![found]);
    }

    fn stated_links<'a>(&mut self, line: usize, text: &'a str, mut hits: Vec<Hit<'a>>) {
        hits.retain(|hit| links::is_link(hit.text));
        if !hits.is_empty() {
            self.puzzles(line, text, hits);
        }
    }

    fn puzzles<'a>(&mut self, line: usize, text: &'a str, hits: Vec<Hit<'a>>) {
        let found = table::read(&mut self.table, line, text, hits);
        self.one_line(found);
    }

    fn scan_without_puzzle(&mut self, line: usize, text: &str) {
        if let Some(section) = Section::from_heading(text) {
            self.end_block();
            return self.sequence.enter(section);
        }
        if let Some(played) = SavedMove::read(text).filter(|_| self.notes.is_empty()) {
            self.end_block();
            if self.sequence.play(line, played) {
                return;
            }
        }
        if simple_sudoku::is_frame(text) {
            self.sequence.note_simple_sudoku();
        }
        let row = row::read(line, text);
        let is_grid = row.as_ref().is_some_and(|row| row.is_whole() || row.filler == Some(' '));
        let record = self.table.as_ref().filter(|_| !is_grid);
        if let Some(found) = record.and_then(|table| table.read_without_hits(line, text)) {
            return self.one_line(vec![found]);
        }
        let is_count = self.count(line, text);
        let is_in_grid = self.block.is_open();
        match row {
            Some(row) if is_in_grid && row.is_dotted_rule() => {}
            Some(row)
                if row.slots.len() == 81
                    && row.kind != Kind::Blank
                    && self.stated != Some(InputFormat::Grid) =>
            {
                self.one_line(vec![spread_puzzle(text, row)]);
            }
            Some(row) if row.slots.len() > LONGEST_ROW && is_json_group(text) => {
                self.one_line(vec![Err(ReadCause::CellCount(row.slots.len()).at(line, 1))]);
            }
            Some(row) if row.slots.len() >= SHORTEST_ROW && !row::is_date(text) => self.row(row),
            Some(row) if is_in_grid && row.kind == Kind::Sure => self.row(row),
            _ if is_json_group(text) => self.one_line(vec![Err(ReadCause::NoPuzzle.at(line, 1))]),
            _ if is_count || row::is_rule(text) => {}
            _ => self.prose(line, text),
        }
    }

    /// A number on the first line counts the puzzles, unless later numbers show it to be a title.
    fn count(&mut self, line: usize, text: &str) -> bool {
        let digits = text.trim().trim_end_matches([',', ';']);
        let is_number = digits.len() <= LONGEST_COUNT
            && digits.starts_with(|first| ('1'..='9').contains(&first));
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
        if let Some(word) = text.split_whitespace().find(|word| links::is_link(word)) {
            self.sequence.doubt(Locator::new(line, text).error(ReadCause::Link.on(word)));
        }
        self.note(line, text);
        let table = Table::from_header(text).filter(|_| self.stated != Some(InputFormat::Grid));
        if table.is_some() {
            self.table = table;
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
        if let Some(error) = self.notes.stated_rule() {
            found = vec![Err(error)];
        }
        let title = self.notes.take_title(Some(TextLayout::OneLine));
        if let Some(Ok(first)) = found.first_mut() {
            first.label = first.label.take().or(title);
        }
        found.into_iter().for_each(|found| self.sequence.push(found));
    }

    fn row(&mut self, mut row: Row) {
        if self.block.is_empty() {
            self.block_is_due =
                self.notes.expects_puzzle() && self.notes.is_empty() && row.kind == Kind::Sure;
        }
        // An empty row of a table, or a rule, leaves the notes to the puzzle that follows.
        if row.kind != Kind::Blank {
            row.error = self.notes.stated_rule().or(row.error);
            self.block_title =
                self.notes.take_title(Some(TextLayout::Grid)).or(self.block_title.take());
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

    fn settle(&mut self, outcomes: Vec<BlockOutcome>) {
        for outcome in outcomes {
            match outcome {
                BlockOutcome::Found(found) => {
                    let title = self.block_title.take();
                    self.sequence.push(found.map(|entry| entry.labelled(title)));
                }
                BlockOutcome::Stray(error) if self.block_is_due => self.sequence.push(Err(error)),
                BlockOutcome::Stray(error) => self.sequence.doubt(error),
            }
        }
    }
}

/// Whether the line is a whole list or object of JSON, to which no later line can add. `[1]` is
/// more likely a title or a footnote.
fn is_json_group(text: &str) -> bool {
    text.starts_with(['[', '{'])
        && serde_json::from_str::<IgnoredAny>(text).is_ok()
        && serde_json::from_str::<[u32; 1]>(text).is_err()
}

/// A puzzle whose 81 cells stand on one line, with spaces or borders between them.
fn spread_puzzle(text: &str, row: Row) -> Found {
    let position = row::position(&[&row], row.slots.clone());
    let label = table::remainder(text, [&text[row.range]].into_iter());
    let entry = Entry::new(row.line, position, TextLayout::OneLine);
    row.error.map_or(Ok(entry.labelled(label)), Err)
}
