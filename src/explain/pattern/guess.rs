use whydoku_techniques::step::pattern::guess::Guess;

use super::{Lines, Narrate, Telling};
use crate::explain::piece;

impl Narrate for Guess {
    fn outline(&self, &Telling { voice, effect, .. }: &Telling<'_>, lines: &mut Lines<'_>) {
        lines.tell(piece!(voice, "guess-outline", cell = effect.placements.cells()));
    }

    fn reason(&self, &Telling { voice, effect, .. }: &Telling<'_>, lines: &mut Lines<'_>) {
        let id = match self {
            Self::Forced => "guess-forced",
            Self::Chosen => "guess-chosen",
        };
        let (cell, digit) = (effect.placements.cells(), effect.placements.digits());
        lines.tell(piece!(voice, id, cell, digit, effect));
    }
}
