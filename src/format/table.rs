//! Lines that hold a puzzle and something else: an id, a rating, a solution. Where a delimiter
//! parts them they are records, and a header or the records above say which field is the puzzle.

use std::borrow::Cow;

use super::entry::{Found, label};
use super::error::{Fault, Locator, offset_of};
use super::line::{self, Hit};
use super::names::Role;
use super::{Entry, Layout, ReadCause, inert, row, slot};

const DELIMITERS: [char; 4] = ['|', ',', ';', '\t'];

pub(super) struct Table {
    delimiter: char,
    /// One for each column, if there was a header.
    roles: Vec<Role>,
    width: usize,
    /// The column in which a puzzle is due.
    column: Option<usize>,
}

impl Table {
    /// Reads `text` as the names of columns.
    pub(super) fn from_header(text: &str) -> Option<Self> {
        let count = |delimiter: &char| fields(text, *delimiter).len();
        let delimiter = DELIMITERS.into_iter().max_by_key(count)?;
        let names = fields(text, delimiter);
        let roles: Vec<Role> = names.iter().map(|name| Role::of(name)).collect();
        let is_sentence = text.trim_end().ends_with(['?', '!', ':'])
            || names.iter().any(|name| name.split_whitespace().nth(5).is_some());
        let is_header = names.iter().filter(|name| !unquoted(name).is_empty()).count() > 1
            && roles.iter().any(|&role| role != Role::Other);
        let column = roles.iter().position(|&role| role == Role::Givens);
        (is_header && !is_sentence).then_some(Self { delimiter, width: roles.len(), roles, column })
    }

    /// The table that a line with a puzzle implies, if a delimiter stands next to the puzzle.
    fn around(text: &str, hit: &Hit) -> Option<Self> {
        let (before, after) = text.split_at(offset_of(text, hit.text));
        let padding = [' ', '"', '\''];
        let next = after[hit.text.len()..].trim_start_matches(padding).chars().next();
        let previous = before.trim_start().trim_end_matches(padding).chars().next_back();
        let delimiter = previous.into_iter().chain(next).find(|near| DELIMITERS.contains(near))?;
        let width = fields(text, delimiter).len();
        Some(Self { delimiter, roles: Vec::new(), width, column: None })
    }

    /// Whether `text` ends inside a quoted field, which then goes on in the next line.
    pub(super) fn is_unfinished(&self, text: &str) -> bool {
        let is_open = |field: &&str| field.starts_with('"') && field.matches('"').count() % 2 == 1;
        text.contains('"') && fields(text, self.delimiter).last().is_some_and(is_open)
    }

    /// Reads a line in which no puzzle stands out. If it is a record, its puzzle is spread over
    /// its field or is missing.
    pub(super) fn read_without_hits(&self, line: usize, text: &str) -> Option<Found> {
        let fields = fields(text, self.delimiter);
        let field = *fields.get(self.column?)?;
        let filled = fields.iter().filter(|field| !unquoted(field).is_empty()).count();
        let is_prose = self.roles.is_empty() && field.trim().contains(' ');
        let is_no_record = filled == 0 || is_prose || row::is_rule(text);
        if fields.len() != self.width || is_no_record || Role::of(field).names_puzzle() {
            return None;
        }
        let position = line::value(field).unwrap_or_else(|| Err(no_puzzle(field)));
        let label = self.label(&fields, |column| Some(column) == self.column);
        entries(line, text, vec![Hit { text: field, position }], label).pop()
    }

    fn read(&mut self, line: usize, text: &str, mut hits: Vec<Hit>) -> Vec<Found> {
        let fields = fields(text, self.delimiter);
        let column_of = |hit: &Hit| {
            fields.partition_point(|field| field.as_ptr() <= hit.text.as_ptr()).saturating_sub(1)
        };
        let taken: Vec<usize> = hits.iter().map(column_of).collect();
        let label = self.label(&fields, |column| taken.binary_search(&column).is_ok());
        let best = taken.iter().map(|&column| self.role(column)).max().unwrap_or(Role::Other);
        if best.names_puzzle() {
            // A column with a better claim may have its cells spread out, and so no hit.
            let better = (0..fields.len()).filter(|&column| self.role(column) > best);
            let spread = |text| Some(Hit { text, position: line::value(text)? });
            if let Some(hit) = better.map(|column| fields[column]).find_map(spread) {
                return entries(line, text, vec![hit], label);
            }
            hits.retain(|hit| self.role(column_of(hit)) == best);
        } else if (best == Role::Solution || hits.iter().all(Hit::is_finished))
            && let Some(due) = self.column.filter(|due| !taken.contains(due))
            && let Some(&field) = fields.get(due)
        {
            let position = line::value(field).unwrap_or_else(|| Err(no_puzzle(field)));
            return entries(line, text, vec![Hit { text: field, position }], label);
        }
        line::drop_solutions(&mut hits);
        hits.iter_mut().filter(|hit| has_lost_precision(hit.text)).for_each(|hit| {
            hit.position = Err(ReadCause::Rounded.on(hit.text));
        });
        if best < Role::Start {
            self.column = hits.first().map(column_of);
        }
        entries(line, text, hits, label)
    }

