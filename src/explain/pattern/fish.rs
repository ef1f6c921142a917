use super::{Narrate, Telling};
use crate::explain::say;
use crate::grid::{HouseKind, HouseSet};
use crate::step::pattern::fish::Fish;

impl Narrate for Fish {
    fn outline(&self, &Telling { voice, .. }: &Telling<'_>) -> String {
        let (Self { digit, base, cover, fins }, inner) = (*self, self.inner_fins());
        let id = match (are_parallel(base) && are_parallel(cover), fins.is_empty()) {
            (true, true) => "fish-outline",
            (true, false) => "fish-finned-outline",
            (false, _) => "fish-mixed-outline",
        };
        let outline = say!(voice, id, digit, base, cover, fins);
        if inner.is_empty() {
            outline
        } else {
            say!(voice, "fish-inner-fins", outline, inner, base)
        }
    }

    fn reason(&self, telling: &Telling<'_>) -> String {
        let Self { digit, base, cover, fins } = *self;
        let Telling { voice, effect, .. } = *telling;
        let (outline, size, targets) =
            (self.outline(telling), base.len(), effect.targets().cells());
        let is_plain = are_parallel(base) && are_parallel(cover);
        let id = if is_plain { "fish-lines" } else { "fish-houses" };
        let mut argument = say!(voice, id, digit, base, cover, size);
        let eaten = targets & base.cells();
        if !eaten.is_empty() {
            argument = say!(voice, "fish-cannibal", argument, digit, eaten);
        }
        let id = if fins.is_empty() { "fish" } else { "fish-finned" };
        say!(voice, id, outline, argument, digit, fins, targets, effect)
    }
}

fn are_parallel(houses: HouseSet) -> bool {
    let all_are = |kind| houses.iter().all(|house| house.kind() == kind);
    all_are(HouseKind::Row) || all_are(HouseKind::Column)
}
