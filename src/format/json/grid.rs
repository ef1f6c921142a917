//! One board: a string, 81 cells, nine rows, or cells that say where they are.

use crate::format::entry::Found;
use crate::format::error::excerpt;
use crate::format::slot::{self, Slot};
use crate::format::values::JsonNode;
use crate::format::values::cells::{self, Spelling};
use crate::format::{Entry, Notice, ReadCause, ReadError, TextLayout, lines};
use crate::puzzle::Position;

/// A list of cells within this many of 81 is a damaged grid.
const NEAR_MISS: usize = 3;
/// Where a puzzle is due, so is any list of more cells than this.
const LONGER_THAN_A_ROW: usize = 30;
/// The side of the largest grid in use. A longer list is no row.
const WIDEST_ROW: usize = 25;

/// The node as one puzzle. `is_due` says that one is to be expected here, so that even a poor
/// likeness is reported.
pub(super) fn read(node: &JsonNode, is_due: bool) -> Option<Found> {
    if let Some(text) = node.text() {
        let read = lines::value(text)?;
        return Some(read.map(|entry| entry.on_line(node.line)).map_err(|it| node.error(it)));
    }
    if node.is_object() {
        return None;
    }
    let objects: Vec<&JsonNode> = items(node).filter(|item| item.is_object()).collect();
    let spelling = Spelling::of(&objects);
    let slots = from_coordinates(node, is_due, spelling)
        .or_else(|| from_cells(node, is_due, spelling))
        .or_else(|| from_rows(node, is_due, spelling))?;
    let unread = objects
        .iter()
        .filter_map(|it| cells::marks_member(it))
        .find(|it| cells::marks(it).is_none());
    Some(slots.map(|slots| {
        let mut position: Position = slot::position_with_givens(slots);
        // Where marks have a field of their own, a value is no mark.
        position.givens_known |= spelling.tells_givens()
            || objects.iter().any(|cell| cells::marks_member(cell).is_some());
        // Notes that some cells spell in an unknown way cannot be trusted in the others.
        if unread.is_some() {
            position.marks = [None; 81];
        }
        let notice = unread.and_then(JsonNode::key).map(|key| Notice::LeftOut(excerpt(key)));
        Entry { notice, ..Entry::new(node.line, position, TextLayout::OneLine) }
    }))
}

/// The members of a list, with those of its rows in place of the rows.
fn items(list: &JsonNode) -> impl Iterator<Item = &JsonNode> {
    list.members().iter().flat_map(|item| match item.members() {
        row @ [_, ..] if !item.is_object() => row,
        _ => std::slice::from_ref(item),
    })
}

/// The 81 items of a list or of its nine rows.
pub(super) fn each_cell(list: &JsonNode) -> Option<Vec<&JsonNode>> {
    let rows = list.members();
    match rows.len() {
        81 => Some(rows.iter().collect()),
        9 if rows.iter().all(|row| row.members().len() == 9) => {
            Some(rows.iter().flat_map(JsonNode::members).collect())
        }
        _ => None,
    }
}

type Slots = Result<Vec<Slot>, ReadError>;

/// Objects that give their row and column, as GNOME Sudoku saves them. Empty cells may be left out.
fn from_coordinates(node: &JsonNode, is_due: bool, spelling: Spelling) -> Option<Slots> {
    let items = node.members();
    let has_place = |item: &JsonNode| item.is_object() && cells::coordinates(item).is_some();
    // Programs differ on which of x and y is the row, so a whole grid keeps the order of its list.
    let is_in_order = items.len() == 81 && items[0].get(&["x"]).is_some();
    if !is_due && !spelling.tells_givens() || is_in_order || !items.first().is_some_and(has_place) {
        return None;
    }
    cells::slot(&items[0], spelling).or(spelling.tells_givens().then_some(Slot::Empty))?;
    let beyond = [usize::MAX; 2];
    let places: Vec<_> = items.iter().map(|it| cells::coordinates(it).unwrap_or(beyond)).collect();
    let mut slots = vec![Slot::Empty; 81];
    for (item, cell) in items.iter().zip(cells::located(&places)) {
        match (cell, cells::slot(item, spelling)) {
            (Some(cell), Some(slot)) => slots[cell.index()] = slot,
            (None, _) => return Some(Err(item.error(ReadCause::DamagedGame))),
            (_, None) => return Some(Err(item.error(cells::not_a_cell(item)))),
        }
    }
    Some(Ok(slots))
}

