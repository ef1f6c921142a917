use super::{Narrate, Telling};
use crate::explain::say;
use crate::grid::{Candidate, DigitSet, House};
use crate::step::pattern::single::{CrossHatch, Single, blockers_of};

impl Narrate for Single {
    fn outline(&self, &Telling { voice, .. }: &Telling<'_>) -> String {
        match *self {
            Self::FullHouse(house, _) => say!(voice, "full-house-outline", house),
            Self::Hidden(house, found) => {
                say!(voice, "hidden-single-outline", house, digit = found.digit)
            }
            Self::Naked(found) => say!(voice, "naked-single-outline", cell = found.cell),
        }
    }

    fn reason(&self, telling: &Telling<'_>) -> String {
        let Telling { voice, effect, .. } = *telling;
        match *self {
            Self::FullHouse(house, Candidate { cell, digit }) => {
                say!(voice, "full-house", house, cell, digit, effect)
            }
            Self::Hidden(house, found) => cross_hatching(house, found, telling),
            Self::Naked(found) => last_digit(found, telling),
        }
    }
}

fn cross_hatching(house: House, found: Candidate, telling: &Telling<'_>) -> String {
    let (Telling { voice, grid, effect, .. }, Candidate { cell, digit }) = (*telling, found);
    let CrossHatch { blockers, struck } = CrossHatch::of(grid, house, found);
    let mut causes: Vec<String> = blockers
        .into_iter()
        .map(|(blocker, cells)| say!(voice, "hidden-single-blocker", digit, blocker, cells))
        .collect();
    if !struck.is_empty() {
        causes.push(say!(voice, "hidden-single-struck", digit, cells = struck));
    }
    if causes.is_empty() {
        return say!(voice, "full-house", house, cell, digit, effect);
    }
    say!(voice, "hidden-single", house, cell, digit, effect, causes = causes.join("; "))
}

fn last_digit(Candidate { cell, digit }: Candidate, telling: &Telling<'_>) -> String {
    let Telling { voice, grid, effect, .. } = *telling;
    let mut struck = DigitSet::ALL.without(digit);
    let mut causes = Vec::new();
    for (house, entries) in blockers_of(grid, cell) {
        let digits: DigitSet = entries.iter().map(|entry| entry.digit).collect();
        struck -= digits;
        causes.push(say!(voice, "naked-single-house", house, digits));
    }
    if !struck.is_empty() {
        causes.push(say!(voice, "naked-single-struck", digits = struck));
    }
    say!(voice, "naked-single", cell, digit, effect, causes = causes.join("; "))
}
