use whydoku_grid::CandidateSet;
use whydoku_techniques::step::Role;
use whydoku_techniques::step::pattern::als::{Als, Blossom, Side, SueDeCoq};

use super::chain::{describe_sets, holds, locked_line, set_name, weak_marks};
use super::{Lines, Narrate, Telling, in_sight};
use crate::explain::{Piece, piece, state};

impl Narrate for Als {
    fn outline(&self, telling: &Telling<'_>, lines: &mut Lines<'_>) {
        let voice = telling.voice;
        match self {
            Self::Blossom(pattern) => {
                describe_sets(&pattern.petals, telling, lines);
                lines.tell_of_all(state!(voice, "death-blossom-outline", pattern.fact()));
            }
            Self::SueDeCoq(pattern) => {
                let ([line, block], [core, sides @ ..]) =
                    (pattern.sides.map(|it| it.house), pattern.facts());
                lines.tell(state!(voice, "sue-de-coq-outline", core, line, block));
                for (side, house) in sides.into_iter().zip([line, block]) {
                    lines.tell(state!(voice, "sue-de-coq-side", side, house));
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
                .stating([in_sight(lost.candidates(), trigger.cells)])
                .stating(petal.facts_of_set())
                .finds_true(trigger.candidates())
                .finds_false(lost.candidates())
                .showing(&weak_marks(trigger, lost)),
        );
        lines.list([locked_line(petal, index, voice)]);
    }
    let (digit, cells) = (pattern.digit, pattern.holders());
    let result = piece!(voice, "death-blossom-result", digit, cells, effect)
        .stating([in_sight(effect.eliminations, cells)]);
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
