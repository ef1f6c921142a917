use whydoku_grid::CandidateSet;
use whydoku_techniques::step::Role;
use whydoku_techniques::step::pattern::chain::Node;
use whydoku_techniques::step::pattern::one_digit::{OneDigit, Strand};

use super::{Lines, Narrate, Telling};
use crate::catalogue::Technique;
use crate::explain::piece;

impl Narrate for OneDigit {
    fn outline(&self, &Telling { voice, technique, .. }: &Telling<'_>, lines: &mut Lines<'_>) {
        let Self { digit, strands: [first, second], bridge } = *self;
        let (house, cells) = (first.house, first.cells());
        let (other, others) = (second.house, second.cells());
        if technique == Technique::EmptyRectangle {
            let arms = second.outer.common_houses().filter(|line| {
                line.kind() == house.kind() // The arm across the bridge runs parallel to the pair.
            });
            let arms = arms.with(bridge);
            lines.tell(piece!(voice, "empty-rectangle-box", digit, block = other, others, arms));
            return lines.tell_of_all(piece!(voice, "empty-rectangle-pair", digit, house, cells));
        }
        let node = |cells| Node { digit, cells };
        let strands = piece!(voice, "turbot-strands", digit, house, cells, other, others)
            .marking(Role::Base, node(cells | others).candidates())
            .linking(node(first.outer).arrow_to(node(first.inner), true))
            .linking(node(second.inner).arrow_to(node(second.outer), true));
        lines.tell(strands);
        lines.tell(piece!(voice, "turbot-bridge", inner = first.inner | second.inner, bridge));
    }

    fn reason(&self, telling: &Telling<'_>, lines: &mut Lines<'_>) {
        let Self { digit, strands: [first, second], .. } = *self;
        let Telling { voice, technique, effect, .. } = *telling;
        self.outline(telling, lines);
        if technique == Technique::EmptyRectangle {
            return empty_rectangle(self, telling, lines);
        }
        let outer = first.outer | second.outer;
        let ends = CandidateSet::of_digit(digit, outer);
        lines.tell_of_all(piece!(voice, "turbot-ends", digit, outer).marking(Role::On, ends));
        lines.tell(piece!(voice, "turbot", digit, effect).marking(Role::On, ends));
    }
}

fn empty_rectangle(pattern: &OneDigit, telling: &Telling<'_>, lines: &mut Lines<'_>) {
    let OneDigit { digit, strands: [Strand { inner: near, outer: far, .. }, block], .. } = *pattern;
    let Telling { voice, effect, .. } = *telling;
    let (target, node) = (effect.targets().cells(), |cells| Node { digit, cells });
    lines.tell(
        piece!(voice, "empty-rectangle-suppose", digit, target, far, near)
            .marking(Role::On, node(target | near).candidates())
            .marking(Role::Off, node(far).candidates())
            .linking(node(target).arrow_to(node(far), false))
            .linking(node(far).arrow_to(node(near), true)),
    );
    lines.tell(
        piece!(voice, "empty-rectangle", digit, target, near, block = block.house, effect)
            .marking(Role::On, node(near).candidates())
            .marking(Role::Off, node(block.cells()).candidates())
            .linking(node(near).arrow_to(node(block.inner), false))
            .linking(node(target).arrow_to(node(block.outer), false)),
    );
}
