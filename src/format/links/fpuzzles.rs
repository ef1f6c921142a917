//! f-puzzles' JSON, which SudokuPad takes too.

use serde_json::{Value, json};
use whydoku_grid::{Cell, Digit, DigitSet};

use super::address::parameter;
use super::{lz_string, setter};
use crate::format::entry::Read;
use crate::format::extras::Extras;
use crate::format::names::is_among;
use crate::format::slot::{self, Slot};
use crate::format::values::{JsonNode, parser};
use crate::format::{ReadCause, Variant, game};
use crate::puzzle::{Marks, Position};

/// Keys that add no rule. Any other key that is set names one.
const HARMLESS: &str = "size grid title author ruleset solution metadata highlightConflicts \
    disabledlogic truecandidatesoptions successMessage";

/// Where we write the player's digits on a full board. SudokuPad passes this key over.
const PLACED: &str = "placed";

const CELL_KEYS: &str =
    "value given centerPencilMarks cornerPencilMarks givenPencilMarks region c cArray highlight";

pub(super) fn read(link: &str) -> Option<Read> {
    let payload = parameter(link, "load").filter(|_| link.contains("f-puzzles"))?;
    Some(lz_string::unpack(payload).and_then(|text| puzzle(&parser::parse(&text)?)))
}

fn rows(object: &JsonNode) -> &[JsonNode] {
    object.list(&["grid"])
}

/// Whether `object` is what a link unpacks to. An empty cell is `{}` there, and in few other files.
pub(crate) fn is_puzzle(object: &JsonNode) -> bool {
    let cells = || rows(object).iter().flat_map(JsonNode::members);
    let is_known = |field: &JsonNode| field.key().is_some_and(|key| is_among(key, CELL_KEYS));
    object.get(&["size"]).is_some()
        && cells().all(|cell| cell.text().is_none() && cell.members().iter().all(is_known))
        && cells().any(|cell| cell.members().is_empty())
}

pub(crate) fn puzzle(object: &JsonNode) -> Read {
    game(object, false)
}

/// If every cell has a value, SudokuPad keeps them as the answer, and shows only the givens. Values
/// that all stand as marks too are on show, and so are the player's.
pub(super) fn puzzle_in_sudokupad(object: &JsonNode) -> Read {
    let cells = || rows(object).iter().flat_map(JsonNode::members);
    let is_shown = |cell: &JsonNode| {
        let value = cell.get(&["value"]).and_then(JsonNode::text);
        cell.is_set(&["given"])
            || matches!(cell.list(&["centerPencilMarks"]), [mark] if mark.text() == value)
    };
    game(object, cells().all(|cell| cell.is_set(&["value"])) && !cells().all(is_shown))
}

fn game(object: &JsonNode, holds_answer: bool) -> Read {
    let cells = setter::cells(rows(object))?;
    setter::judge(object, position(&cells, holds_answer)?, extras(object, &cells))
}

fn position(cells: &[&JsonNode], holds_answer: bool) -> Result<Position, ReadCause> {
    let slot = |cell: &&JsonNode| {
        Ok(match setter::digit(cell.get(&["value", PLACED]))? {
            Some(digit) if cell.is_set(&["given"]) => Slot::Digit(digit),
            Some(digit) if !holds_answer => Slot::Placed(digit),
            _ => Slot::Empty,
        })
    };
    let mut position = slot::position(cells.iter().map(slot).collect::<Result<Vec<_>, _>>()?);
    let centre = setter::marks(cells, "centerPencilMarks")?;
    let corner = setter::marks(cells, "cornerPencilMarks")?;
    let given = setter::marks(cells, "givenPencilMarks")?;
    if given.iter().all(|marks| marks.is_empty()) {
        game::add_two_kinds_of_marks(&mut position, |at| [centre[at.index()], corner[at.index()]]);
        return Ok(position);
    }
    // Given marks are clues: the cell holds one of them.
    let narrowest = |at: usize| if centre[at].is_empty() { given[at] } else { centre[at] };
    game::add_two_kinds_of_marks(&mut position, |at| [narrowest(at.index()), DigitSet::EMPTY]);
    Ok(Position { marks_are_puzzle: true, ..position.with_marks(Marks::Full) })
}

fn extras(object: &JsonNode, cells: &[&JsonNode]) -> Extras {
    let mut extras = Extras::default();
    for (cell, node) in Cell::all().zip(cells) {
        if node.get(&["region"]).is_some_and(|it| it.number() != Some(cell.block().offset())) {
            extras.rule(Variant::Jigsaw);
        }
        if node.is_set(&["c"]) || node.is_set(&["cArray"]) {
            extras.suspect(Variant::Drawn);
        }
    }
    for member in object.members().iter().filter(|member| is_in_force(member)) {
        match member.key().unwrap_or_default() {
            key if is_among(key, HARMLESS) => {}
            "line" | "rectangle" | "circle" | "text" | "cage" => extras.suspect(Variant::Drawn),
            "difference" | "ratio" => extras.rule(Variant::Kropki),
            key => extras.rule(Variant::named(key)),
        }
    }
    extras
}

/// Whether a key is set. A cage or a line without cells is no rule: it carries a fact, or was erased.
fn is_in_force(member: &JsonNode) -> bool {
    let is_cage = matches!(member.key(), Some("cage" | "killercage"));
    let covers_cells = |item: &JsonNode| match item.get(&["cells", "lines"]) {
        Some(_) => {
            ["cells", "lines"].iter().flat_map(|it| item.list(&[it])).any(JsonNode::is_truthy)
        }
        None => !is_cage,
    };
    member.is_truthy() && (member.text().is_some() || member.members().iter().any(covers_cells))
}

/// The packed JSON of a game.
pub(super) fn payload(position: &Position, title: Option<&str>) -> String {
    // SudokuPad would keep 81 values as the answer, mistakes and all.
    let placed = if position.board().filled().len() == 81 { PLACED } else { "value" };
    let cell = |cell| match Slot::of(position, cell) {
        Slot::Empty => json!({}),
        Slot::Digit(digit) | Slot::Given(digit) => json!({ "value": digit.get(), "given": true }),
        // SudokuPad shows no value that is not given, so the digit goes in as a mark as well.
        Slot::Placed(digit) => json!({ placed: digit.get(), "centerPencilMarks": [digit.get()] }),
        Slot::Marks(digits) => {
            json!({ "centerPencilMarks": digits.iter().map(Digit::get).collect::<Vec<_>>() })
        }
    };
    let cells: Vec<Value> = Cell::all().map(cell).collect();
    let rows: Vec<&[Value]> = cells.chunks(9).collect();
    let mut object = json!({ "size": 9, "grid": rows, "ruleset": "Normal sudoku rules apply." });
    if let Some(title) = title {
        object["title"] = title.into();
    }
    lz_string::pack(&object.to_string())
}
