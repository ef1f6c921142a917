use super::{Narrate, Telling};
use crate::explain::say;
use crate::step::pattern::fish::Fish;

impl Narrate for Fish {
    fn outline(&self, &Telling { voice, .. }: &Telling<'_>) -> String {
        let Self { digit, base, cover } = *self;
        say!(voice, "fish-outline", digit, base, cover)
    }

    fn reason(&self, telling: &Telling<'_>) -> String {
        let (Self { digit, base, .. }, Telling { voice, effect, .. }) = (*self, *telling);
        say!(voice, "fish", outline = self.outline(telling), digit, base, size = base.len(), effect)
    }
}
