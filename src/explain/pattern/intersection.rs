use super::{Narrate, Telling};
use crate::explain::say;
use crate::step::pattern::intersection::Intersection;

impl Narrate for Intersection {
    fn outline(&self, &Telling { voice, grid, .. }: &Telling<'_>) -> String {
        let Self { digit, base, cover } = *self;
        say!(voice, "intersection-outline", digit, base, cover, cells = self.places(grid))
    }

    fn reason(&self, telling: &Telling<'_>) -> String {
        let (Self { digit, base, cover }, Telling { voice, effect, .. }) = (*self, *telling);
        say!(voice, "intersection", outline = self.outline(telling), digit, base, cover, effect)
    }
}
