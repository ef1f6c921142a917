//! Almost locked sets, which an explanation lists once and then calls A, B, C.

use whydoku_check::proof::Constraint;
use whydoku_grid::DigitSet;
use whydoku_techniques::step::pattern::chain::{Basis, Chain, Link, Node};

use super::links::{strong_line, strong_marks, weak_line, weak_marks};
use crate::catalogue::Technique;
use crate::explain::pattern::Telling;
use crate::explain::{Lines, Piece, Voice, piece};

pub(in crate::explain::pattern) fn set_name(index: usize) -> String {
    ('A'..).nth(index).into_iter().collect()
}

/// What an almost locked set is good for, and then a line for that of each link.
pub(in crate::explain::pattern) fn describe_sets(
    links: &[Link],
    &Telling { voice, .. }: &Telling<'_>,
    lines: &mut Lines<'_>,
) {
    let describe = |(index, link): (usize, &Link)| {
        let name = set_name(index);
        let Some(set) = link.set() else {
            let digits = DigitSet::of(link.from.digit).with(link.to.digit);
            return piece!(voice, "set-of-one-cell", name, cell = link.cells(), digits);
        };
        piece!(
            voice,
            "set-of-cells",
            name,
            cells = set.cells,
            house = set.house,
            digits = set.digits
        )
    };
    let cells: Vec<_> = links.iter().map(Link::cells).collect();
    lines.tell(piece!(voice, "als-chain-sets", cells));
    lines.list(links.iter().enumerate().map(describe));
}

/// A sentence for each digit that links two neighbouring sets. ALS-XZ calls it X.
pub(super) fn describe_links(chain: &Chain, telling: &Telling<'_>, lines: &mut Lines<'_>) {
    let named = telling.technique == Technique::AlsXz;
    for (index, (on, off)) in chain.weak_links().enumerate() {
        let Some(Constraint::House(house, digit)) = on.weak_link(off) else { continue };
        let [one, other] = [index, (index + 1) % chain.links.len()].map(set_name);
        let cells = on.cells | off.cells;
        lines.tell(piece!(
            telling.voice,
            "restricted-common",
            named,
            digit,
            one,
            other,
            house,
            cells
        ));
    }
}

/// That the set at `index`, having lost one digit, needs the rest.
pub(in crate::explain::pattern) fn locked_line(link: &Link, index: usize, voice: Voice) -> Piece {
    let Basis::Set(set) = link.basis else { return strong_line(link, voice) };
    let (Node { digit, cells }, digits) = (link.to, set.digits.without(link.from.digit));
    piece!(voice, "set-locks", name = set_name(index), set = set.cells, digits, digit, cells)
        .showing(&strong_marks(link.from, link.to))
        .finds_true(link.to.candidates())
}

/// That `on` being true takes the first digit of `link` from its set, which is at `index`.
pub(super) fn loss_line(on: Node, link: &Link, index: usize, voice: Voice) -> Piece {
    let off = link.from;
    let (Basis::Set(_), Some(Constraint::House(house, digit))) = (link.basis, on.weak_link(off))
    else {
        return weak_line(on, off, voice);
    };
    piece!(voice, "set-loses", name = set_name(index), digit, cells = off.cells, house)
        .showing(&weak_marks(on, off))
        .finds_false(off.candidates())
}
