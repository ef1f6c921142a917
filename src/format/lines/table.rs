//! Lines that hold a puzzle and something else: an id, a rating, a solution. Where a delimiter
//! parts them they are records, and a header or the records above say which field is the puzzle.

use super::Hit;
use super::fields::{DELIMITERS, split as fields, unquoted};
use crate::format::entry::{Found, label};
use crate::format::error::{Locator, offset_of};
use crate::format::game::{self, StoredBoard};
use crate::format::grids::row;
use crate::format::names::{self, Role};
use crate::format::{ReadCause, Variant, inert, slot, word};

/// The name of a column has no more words than this.
const LONGEST_NAME: usize = 5;
/// The quotes and spaces that may stand around a puzzle in its field.
const MOST_PADDING: usize = 8;

#[derive(Default)]
pub(crate) struct Table {
    delimiter: char,
    /// One for each column, if there was a header.
    roles: Vec<Role>,
    names: Vec<String>,
    /// The column that says which kind of Sudoku each is, as `variant` does.
    kind: Option<usize>,
    width: usize,
    /// The column in which a puzzle is due.
    column: Option<usize>,
}

impl Table {
    /// Reads `text` as the names of columns.
    pub(crate) fn from_header(text: &str) -> Option<Self> {
        let count = |delimiter: &char| fields(text, *delimiter).len();
        let delimiter = DELIMITERS.into_iter().max_by_key(count)?;
        let names = fields(text, delimiter);
        let roles: Vec<Role> = names.iter().map(|name| Role::of(name)).collect();
        let is_sentence = text.trim_end().ends_with(['?', '!', ':'])
            || names.iter().any(|name| name.split_whitespace().nth(LONGEST_NAME).is_some());
        let is_header = names.iter().filter(|name| !unquoted(name).is_empty()).count() > 1
            && roles.iter().any(|&role| role != Role::Other);
        let column = names.iter().zip(&roles).position(|(name, role)| {
            matches!(role, Role::Givens | Role::Initial) && names::is_usual_name(name)
        });
        let kind = names.iter().position(|name| names::is_kind(name));
        let names = names.iter().map(|name| unquoted(name).into_owned()).collect();
        let table = Self { delimiter, width: roles.len(), roles, names, kind, column };
        (is_header && !is_sentence).then_some(table)
    }

    /// The table that a line with a puzzle implies, if a delimiter stands next to the puzzle.
    fn around(text: &str, hit: &Hit) -> Option<Self> {
        let (before, after) = text.split_at(offset_of(text, hit.text));
        let padding = [' ', '"', '\''];
        let next = after[hit.text.len()..].trim_start_matches(padding).chars().next();
        let previous = before.trim_start().trim_end_matches(padding).chars().next_back();
        let delimiter = previous.into_iter().chain(next).find(|near| DELIMITERS.contains(near))?;
        let width = fields(text, delimiter).len();
        Some(Self { delimiter, width, ..Self::default() })
    }

    /// Whether `text` ends inside a quoted field, which then goes on in the next line.
    pub(crate) fn is_unfinished(&self, text: &str) -> bool {
        let is_open = |field: &&str| field.starts_with('"') && field.matches('"').count() % 2 == 1;
        text.contains('"') && fields(text, self.delimiter).last().is_some_and(is_open)
    }

    /// Reads a line in which no puzzle stands out. If it is a record, its puzzle is spread over
    /// its field or is missing.
    pub(crate) fn read_without_hits(&self, line: usize, text: &str) -> Option<Found> {
        let fields = fields(text, self.delimiter);
        let field = *fields.get(self.column?)?;
        let filled = fields.iter().filter(|field| !unquoted(field).is_empty()).count();
        let is_prose = self.roles.is_empty() && field.trim().contains(' ');
        let is_no_record = filled == 0 || is_prose || row::is_rule(text);
        if fields.len() != self.width || is_no_record || names::is_usual_name(field) {
            return None;
        }
        let label = self.label(&fields, |column| Some(column) == self.column);
        entries(line, text, vec![due_puzzle(field)], label).pop()
    }

