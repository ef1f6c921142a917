use super::{Narrate, Telling};
use crate::explain::say;
use crate::step::pattern::guess::Guess;

impl Narrate for Guess {
    fn outline(&self, &Telling { voice, effect, .. }: &Telling<'_>) -> String {
        say!(voice, "guess-outline", cell = effect.placements.cells())
    }

    fn reason(&self, &Telling { voice, effect, .. }: &Telling<'_>) -> String {
        let id = match self {
            Self::Forced => "guess-forced",
            Self::Chosen => "guess-chosen",
        };
        say!(
            voice,
            id,
            cell = effect.placements.cells(),
            digit = effect.placements.digits(),
            effect
        )
    }
}
