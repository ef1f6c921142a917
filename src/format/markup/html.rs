//! A grid as an HTML table: nine rows of nine cells, or three by three tables of three by three.
//!
//! HTML lets end tags be left out, so an XML parser would refuse it.

use whydoku_grid::DigitSet;

use super::unescape;
use crate::format::entry::{Found, label};
use crate::format::error::{Locator, excerpt};
use crate::format::slot::{self, Slot};
use crate::format::{Entry, ReadCause, ReadError, TextLayout, limits};

pub(crate) fn starts(text: &str) -> bool {
    tags(text).any(|(tag, _)| is_named(tag, "table"))
}

/// How many more tables `text` opens than it closes.
pub(crate) fn tables_opened(text: &str) -> isize {
    let change = |tag| isize::from(is_named(tag, "table")) - isize::from(is_named(tag, "/table"));
    tags(text).map(|(tag, _)| change(tag)).sum()
}

/// What stands within each pair of angle brackets, and the text after it. Comments are left out.
fn tags(html: &str) -> impl Iterator<Item = (&str, &str)> {
    let mut rest = html.find('<').map_or("", |at| &html[at..]);
    std::iter::from_fn(move || {
        let inner = rest.strip_prefix('<')?;
        let end = if inner.starts_with("!--") { "-->" } else { ">" };
        let (tag, after) = inner.split_once(end).unwrap_or((inner, ""));
        let text;
        (text, rest) = after.split_at(after.find('<').unwrap_or(after.len()));
        Some((tag, text))
    })
}

fn name(tag: &str) -> &str {
    tag.split(char::is_whitespace).next().unwrap_or_default()
}

fn is_named(tag: &str, wanted: &str) -> bool {
    name(tag).eq_ignore_ascii_case(wanted)
}

/// The value of an attribute, as far as its first space. One without a value has an empty one.
fn attribute<'a>(tag: &'a str, wanted: &str) -> Option<&'a str> {
    tag.split_whitespace().skip(1).find_map(|word| {
        let (name, value) = word.split_once('=').unwrap_or((word, ""));
        let is_wanted = name.trim_end_matches('/').eq_ignore_ascii_case(wanted);
        is_wanted.then(|| value.trim_matches(['"', '\'', '/']))
    })
}

#[derive(Default)]
struct TableCell {
    place: (usize, usize),
    text: String,
    /// Whether the text is in an input field that the player may change.
    is_typed: bool,
    /// The table within it, if that is three by three: a box, or the marks of one cell.
    inner: Vec<TableCell>,
}

#[derive(Default)]
struct Table {
    place: (usize, usize),
    caption: String,
    rows: Vec<Vec<TableCell>>,
    is_in_cell: bool,
}

/// The grids among the tables of `html`, which starts on line `first_line`.
pub(crate) fn read(first_line: usize, html: &str) -> Vec<Found> {
    let mut locator = Locator::new(first_line, html);
    let (mut open, mut found) = (Vec::<Table>::new(), Vec::new());
    for (tag, text) in tags(html) {
        let place = locator.place(tag);
        if is_named(tag, "table") {
            if open.len() == limits::DEPTH {
                found.push(Err(ReadCause::TooDeep(limits::DEPTH).at(place.0, place.1)));
                return found;
            }
            open.push(Table { place, ..Table::default() });
        } else if is_named(tag, "/table") {
            close(&mut open, &mut found);
        } else if let Some(table) = open.last_mut() {
            table.add(tag, text, place);
        }
    }
    while !open.is_empty() {
        close(&mut open, &mut found);
    }
    found
}

fn close(open: &mut Vec<Table>, found: &mut Vec<Found>) {
    let Some(mut table) = open.pop() else { return };
    table.rows.retain(|row| !row.is_empty());
    if !table.rows.iter().map(Vec::len).eq([3, 3, 3]) {
        return found.extend(table.grid());
    }
    let cells: Vec<TableCell> = std::mem::take(&mut table.rows).into_iter().flatten().collect();
    if cells.iter().all(|cell| cell.inner.len() == 9) {
        table.rows = (0..9).map(|_| Vec::new()).collect();
        for (block, outer) in cells.into_iter().enumerate() {
            for (index, cell) in outer.inner.into_iter().enumerate() {
                table.rows[block / 3 * 3 + index / 3].push(cell);
            }
        }
        found.extend(table.grid());
    } else if let Some(outer) = open.last_mut().and_then(Table::last_cell) {
        outer.inner = cells;
    }
}

