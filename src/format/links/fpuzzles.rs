//! f-puzzles' JSON, which SudokuPad takes too.

use serde_json::{Value, json};
use whydoku_grid::{Cell, Digit, DigitSet};

use super::{Read, check_size, lz_string, parameter};
use crate::format::entry::label;
use crate::format::json::{self, JsonNode, cells};
use crate::format::slot::{self, Slot};
use crate::format::variant::Extras;
use crate::format::{Entry, ReadCause, Variant, game};
use crate::puzzle::{Marks, Position};

/// Keys that add no rule. Any other key that is set names one.
const HARMLESS: [&str; 10] = [
    "size",
    "grid",
    "title",
    "author",
    "solution",
    "metadata",
    "highlightConflicts",
    "disabledlogic",
    "truecandidatesoptions",
    "successMessage",
];

const CELL_KEYS: [&str; 9] = [
    "value",
    "given",
    "centerPencilMarks",
    "cornerPencilMarks",
    "givenPencilMarks",
    "region",
    "c",
    "cArray",
    "highlight",
];

pub(super) fn read(link: &str) -> Option<Read> {
    let payload = parameter(link, "load").filter(|_| link.contains("f-puzzles"))?;
    Some(lz_string::unpack(payload).and_then(|text| puzzle(&json::parse(&text)?)))
}

fn rows(object: &JsonNode) -> &[JsonNode] {
    object.get(&["grid"]).map_or(&[], JsonNode::members)
}

/// Whether `object` is what a link unpacks to. An empty cell is `{}` there, and in few other files.
pub(crate) fn is_puzzle(object: &JsonNode) -> bool {
    let cells = || rows(object).iter().flat_map(JsonNode::members);
    let is_known = |field: &JsonNode| field.key().is_some_and(|key| CELL_KEYS.contains(&key));
    object.get(&["size"]).is_some()
        && cells().all(|cell| cell.text().is_none() && cell.members().iter().all(is_known))
        && cells().any(|cell| cell.members().is_empty())
}

pub(crate) fn puzzle(object: &JsonNode) -> Read {
    check_size(rows(object).iter().map(|row| row.members().len()))?;
    let cells: Vec<&JsonNode> = rows(object).iter().flat_map(JsonNode::members).collect();
    let names = ["title", "author"].map(|key| object.get(&[key]).and_then(JsonNode::text));
    let entry = Entry::from(position(&cells)?).labelled(label(names.into_iter().flatten()));
    extras(object, &cells).judge(entry)
}

fn position(cells: &[&JsonNode]) -> Result<Position, ReadCause> {
    let slot = |cell: &&JsonNode| {
        Ok(match cells::digit(cell.get(&["value"]))? {
            Some(digit) if cell.is_set(&["given"]) => Slot::Digit(digit),
            digit => digit.map_or(Slot::Empty, Slot::Placed),
        })
    };
    let mut position = slot::position(cells.iter().map(slot).collect::<Result<Vec<_>, _>>()?);
    let [centre, corner, given] = ["centerPencilMarks", "cornerPencilMarks", "givenPencilMarks"]
        .map(|key| cells::marks_of_each(cells, key));
    let (centre, corner, given) = (centre?, corner?, given?);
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
    for member in object.members().iter().filter(|member| member.is_truthy()) {
        match member.key().unwrap_or_default() {
            key if HARMLESS.contains(&key) => {}
            "ruleset" => extras.written(member.text().unwrap_or_default()),
            "line" | "rectangle" | "circle" | "text" | "cage" => extras.suspect(Variant::Drawn),
            "difference" | "ratio" => extras.rule(Variant::Kropki),
            key => extras.rule(Variant::named(key)),
        }
    }
    extras
}

/// The packed JSON of a game.
pub(super) fn payload(entry: &Entry) -> String {
    let cell = |cell| match Slot::of(&entry.position, cell) {
        Slot::Empty => json!({}),
        Slot::Digit(digit) | Slot::Given(digit) => json!({ "value": digit.get(), "given": true }),
        // SudokuPad shows no value that is not given, so the digit goes in as a mark as well.
        Slot::Placed(digit) => json!({ "value": digit.get(), "centerPencilMarks": [digit.get()] }),
        Slot::Marks(digits) => {
            json!({ "centerPencilMarks": digits.iter().map(Digit::get).collect::<Vec<_>>() })
        }
    };
    let cells: Vec<Value> = Cell::all().map(cell).collect();
    let mut object = json!({ "size": 9, "grid": cells.chunks(9).collect::<Vec<_>>() });
    if let Some(title) = &entry.label {
        object["title"] = title.as_str().into();
    }
    lz_string::pack(&object.to_string())
}
