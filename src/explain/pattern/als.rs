use super::chain::{describe_sets, fails, holds, strong_line};
use super::{Narrate, Telling};
use crate::explain::{Voice, say};
use crate::grid::DigitSet;
use crate::step::Effect;
use crate::step::pattern::als::{Als, Blossom, Side, SueDeCoq};

impl Narrate for Als {
    fn outline(&self, &Telling { voice, .. }: &Telling<'_>) -> String {
        match self {
            Self::Blossom(Blossom { stem, petals, .. }) => {
                let digits: DigitSet = petals.iter().map(|petal| petal.from.digit).collect();
                let opening = say!(voice, "death-blossom-outline", stem, digits);
                format!(
                    "{}
{opening}",
                    describe_sets(petals, voice)
                )
            }
            Self::SueDeCoq(SueDeCoq { core, digits, sides }) => {
                let (line, block) = (sides[0].house, sides[1].house);
                let sides = sides.map(|side| {
                    let (house, cells, digits) = (side.house, side.cells, side.digits);
                    say!(voice, "sue-de-coq-side", house, cells, digits)
                });
                say!(
                    voice,
                    "sue-de-coq-outline",
                    line,
                    block,
                    core,
                    digits,
                    sides = sides.join(" ")
                )
            }
        }
    }

    fn reason(&self, telling: &Telling<'_>) -> String {
        let (outline, voice) = (self.outline(telling), telling.voice);
        match self {
            Self::Blossom(pattern) => blossom(pattern, outline, telling.effect, voice),
            Self::SueDeCoq(pattern) => sue_de_coq(pattern, &outline, telling.effect, voice),
        }
    }
}

fn blossom(pattern: &Blossom, outline: String, effect: &Effect, voice: Voice) -> String {
    let mut lines = vec![outline];
    for petal in &pattern.petals {
        let (case, loss) = (holds(pattern.trigger(petal), voice), fails(petal.from, voice));
        let line = say!(voice, "death-blossom-case", case, loss, next = strong_line(petal, voice));
        lines.push(format!("  {line}"));
    }
    let (digit, cells) = (pattern.digit, pattern.holders());
    lines.push(say!(voice, "death-blossom-result", digit, cells, effect));
    lines.join("\n")
}

fn sue_de_coq(pattern: &SueDeCoq, outline: &str, effect: &Effect, voice: Voice) -> String {
    let limit =
        |side: &Side| say!(voice, "sue-de-coq-limit", house = side.house, digits = side.digits);
    let mut limits: Vec<String> = pattern.sides.iter().map(limit).collect();
    let (digits, core) = (pattern.own_digits(), pattern.core);
    if !digits.is_empty() {
        limits.push(say!(voice, "sue-de-coq-core-limit", digits, core));
    }
    let size = pattern.cells().len();
    let ban = |side: Side| {
        say!(voice, "sue-de-coq-ban", house = side.house, digits = side.digits | digits)
    };
    let bans = pattern.sides.map(ban).join("; ");
    say!(voice, "sue-de-coq", outline, bans, limits = limits.join("; "), size, effect)
}
