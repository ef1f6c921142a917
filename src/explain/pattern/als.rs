use whydoku_grid::{CandidateSet, DigitSet};
use whydoku_techniques::step::Role;
use whydoku_techniques::step::pattern::als::{Als, Blossom, Side, SueDeCoq};

use super::chain::{describe_sets, holds, locked_line, set_name, weak_marks};
use super::{Lines, Narrate, Telling};
use crate::explain::{Piece, piece};

impl Narrate for Als {
    fn outline(&self, telling: &Telling<'_>, lines: &mut Lines<'_>) {
        let voice = telling.voice;
        match self {
            Self::Blossom(Blossom { stem, petals, .. }) => {
                let digits: DigitSet = petals.iter().map(|petal| petal.from.digit).collect();
                describe_sets(petals, telling, lines);
                lines.tell_of_all(piece!(voice, "death-blossom-outline", stem, digits));
            }
            Self::SueDeCoq(SueDeCoq { core, digits, sides }) => {
                let (line, block) = (sides[0].house, sides[1].house);
                lines.tell(piece!(voice, "sue-de-coq-outline", line, block, core, digits));
                for Side { house, cells, digits } in sides {
                    lines.tell(piece!(voice, "sue-de-coq-side", house, cells, digits));
                }
            }
        }
    }

    fn reason(&self, telling: &Telling<'_>, lines: &mut Lines<'_>) {
        self.outline(telling, lines);
        match self {
            Self::Blossom(pattern) => blossom(pattern, telling, lines),
            Self::SueDeCoq(pattern) => sue_de_coq(pattern, telling, lines),
        }
    }
}

fn blossom(pattern: &Blossom, &Telling { voice, effect, .. }: &Telling<'_>, lines: &mut Lines<'_>) {
    for (index, petal) in pattern.petals.iter().enumerate() {
        let (trigger, lost, name) = (pattern.trigger(petal), petal.from, set_name(index));
        let (case, digit, cells) = (holds(trigger, voice), lost.digit, lost.cells);
        lines.start(
            piece!(voice, "death-blossom-case", case, name, digit, cells)
                .finds_true(trigger.candidates())
                .finds_false(lost.candidates())
                .showing(&weak_marks(trigger, lost)),
        );
        lines.list([locked_line(petal, index, voice)]);
    }
    let (digit, cells) = (pattern.digit, pattern.holders());
    let result = piece!(voice, "death-blossom-result", digit, cells, effect);
    lines.start(result.marking(Role::On, CandidateSet::of_digit(digit, cells)));
}

fn sue_de_coq(pattern: &SueDeCoq, telling: &Telling<'_>, lines: &mut Lines<'_>) {
    let Telling { voice, effect, .. } = *telling;
    let limit = |Side { house, digits, .. }| piece!(voice, "sue-de-coq-limit", house, digits);
    let mut limits = pattern.sides.map(limit).to_vec();
    let (own, core, cells) = (pattern.own_digits(), pattern.core, pattern.cells());
    if !own.is_empty() {
        limits.push(piece!(voice, "sue-de-coq-core-limit", digits = own, core));
    }
    let ban =
        |Side { house, digits, .. }| piece!(voice, "sue-de-coq-ban", house, digits = digits | own);
    let (limits, bans) = (Piece::joined(limits, "; "), Piece::joined(pattern.sides.map(ban), "; "));
    lines.tell_of_all(piece!(voice, "sue-de-coq-limits", size = cells.len(), limits));
    lines.tell(piece!(voice, "sue-de-coq-enough", cells));
    lines.tell_of_all(piece!(voice, "sue-de-coq", bans, effect));
}