    fn role(&self, column: usize) -> Role {
        self.roles.get(column).copied().unwrap_or(Role::Other)
    }

    /// The ids and comments if the header names any, or else all that is not a puzzle.
    fn label(&self, fields: &[&str], is_taken: impl Fn(usize) -> bool) -> Option<String> {
        let wanted = if self.roles.contains(&Role::Label) { Role::Label } else { Role::Other };
        let columns = (0..fields.len()).filter(|&at| self.role(at) == wanted && !is_taken(at));
        label(columns.map(|at| inert::unguarded(&unquoted(fields[at])).to_owned()))
    }
}

/// Reads a line that has `hits`, as a record of `table` if it is one, and updates `table`.
pub(super) fn read(
    table: &mut Option<Table>,
    line: usize,
    text: &str,
    mut hits: Vec<Hit>,
) -> Vec<Found> {
    let has_header = |table: &Table| !table.roles.is_empty() && text.contains(table.delimiter);
    if !table.as_ref().is_some_and(has_header) {
        let column = table.take().and_then(|table| table.column);
        let stands_alone = |table: &Table| {
            let fields = fields(text, table.delimiter);
            hits.iter().all(|hit| is_whole_field(&fields, hit))
        };
        let implied = hits.first().and_then(|hit| Table::around(text, hit)).filter(stands_alone);
        *table = implied.map(|table| Table { column, ..table });
    }
    if let Some(table) = table {
        return table.read(line, text, hits);
    }
    let label = remainder(text, hits.iter().map(|hit| hit.text));
    line::drop_solutions(&mut hits);
    entries(line, text, hits, label)
}

fn is_whole_field(fields: &[&str], hit: &Hit) -> bool {
    let count = fields.partition_point(|field| field.as_ptr() <= hit.text.as_ptr());
    fields[..count].last().is_some_and(|field| field.len() <= hit.text.len() + 8)
}

/// What is left of `text` without `parts`, which are slices of it in reading order.
pub(super) fn remainder<'a>(text: &'a str, parts: impl Iterator<Item = &'a str>) -> Option<String> {
    let mut start = 0;
    let gaps = parts.chain([&text[text.len()..]]).map(|part| {
        let gap = &text[start..offset_of(text, part)];
        start = offset_of(text, part) + part.len();
        gap.trim_matches(|symbol: char| symbol.is_whitespace() || ",;:|=#/\"'`".contains(symbol))
    });
    label(gaps.filter(|gap| gap.contains(char::is_alphanumeric)))
}

fn entries(line: usize, text: &str, hits: Vec<Hit>, label: Option<String>) -> Vec<Found> {
    let mut locator = Locator::new(line, text);
    let entry = |position| Entry::new(line, position, Layout::OneLine).labelled(label.clone());
    hits.into_iter()
        .map(|hit| hit.position.map(entry).map_err(|fault| locator.error(fault)))
        .collect()
}

fn no_puzzle(field: &str) -> Fault<'_> {
    let cells = unquoted(field);
    match slot::symbols(&cells) {
        Ok(slots) if !slots.is_empty() => line::miscount(&cells, slots.len()).on(field),
        _ => ReadCause::NoPuzzle.on(field),
    }
}

/// A spreadsheet keeps 15 digits of a number, and pads it back to length with zeros.
fn has_lost_precision(text: &str) -> bool {
    text.len() > 60
        && text.bytes().all(|byte| byte.is_ascii_digit())
        && !text.starts_with('0')
        && (10..=15).contains(&text.trim_end_matches('0').len())
}

/// The fields of `text`, quotes and all. A delimiter within a quoted field does not count.
fn fields(text: &str, delimiter: char) -> Vec<&str> {
    let (mut at_start, mut is_quoted, mut in_quotes) = (true, false, false);
    let ends_field = |symbol: char| {
        is_quoted = if at_start { symbol == '"' } else { is_quoted };
        in_quotes ^= is_quoted && symbol == '"';
        let ends = symbol == delimiter && !in_quotes;
        at_start = ends || at_start && symbol == ' ';
        ends
    };
    text.split(ends_field).collect()
}

fn unquoted(field: &str) -> Cow<'_, str> {
    let field = field.trim();
    match field.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(inner) => Cow::Owned(inner.replace("\"\"", "\"")),
        None => Cow::Borrowed(field),
    }
}
