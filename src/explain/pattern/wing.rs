use super::{Narrate, Telling};
use crate::explain::{Voice, say};
use crate::grid::{CellSet, DigitSet};
use crate::step::pattern::wing::{BentQuad, BridgedWing, PivotedWing, Wing, confinements};

impl Narrate for Wing {
    fn outline(&self, &Telling { voice, .. }: &Telling<'_>) -> String {
        match *self {
            Self::Pivoted(wing) => pivoted_outline(wing, voice),
            Self::Bridged(wing) => bridged_outline(wing, voice),
            Self::Bent(BentQuad { candidates, .. }) => {
                let (cells, digits) = (candidates.cells(), candidates.digits());
                say!(voice, "wxyz-wing-outline", cells, digits)
            }
        }
    }

    fn reason(&self, telling: &Telling<'_>) -> String {
        let (argument, digit, holders) = match *self {
            Self::Pivoted(wing) => (pivoted(wing, telling.voice), wing.digit, wing.holders()),
            Self::Bridged(wing) => {
                (bridged(wing, telling.voice), wing.digit, wing.twins.into_iter().collect())
            }
            Self::Bent(wing) => {
                (bent(wing, telling.voice), wing.digit, wing.candidates[wing.digit])
            }
        };
        let (outline, effect) = (self.outline(telling), telling.effect);
        say!(telling.voice, "wing", outline, argument, digit, holders, effect)
    }

    fn eureka(&self, telling: &Telling<'_>) -> Option<String> {
        let Self::Bridged(wing) = self else { return None };
        wing.chain().eureka(telling)
    }
}

fn pivoted_outline(wing: PivotedWing, voice: Voice) -> String {
    let PivotedWing { pivot, pivot_digits: digits, pincers, digit } = wing;
    let [one, other] = pincers.map(|pincer| pincer.cell);
    let [ones, others] = pincers.map(|pincer| DigitSet::of(pincer.digit).with(digit));
    say!(voice, "pivoted-wing-outline", pivot, digits, one, ones, other, others)
}

fn pivoted(PivotedWing { pivot, pincers, digit, .. }: PivotedWing, voice: Voice) -> String {
    let cases = pincers.map(|pincer| {
        say!(voice, "pivoted-wing-case", pivot, shared = pincer.digit, pincer = pincer.cell, digit)
    });
    cases.join(" ")
}

fn bridged_outline(wing: BridgedWing, voice: Voice) -> String {
    let BridgedWing { twins, digit, bridge, bridge_digit: shared, house } = wing;
    let digits = DigitSet::of(digit).with(shared);
    let (twins, bridge) = (CellSet::from_iter(twins), CellSet::from_iter(bridge));
    say!(voice, "w-wing-outline", twins, digits, house, shared, bridge)
}

fn bridged(wing: BridgedWing, voice: Voice) -> String {
    let BridgedWing { twins, digit, bridge, bridge_digit: shared, .. } = wing;
    let cases = [0, 1].map(|side| {
        say!(voice, "w-wing-case", end = bridge[side], twin = twins[side], shared, digit)
    });
    cases.join(" ")
}

fn bent(BentQuad { candidates, digit: free }: BentQuad, voice: Voice) -> String {
    let limits: Vec<String> = confinements(candidates, free)
        .map(|(digit, house)| {
            say!(voice, "wxyz-wing-limit", digit, house, cells = candidates[digit])
        })
        .collect();
    let digits = candidates.digits().without(free);
    say!(voice, "wxyz-wing-argument", limits = limits.join("; "), digits)
}
