use whydoku_techniques::step::pattern::intersection::Intersection;

use super::{Lines, Narrate, Telling};
use crate::explain::piece;

impl Narrate for Intersection {
    fn outline(&self, &Telling { voice, grid, .. }: &Telling<'_>, lines: &mut Lines<'_>) {
        let (Self { digit, base, cover }, cells) = (*self, self.places(grid));
        lines.tell(piece!(voice, "intersection-outline", digit, base, cover, cells));
    }

    fn reason(&self, telling: &Telling<'_>, lines: &mut Lines<'_>) {
        let (Self { digit, cover, .. }, Telling { voice, effect, .. }) = (*self, *telling);
        self.outline(telling, lines);
        lines.tell(piece!(voice, "intersection", digit, cover, effect));
    }
}
