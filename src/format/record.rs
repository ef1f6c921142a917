//! Finds the puzzles in nested lists and objects, by their shape and by the keys beside them.

use super::entry::{Found, label};
use super::error::excerpt;
use super::list::Node;
use super::names::Role;
use super::slot::{self, Slot};
use super::{Entry, Layout, ReadCause, ReadError, line};
use crate::grid::Position;

type Grid = Result<Position, ReadError>;

/// Adds the puzzles of a document to `found`. One with no puzzle is an error if it is an object
/// or spans lines; a bare list in one line may be a row of a grid.
pub(super) fn read(root: &Node, spans_lines: bool, found: &mut Vec<Found>) {
    let before = found.len();
    search(root, true, found);
    if found.len() == before && (spans_lines || is_object(root)) {
        found.push(Err(root.error(ReadCause::NoPuzzle)));
    }
}

fn is_object(node: &Node) -> bool {
    node.members().iter().any(|member| member.key.is_some())
}

fn entry(node: &Node, grid: Grid, label: Option<String>) -> Found {
    Ok(Entry::new(node.line, grid?, Layout::OneLine).labelled(label))
}

/// `is_due` says that a puzzle is to be expected here, so that even a poor likeness is reported.
fn search(node: &Node, is_due: bool, found: &mut Vec<Found>) {
    match grid(node, is_due) {
        Some(grid) => found.push(entry(node, grid, None)),
        None if is_object(node) => search_object(node.members(), found),
        None => search_list(node.members(), found),
    }
}

/// Where most items hold a puzzle, the others should have held one too.
fn search_list(items: &[Node], found: &mut Vec<Found>) {
    let start = found.len();
    let mut lacking = Vec::new();
    for item in items {
        let before = found.len();
        search(item, false, found);
        if found.len() == before {
            lacking.push(item);
        }
    }
    if !lacking.is_empty() && lacking.len() * 2 < items.len() {
        found.extend(lacking.into_iter().map(|item| Err(item.error(ReadCause::NoPuzzle))));
        found[start..].sort_by_key(|found| {
            found.as_ref().map_or_else(|error| error.line, |entry| entry.line)
        });
    }
}

fn search_object(members: &[Node], found: &mut Vec<Found>) {
    let members: Vec<(Role, &Node)> =
        members.iter().map(|member| (member.role(), member)).collect();
    let named = || members.iter().filter(|(role, _)| role.names_puzzle());
    let labels = members.iter().filter(|(role, _)| *role == Role::Label);
    let own_label =
        label(labels.filter_map(|(_, member)| member.text()).filter(|text| *text != "null"));
    let grids = named().filter_map(|&(role, member)| Some((role, member, grid(member, true)?)));
    if let Some((_, member, grid)) = grids.rev().max_by_key(|(role, ..)| *role) {
        return found.push(entry(member, grid, own_label));
    }
    let before = found.len();
    for &(_, member) in members.iter().filter(|(role, _)| *role != Role::Solution) {
        match grid(member, false) {
            Some(grid) => found.push(entry(member, grid, own_label.clone().or(label(&member.key)))),
            None => search(member, false, found),
        }
    }
    let due = named().find(|(role, member)| *role == Role::Givens && member.text().is_some());
    if let Some((_, member)) = due.filter(|_| found.len() == before) {
        found.push(Err(member.error(ReadCause::NoPuzzle)));
    }
}

/// The node as one puzzle: a string, 81 cells, or nine rows.
fn grid(node: &Node, is_due: bool) -> Option<Grid> {
    if let Some(text) = node.text() {
        return Some(line::value(text)?.map_err(|fault| node.error(fault.cause)));
    }
    if is_object(node) {
        return None;
    }
    let count = node.members().len();
    if is_cells(node) && (count.abs_diff(81) <= 3 || is_due && count > 30) {
        let is_whole = |slots: &Vec<Slot>| slots.len() == 81;
        let slots = cells(node).map(|slots| Some(slots).filter(is_whole));
        let slots = slots.and_then(|slots| slots.ok_or(node.error(ReadCause::CellCount(count))));
        return Some(slots.map(slot::position));
    }
    from_rows(node, is_due)
}

fn from_rows(node: &Node, is_due: bool) -> Option<Grid> {
    let rows = node.members();
    let widths: Vec<usize> = rows.iter().map(width).collect::<Option<_>>()?;
    let height = rows.len();
    let nines = widths.iter().filter(|&&width| width == 9).count();
    if matches!(height, 4 | 6 | 8 | 12 | 16 | 25) && widths.iter().all(|&width| width == height) {
        return Some(Err(node.error(ReadCause::OtherSize(height))));
    }
    if nines < if is_due { 2 } else { 6 } {
        return None;
    }
    if let Some(index) = widths.iter().position(|&width| width != 9) {
        return Some(Err(rows[index].error(ReadCause::RowLength(widths[index]))));
    }
    if height != 9 {
        return Some(Err(node.error(ReadCause::RowCount(height))));
    }
    let rows: Result<Vec<Vec<Slot>>, _> = rows.iter().map(cells).collect();
    Some(rows.map(|rows| slot::position(rows.concat())))
}

/// The number of cells in a node that may be a row.
fn width(node: &Node) -> Option<usize> {
    let width = match node.text() {
        Some(text) => {
            let symbols = || text.chars().filter(|symbol| !is_spacing(*symbol));
            let cells = symbols().filter(|&symbol| slot::is_cell(symbol)).count();
            Some(symbols().count()).filter(|&count| cells >= 4 && cells + 2 >= count)
        }
        None => Some(node.members().len()).filter(|_| is_cells(node)),
    };
    width.filter(|&width| width <= 25)
}

fn is_spacing(symbol: char) -> bool {
    matches!(symbol, ' ' | '|' | ',')
}

/// Whether the node is a list that is mostly cells.
fn is_cells(node: &Node) -> bool {
    let items = node.members();
    let is_number = |item: &Node| item.text().is_some_and(|text| text.len() <= 2);
    !is_object(node)
        && items.iter().filter(|item| is_number(item) || cell(item).is_some()).count() * 3
            > items.len() * 2
}

fn cells(node: &Node) -> Result<Vec<Slot>, ReadError> {
    if let Some(text) = node.text() {
        return slot::symbols(&text.replace(is_spacing, ""))
            .map_err(|fault| node.error(fault.cause));
    }
    let refuse =
        |item: &Node| item.error(ReadCause::NotACell(excerpt(item.text().unwrap_or("[…]"))));
    node.members().iter().map(|item| cell(item).ok_or_else(|| refuse(item))).collect()
}

/// A digit, a blank, candidates as a string or a list, or an object with a `value`.
fn cell(node: &Node) -> Option<Slot> {
    let members = node.members();
    match node.text().map(str::trim) {
        Some("-1" | "false" | "undefined") => Some(Slot::Empty),
        // Candidates ascend; a row of a finished grid, or the number 10, does not.
        Some(text) if text.len() > 1 && text.bytes().all(|byte| byte.is_ascii_digit()) => {
            slot::candidates(&slot::symbols(text).ok()?).filter(|_| !text.contains('0'))
        }
        Some(text) => slot::word(text),
        None if is_object(node) => {
            let value = members.iter().find(|member| member.key.as_deref() == Some("value"))?;
            cell(value)
        }
        None => {
            let digit = |item: &Node| {
                slot::word(item.text()?).filter(|slot| matches!(slot, Slot::Digit(_)))
            };
            slot::candidates(&members.iter().map(digit).collect::<Option<Vec<_>>>()?)
        }
    }
}
