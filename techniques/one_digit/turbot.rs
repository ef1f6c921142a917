//! Two houses with two places each, joined at one end: the turbot fish, and its two special
//! shapes, the skyscraper and the two-string kite.

use super::Pair;
use crate::grid::{Digit, House, HouseKind};
use crate::search::digit_facts::Conjugates;
use crate::search::{Flow, GO_ON, Sink, View};
use crate::step::pattern::one_digit::OneDigit;
use crate::step::{Effect, Technique};

pub(super) fn find(technique: Technique, view: &View<'_>, sink: &mut Sink) -> Flow {
    let conjugates = view.cached::<Conjugates>();
    for digit in Digit::all() {
        let places = view.places(digit);
        for first in Pair::all(conjugates.houses(digit), digit, view) {
            for inner in (places & first.inner.peers()) - first.house.cells() {
                let later = conjugates.houses_at(inner, digit).filter(|house| house > first.house);
                for second in Pair::all(later, digit, view).filter(|pair| pair.inner == inner) {
                    let strands = [first.strand(), second.strand()];
                    let cells = strands[0].cells() | strands[1].cells();
                    let targets = (places & first.outer.peers() & second.outer.peers()) - cells;
                    if !targets.is_empty()
                        && cells.len() == 4
                        && let Some(bridge) = bridge(technique, first, second)
                    {
                        let effect = Effect::remove_digit(digit, targets);
                        sink.offer(effect, || OneDigit { digit, strands, bridge })?;
                    }
                }
            }
        }
    }
    GO_ON
}

/// The house that joins the inner ends, if the pairs have the shape that `technique` asks for.
fn bridge(technique: Technique, first: Pair, second: Pair) -> Option<House> {
    let line = first.inner.shared_house(second.inner)?;
    let block = first.inner.block();
    match (technique, first.house.kind(), second.house.kind(), line.kind()) {
        (Technique::TurbotFish, ..) => Some(line),
        (Technique::Skyscraper, HouseKind::Row, HouseKind::Row, HouseKind::Column)
        | (Technique::Skyscraper, HouseKind::Column, HouseKind::Column, HouseKind::Row) => {
            // With the tops level too, it would be an X-Wing.
            let (one, other) = (first.outer, second.outer);
            (one.row() != other.row() && one.column() != other.column()).then_some(line)
        }
        (Technique::TwoStringKite, HouseKind::Row, HouseKind::Column, _) => {
            let ends_are_outside = first.outer.block() != block && second.outer.block() != block;
            (second.inner.block() == block && ends_are_outside).then_some(block)
        }
        _ => None,
    }
}
