//! What the JSON of f-puzzles and that of SudokuPad share: rows of cells, and facts about the puzzle.

use whydoku_grid::{Digit, DigitSet};

use crate::format::entry::{Read, label};
use crate::format::extras::Extras;
use crate::format::values::{JsonNode, cells};
use crate::format::{Entry, ReadCause, Variant};
use crate::puzzle::Position;

/// The 81 cells of `rows`.
pub(super) fn cells(rows: &[JsonNode]) -> Result<Vec<&JsonNode>, ReadCause> {
    let mut widths = rows.iter().map(|row| row.members().len());
    let is_square = !rows.is_empty() && widths.clone().all(|width| width == rows.len());
    match widths.find(|&width| width != 9) {
        None if is_square => Ok(rows.iter().flat_map(JsonNode::members).collect()),
        None => Err(ReadCause::RowCount(rows.len())),
        Some(_) if is_square => Err(ReadCause::OtherSize(rows.len())),
        Some(width) => Err(ReadCause::RowLength(width)),
    }
}

/// The marks that each of `cells` has under `key`.
pub(super) fn marks(cells: &[&JsonNode], key: &str) -> Result<Vec<DigitSet>, ReadCause> {
    let read = |cell: &&JsonNode| cell.get(&[key]).map_or(Some(DigitSet::EMPTY), cells::marks);
    cells.iter().map(read).collect::<Option<_>>().ok_or(ReadCause::DamagedGame)
}

/// The digit of a `value` that may be missing, null or zero.
pub(super) fn digit(value: Option<&JsonNode>) -> Result<Option<Digit>, ReadCause> {
    let Some(value) = value.filter(|value| value.is_truthy()) else { return Ok(None) };
    let digit = value.text().and_then(|text| Digit::new(text.parse().ok()?));
    digit.map(Some).ok_or_else(|| cells::not_a_cell(value))
}

/// The names and texts of the facts. They stand at the top, in `metadata`, or in cages, as `title: X`.
fn facts(object: &JsonNode) -> Vec<(&str, &str)> {
    let own = ["title", "author", "ruleset"].into_iter().filter_map(|key| object.get(&[key]));
    let mut facts = Vec::new();
    for fact in own.chain(object.list(&["metadata", "metaData"])) {
        let texts = std::iter::once(fact).chain(fact.members()).filter(|it| it.is_truthy());
        facts.extend(texts.filter_map(|it| fact.key().zip(it.text())));
    }
    let cages = ["cages", "ca", "cage", "killercage"].into_iter().flat_map(|it| object.list(&[it]));
    let written = cages.filter_map(|cage| cage.get(&["value", "v"])?.text()?.split_once(':'));
    facts.extend(written.map(|(name, text)| (name, text.trim())).filter(|it| it.1 != "false"));
    facts
}

/// The position with its title and author, if neither `extras` nor the facts make it a variant.
pub(super) fn judge(object: &JsonNode, position: Position, mut extras: Extras) -> Read {
    let facts = facts(object);
    for &(name, text) in &facts {
        match name {
            "rules" | "ruleset" => extras.written(text),
            "norowcol" | "foglight" => extras.rule(Variant::named(name)),
            _ => Variant::known(name).into_iter().for_each(|rule| extras.rule(rule)),
        }
    }
    let text_of = |names: &[&str]| Some(facts.iter().find(|fact| names.contains(&fact.0))?.1);
    let names = [text_of(&["title", "t"]), text_of(&["author"])];
    extras.judge(Entry::from(position).labelled(label(names.into_iter().flatten())))
}
