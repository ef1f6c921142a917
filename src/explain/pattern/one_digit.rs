use super::{Narrate, Telling};
use crate::explain::say;
use crate::step::Technique;
use crate::step::pattern::one_digit::OneDigit;

impl Narrate for OneDigit {
    fn outline(&self, &Telling { voice, technique, .. }: &Telling<'_>) -> String {
        let Self { digit, strands: [first, second], bridge } = *self;
        let (house, cells) = (first.house, first.cells());
        let (other, others) = (second.house, second.cells());
        if technique == Technique::EmptyRectangle {
            let lines = second.outer.common_houses().filter(|line| {
                line.kind() == house.kind() // The arm across the bridge runs parallel to the pair.
            });
            let lines = lines.with(bridge);
            return say!(voice, "empty-rectangle-outline", digit, house, cells, other, lines);
        }
        let inner = first.inner | second.inner;
        say!(voice, "turbot-outline", digit, house, cells, other, others, inner, bridge)
    }

    fn reason(&self, telling: &Telling<'_>) -> String {
        let Self { digit, strands: [first, second], .. } = *self;
        let Telling { voice, technique, effect, .. } = *telling;
        let outline = self.outline(telling);
        if technique == Technique::EmptyRectangle {
            let (near, far, block) = (first.inner, first.outer, second.house);
            let target = effect.targets().cells();
            return say!(
                voice,
                "empty-rectangle",
                outline,
                digit,
                near,
                far,
                block,
                target,
                effect
            );
        }
        say!(voice, "turbot", outline, digit, outer = first.outer | second.outer, effect)
    }
}
