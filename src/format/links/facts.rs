//! What f-puzzles and SudokuPad say about a puzzle: its title, its rules in words, and rules by name.

use crate::format::entry::label;
use crate::format::json::JsonNode;
use crate::format::variant::Extras;
use crate::format::{Entry, ReadCause, Variant};
use crate::puzzle::Position;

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
pub(super) fn judge(
    object: &JsonNode,
    position: Position,
    mut extras: Extras,
) -> Result<Entry, ReadCause> {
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