fn from_cells(node: &JsonNode, is_due: bool, spelling: Spelling) -> Option<Slots> {
    let count = node.members().len();
    let is_near = count.abs_diff(81) <= NEAR_MISS || is_due && count > LONGER_THAN_A_ROW;
    (is_near && is_cells(node, spelling)).then(|| match row(node, spelling)? {
        slots if slots.len() == 81 => Ok(slots),
        _ => Err(node.error(ReadCause::CellCount(count))),
    })
}

fn from_rows(node: &JsonNode, is_due: bool, spelling: Spelling) -> Option<Slots> {
    let rows = node.members();
    let widths: Vec<usize> = rows.iter().map(|row| width(row, spelling)).collect::<Option<_>>()?;
    let height = rows.len();
    let nines = widths.iter().filter(|&&width| width == 9).count();
    if slot::OTHER_SIDES.contains(&height) && widths.iter().all(|&width| width == height) {
        return Some(Err(node.error(ReadCause::OtherSize(height))));
    }
    if nines < if is_due { 2 } else { slot::TELLING_ROWS } {
        return None;
    }
    if let Some(index) = widths.iter().position(|&width| width != 9) {
        return Some(Err(rows[index].error(ReadCause::RowLength(widths[index]))));
    }
    if height != 9 {
        return Some(Err(node.error(ReadCause::RowCount(height))));
    }
    let rows: Result<Vec<Vec<Slot>>, _> = rows.iter().map(|it| row(it, spelling)).collect();
    Some(rows.map(|rows| rows.concat()))
}

/// The number of cells in a node that may be a row. A string may have two slips in it.
fn width(node: &JsonNode, spelling: Spelling) -> Option<usize> {
    let width = match node.text().map(slot::with_dots_for_question_marks) {
        Some(text) => {
            let symbols = || text.chars().filter(|symbol| !is_spacing(*symbol));
            let cells = symbols().filter(|&symbol| slot::is_cell(symbol)).count();
            Some(symbols().count()).filter(|&count| cells >= 4 && cells + 2 >= count)
        }
        None => Some(node.members().len()).filter(|_| is_cells(node, spelling)),
    };
    width.filter(|&width| width <= WIDEST_ROW)
}

fn is_spacing(symbol: char) -> bool {
    matches!(symbol, ' ' | '|' | ',')
}

/// Whether the node is a list of which over two thirds are cells, or short enough to be meant so.
fn is_cells(node: &JsonNode, spelling: Spelling) -> bool {
    let items = node.members();
    let is_short = |item: &JsonNode| item.text().is_some_and(|text| text.len() <= 2);
    let is_cell = |item: &&JsonNode| is_short(item) || cells::slot(item, spelling).is_some();
    !node.is_object() && items.iter().filter(is_cell).count() * 3 > items.len() * 2
}

fn row(node: &JsonNode, spelling: Spelling) -> Slots {
    if let Some(text) = node.text().map(slot::with_dots_for_question_marks) {
        return slot::symbols(&text.replace(is_spacing, "")).map_err(|it| node.error(it.cause));
    }
    let slot = |item: &JsonNode| match item.text() {
        Some("") => Ok(Slot::Empty),
        _ => cells::slot(item, spelling).ok_or_else(|| item.error(cells::not_a_cell(item))),
    };
    node.members().iter().map(slot).collect()
}