impl Table {
    fn last_cell(&mut self) -> Option<&mut TableCell> {
        self.rows.last_mut()?.last_mut().filter(|_| self.is_in_cell)
    }

    fn add(&mut self, tag: &str, text: &str, place: (usize, usize)) {
        match name(tag).to_ascii_lowercase().as_str() {
            "tr" => {
                self.rows.push(Vec::new());
                self.is_in_cell = false;
            }
            "td" => {
                self.is_in_cell = true;
                if let Some(row) = self.rows.last_mut() {
                    row.push(TableCell { place, ..TableCell::default() });
                }
            }
            // Headings name the rows and columns.
            "th" | "/td" | "/tr" => self.is_in_cell = false,
            "caption" => self.caption = unescape(text),
            _ => {}
        }
        let Some(cell) = self.last_cell() else { return };
        if is_named(tag, "input") && attribute(tag, "type") != Some("hidden") {
            cell.text += attribute(tag, "value").unwrap_or_default();
            cell.is_typed = attribute(tag, "readonly").or(attribute(tag, "disabled")).is_none();
        }
        cell.text += &unescape(text);
    }

    /// Nothing, if the table does not even resemble a grid.
    fn grid(&self) -> Option<Found> {
        let cells = || self.rows.iter().flatten();
        let (height, (line, column)) = (self.rows.len(), self.place);
        // A table of data has words or longer numbers in a tenth of its cells or more.
        let is_mostly_cells =
            cells().filter(|cell| cell.slot().is_err()).count() * 10 < height * height;
        if !is_mostly_cells || cells().all(|cell| cell.slot() == Ok(Slot::Empty)) {
            return None;
        }
        if slot::OTHER_SIDES.contains(&height) && self.rows.iter().all(|row| row.len() == height) {
            return Some(Err(ReadCause::OtherSize(height).at(line, column)));
        }
        if self.rows.iter().filter(|row| row.len() == 9).count() < slot::TELLING_ROWS {
            return None;
        }
        if let Some(row) = self.rows.iter().find(|row| row.len() != 9) {
            return Some(Err(row[0].error(ReadCause::RowLength(row.len()))));
        }
        if height != 9 {
            return Some(Err(ReadCause::RowCount(height).at(line, column)));
        }
        let slots: Result<Vec<Slot>, ReadError> = cells().map(TableCell::slot).collect();
        // Where marks are little tables, or digits are fields of a form, a digit is no mark.
        let tells_apart = cells().any(|cell| !cell.inner.is_empty() || cell.is_typed);
        let entry = |slots| {
            let mut position = slot::position_with_givens(slots);
            position.givens_known |= tells_apart;
            Entry::new(line, position, TextLayout::Grid)
        };
        Some(slots.map(|slots| entry(slots).labelled(label([&self.caption]))))
    }
}

impl TableCell {
    fn error(&self, cause: ReadCause) -> ReadError {
        cause.at(self.place.0, self.place.1)
    }

    fn slot(&self) -> Result<Slot, ReadError> {
        let texts = std::iter::once(self).chain(&self.inner).map(|cell| &cell.text);
        let text: String = texts.flat_map(|text| text.split_whitespace()).collect();
        match slot::word(&text) {
            _ if text.is_empty() => Ok(Slot::Empty),
            Some(Slot::Digit(digit)) if !self.inner.is_empty() => {
                Ok(Slot::Marks(DigitSet::of(digit)))
            }
            Some(Slot::Digit(digit)) if self.is_typed => Ok(Slot::Placed(digit)),
            Some(slot) if !text.contains(char::is_alphabetic) || slot == Slot::Empty => Ok(slot),
            _ => Err(self.error(ReadCause::NotACell(excerpt(&text)))),
        }
    }
}
