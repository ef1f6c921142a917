//! A digit confined to where a box and a line cross.

use crate::grid::{Digit, House, HouseKind};
use crate::search::{Flow, GO_ON, Sink, View};
use crate::step::pattern::intersection::Intersection;
use crate::step::{Effect, Technique};

pub(super) fn find(technique: Technique, view: &View<'_>, sink: &mut Sink) -> Flow {
    let from_box = technique == Technique::Pointing;
    for base in House::all().filter(|house| (house.kind() == HouseKind::Box) == from_box) {
        for digit in Digit::all() {
            let places = view.places_in(base, digit);
            if !matches!(places.len(), 2 | 3) {
                continue;
            }
            for cover in places.common_houses().without(base) {
                let effect = Effect::remove_digit(digit, cover.cells() - places);
                sink.offer(effect, || Intersection { digit, base, cover })?;
            }
        }
    }
    GO_ON
}
