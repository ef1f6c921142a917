use super::{Narrate, Telling};
use crate::explain::say;
use crate::step::pattern::subset::Subset;

impl Narrate for Subset {
    fn outline(&self, &Telling { voice, .. }: &Telling<'_>) -> String {
        let Self { house, cells, digits, hidden } = *self;
        let id = if hidden { "hidden-subset-outline" } else { "naked-subset-outline" };
        say!(voice, id, house, cells, digits)
    }

    fn reason(&self, telling: &Telling<'_>) -> String {
        let Telling { voice, effect, .. } = *telling;
        let id = if self.hidden { "hidden-subset" } else { "naked-subset" };
        let (outline, size) = (self.outline(telling), self.cells.len());
        say!(voice, id, outline, size, houses = self.houses_affected(effect), effect)
    }
}
