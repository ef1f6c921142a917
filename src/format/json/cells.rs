//! One cell of a grid: a digit, a blank, candidates, or an object that says more.

use whydoku_grid::{Cell, Digit, DigitSet};

use super::JsonNode;
use crate::format::error::excerpt;
use crate::format::slot::{self, Slot};
use crate::format::{ReadCause, lines, names};

const VALUE_KEYS: &[&str] = &["value", "val", "v", "digit", "number", "num", "Value"];

/// The cell that `node` is. Where some cells of a grid are flagged as givens, `tells_givens` makes
/// the other digits the player's.
pub(super) fn slot(node: &JsonNode, tells_givens: bool) -> Option<Slot> {
    match node.text().map(str::trim) {
        Some("-1" | "false" | "undefined") => Some(Slot::Empty),
        // Candidates ascend; a row of a finished grid, or the number 10, does not.
        Some(text) if text.len() > 1 && text.bytes().all(|byte| byte.is_ascii_digit()) => {
            slot::candidates(&slot::symbols(text).ok()?).filter(|_| !text.contains('0'))
        }
        Some(text) => slot::word(text),
        None if node.is_object() => object(node, tells_givens),
        None => {
            let digit = |item: &JsonNode| {
                slot::word(item.text()?).filter(|slot| matches!(slot, Slot::Digit(_)))
            };
            slot::candidates(&node.members().iter().map(digit).collect::<Option<Vec<_>>>()?)
        }
    }
}

/// As `{"value": 5, "given": true}` or `{"val": null, "candidates": [1, 4]}`.
fn object(node: &JsonNode, tells_givens: bool) -> Option<Slot> {
    let own_marks = marks_member(node);
    let value = match node.get(VALUE_KEYS) {
        _ if node.members().iter().any(may_be_grid) => return None,
        Some(value) if value.text() == Some("") => Slot::Empty,
        Some(value) => slot(value, false)?,
        None if own_marks.is_some_and(|it| it.text().is_none()) => Slot::Empty,
        None => is_given(node).map(|_| Slot::Empty)?,
    };
    Some(match (value, own_marks.and_then(marks)) {
        (Slot::Digit(digit), _) if tells_givens && is_given(node) != Some(true) => {
            Slot::Placed(digit)
        }
        (Slot::Empty, Some(digits)) if !digits.is_empty() => Slot::Marks(digits),
        _ => value,
    })
}

/// A record of a puzzle may have a `number` and `notes` too.
fn may_be_grid(member: &JsonNode) -> bool {
    let is_long = |node: &JsonNode, length| node.text().is_some_and(|text| text.len() >= length);
    let is_row = |item: &JsonNode| item.members().len() == 9 || is_long(item, 9);
    is_long(member, lines::SHORTEST_PUZZLE)
        || member.members().len() == 81
        || member.members().len() == 9 && member.members().iter().all(is_row)
}

/// Whether a cell's object says that it is a given, if it says either way.
pub(super) fn is_given(node: &JsonNode) -> Option<bool> {
    let flag = |member: &JsonNode| Some(names::flags_givens(member.key()?)? == member.is_truthy());
    node.members().iter().filter_map(flag).reduce(|one, other| one || other)
}

pub(super) fn marks_member(node: &JsonNode) -> Option<&JsonNode> {
    let members = node.members().iter().filter(|it| it.key().is_some_and(names::is_marks));
    members.rev().max_by_key(|member| member.is_truthy())
}

/// Marks as `"129"`, `[1, 2, 9]`, `[1, 2, null, …]`, `{"1": true}`, or a flag for each digit.
pub(super) fn marks(node: &JsonNode) -> Option<DigitSet> {
    if let Some(text) = node.text().filter(|_| node.is_truthy()) {
        let written = slot::symbols(&text.replace([',', ' '], "")).ok()?;
        return match slot::candidates(&written).filter(|_| !text.contains('0'))? {
            Slot::Digit(digit) => Some(DigitSet::of(digit)),
            Slot::Marks(digits) => Some(digits),
            _ => Some(DigitSet::EMPTY),
        };
    }
    let items = node.members();
    let is_flag = |item: &JsonNode| !item.is_truthy() || matches!(item.text(), Some("true" | "1"));
    if matches!(items.len(), 9 | 10) && !node.is_object() && items.iter().all(is_flag) {
        // Of ten flags the first is unused, unless the list holds its digits in their own places.
        let first = usize::from(items.len() == 10 && !items[0].is_truthy());
        let flags = Digit::all().zip(&items[first..]);
        return Some(flags.filter(|(_, flag)| flag.is_truthy()).map(|(digit, _)| digit).collect());
    }
    let named = |item: &JsonNode| Digit::new(item.key().or(item.text())?.parse().ok()?);
    items.iter().filter(|item| item.is_truthy()).map(named).collect()
}

/// The marks that each of `cells` has under `key`.
pub(crate) fn marks_of_each(cells: &[&JsonNode], key: &str) -> Result<Vec<DigitSet>, ReadCause> {
    let read = |cell: &&JsonNode| cell.get(&[key]).map_or(Some(DigitSet::EMPTY), marks);
    cells.iter().map(read).collect::<Option<_>>().ok_or(ReadCause::DamagedGame)
}

/// The digit of a `value` that may be missing, null or zero.
pub(crate) fn digit(value: Option<&JsonNode>) -> Result<Option<Digit>, ReadCause> {
    let Some(value) = value.filter(|value| value.is_truthy()) else { return Ok(None) };
    let digit = value.text().and_then(|text| Digit::new(text.parse().ok()?));
    digit.map(Some).ok_or_else(|| not_a_cell(value))
}

pub(super) fn not_a_cell(node: &JsonNode) -> ReadCause {
    let shown = node.get(VALUE_KEYS).unwrap_or(node);
    ReadCause::NotACell(excerpt(shown.text().unwrap_or("[…]")))
}

/// The row and column that a cell's object gives for itself.
pub(super) fn coordinates(node: &JsonNode) -> Option<[usize; 2]> {
    let within = node.get(&["position", "pos"]).unwrap_or(node);
    match within.members() {
        [row, column] if !within.is_object() => Some([row.number()?, column.number()?]),
        _ => {
            let number = |keys| within.get(keys)?.number();
            Some([number(&["row", "r", "y"])?, number(&["col", "column", "c", "x"])?])
        }
    }
}

/// The cells at these coordinates. They count from 0, unless there is a 9 and no 0 among them.
pub(super) fn located(coordinates: &[[usize; 2]]) -> Vec<Option<Cell>> {
    let has = |number| coordinates.as_flattened().contains(&number);
    let first = usize::from(has(9) && !has(0));
    let cell = |at: &[usize; 2]| {
        let [row, column] = at.map(|number| number - first);
        (row.max(column) < 9).then(|| Cell::at(row, column))
    };
    coordinates.iter().map(cell).collect()
}