    fn read<'a>(&mut self, line: usize, text: &'a str, mut hits: Vec<Hit<'a>>) -> Vec<Found> {
        hits.iter_mut().filter(|hit| has_lost_precision(hit.text)).for_each(|hit| {
            hit.entry = Err(ReadCause::Rounded.on(hit.text));
        });
        let fields = fields(text, self.delimiter);
        let column_of = |hit: &Hit| {
            fields.partition_point(|field| field.as_ptr() <= hit.text.as_ptr()).saturating_sub(1)
        };
        let taken: Vec<usize> = hits.iter().map(column_of).collect();
        let label = self.label(&fields, |column| taken.binary_search(&column).is_ok());
        let best = taken.iter().map(|&column| self.role(column)).max().unwrap_or(Role::Other);
        if let Some(fault) = self.variant(&fields) {
            return entries(line, text, vec![fault], label);
        }
        // A heading such as `original` may also name one puzzle among others.
        let is_usual = |&at: &usize| self.names.get(at).is_some_and(|it| names::is_usual_name(it));
        let is_other = |hit: &Hit| self.role(column_of(hit)) == Role::Other && !hit.is_finished();
        let is_named =
            best.names_puzzle() && (!hits.iter().any(is_other) || taken.iter().any(is_usual));
        if is_named || is_game(&hits) && best != Role::Solution {
            // A column may have its cells spread out, and so no hit.
            let others = (0..fields.len()).filter(|at| taken.binary_search(at).is_err());
            let others = others.filter(|&at| self.role(at).names_puzzle()).map(|at| fields[at]);
            hits.extend(others.filter_map(|text| Some(Hit::whole(text, super::value(text)?))));
            let role_of = |hit: &Hit| self.role(column_of(hit));
            let best = hits.iter().map(role_of).max().unwrap_or(best);
            if hits.iter().filter(|hit| role_of(hit) == best).count() == 1 || is_game(&hits) {
                let columns = hits.iter().map(column_of).collect::<Vec<_>>();
                if best < Role::Start {
                    let start = columns.iter().find(|&&at| self.role(at) == best);
                    self.column = start.copied();
                }
                return self.game(line, text, columns.into_iter().zip(hits), label);
            }
            hits.retain(|hit| role_of(hit) == best);
        } else if (best == Role::Solution || hits.iter().all(Hit::is_finished))
            && let Some(due) = self.column.filter(|due| !taken.contains(due))
            && let Some(&field) = fields.get(due)
        {
            return entries(line, text, vec![due_puzzle(field)], label);
        }
        super::drop_solutions(&mut hits);
        if best < Role::Start {
            self.column = hits.first().map(column_of);
        }
        entries(line, text, hits, label)
    }

    /// The one game that the boards in these columns make.
    fn game<'a>(
        &self,
        line: usize,
        text: &str,
        hits: impl Iterator<Item = (usize, Hit<'a>)>,
        label: Option<String>,
    ) -> Vec<Found> {
        let mut locator = Locator::new(line, text);
        let board = |(column, hit): (usize, Hit)| StoredBoard {
            role: self.role(column),
            name: self.names.get(column).map_or("", String::as_str),
            place: locator.place(hit.text),
            found: hit.entry.map_err(|fault| locator.error(fault)),
        };
        let game = game::assemble(hits.map(board).collect());
        Vec::from_iter(game.map(|game| Ok(game?.on_line(line).labelled(label))))
    }

    /// The field that names a rule, under a heading such as `variant`.
    fn variant<'a>(&self, fields: &[&'a str]) -> Option<Hit<'a>> {
        let field = *fields.get(self.kind?)?;
        Some(Hit::whole(field, Err(Variant::known(field)?.refusal())))
    }

    pub(crate) fn has_header(&self) -> bool {
        !self.roles.is_empty()
    }

    pub(crate) fn delimiter(&self) -> u8 {
        self.delimiter as u8
    }

    pub(crate) fn holds_puzzle(&self, column: usize) -> bool {
        self.role(column) != Role::Solution
    }

    /// Whether what is written in `column` may change the puzzle of its record.
    pub(crate) fn matters(&self, column: usize) -> bool {
        self.role(column).names_puzzle() || self.kind == Some(column)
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
pub(crate) fn read<'a>(
    table: &mut Option<Table>,
    line: usize,
    text: &'a str,
    mut hits: Vec<Hit<'a>>,
) -> Vec<Found> {
    let has_header = |table: &Table| table.has_header() && text.contains(table.delimiter);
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
    super::drop_solutions(&mut hits);
    entries(line, text, hits, label)
}

fn is_whole_field(fields: &[&str], hit: &Hit) -> bool {
    let count = fields.partition_point(|field| field.as_ptr() <= hit.text.as_ptr());
    fields[..count].last().is_some_and(|field| field.len() <= hit.text.len() + MOST_PADDING)
}

/// What is left of `text` without `parts`, which are slices of it in reading order.
pub(crate) fn remainder<'a>(text: &'a str, parts: impl Iterator<Item = &'a str>) -> Option<String> {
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
    let found = |hit: Hit| match hit.entry {
        Ok(entry) => Ok(entry.on_line(line).labelled(label.clone())),
        Err(fault) => Err(locator.error(fault)),
    };
    hits.into_iter().map(found).collect()
}

/// Whether a record holds a puzzle and, after it, a board on which it has been begun.
fn is_game(hits: &[Hit]) -> bool {
    let mut boards = hits.iter().filter(|hit| !hit.is_finished()).map(|hit| hit.entry.as_ref());
    let (Some(Ok(start)), Some(Ok(later)), None) = (boards.next(), boards.next(), boards.next())
    else {
        return false;
    };
    game::has_grown(start.position.givens.digits(), &later.position.board())
}

/// The puzzle of a field that must hold one.
fn due_puzzle(field: &str) -> Hit<'_> {
    let cells = unquoted(field);
    let cause = || match slot::symbols(&cells) {
        Ok(slots) if !slots.is_empty() => word::miscount(&cells, slots.len()),
        _ => ReadCause::NoPuzzle,
    };
    Hit::whole(field, super::value(field).unwrap_or_else(|| Err(cause())))
}

/// A spreadsheet keeps 15 digits of a number, and pads it back to length with zeros.
fn has_lost_precision(text: &str) -> bool {
    text.len() > 60
        && text.bytes().all(|byte| byte.is_ascii_digit())
        && !text.starts_with('0')
        && (10..=15).contains(&text.trim_end_matches('0').len())
}
