//! The words for one node and one link.

use crate::explain::{Voice, say};
use crate::grid::DigitSet;
use crate::proof::Constraint;
use crate::step::pattern::chain::{Ground, Link, Node};

/// "r1c1 is 5", or "r1c1 or r1c2 is 5".
pub(in crate::explain::pattern) fn holds(Node { digit, cells }: Node, voice: Voice) -> String {
    say!(voice, "node-holds", digit, cells)
}

/// "r1c1 is not 5", or "neither r1c1 nor r1c2 is 5".
pub(in crate::explain::pattern) fn fails(Node { digit, cells }: Node, voice: Voice) -> String {
    let (first, last) =
        (cells.iter().take(1).collect::<Vec<_>>(), cells.iter().skip(1).collect::<Vec<_>>());
    say!(voice, "node-fails", digit, cells, first, last)
}

/// What follows from `link.from` being false, and why.
pub(in crate::explain::pattern) fn strong_line(link: &Link, voice: Voice) -> String {
    let fact = holds(link.to, voice);
    match link.ground {
        Ground::Cell(_) => say!(voice, "strong-in-cell", fact),
        Ground::House(house) => say!(voice, "strong-in-house", fact, house, digit = link.to.digit),
        Ground::Set(set) => {
            let digits = set.digits.without(link.from.digit);
            let others = set.cells != link.to.cells;
            say!(voice, "strong-in-set", fact, cells = set.cells, digits, others)
        }
        Ground::SetAndCell(set, cell) if link.to.cells.contains(cell) => {
            let digits = set.digits.without(link.from.digit);
            say!(voice, "strong-out-of-set", fact, cells = set.cells, digits, cell)
        }
        Ground::SetAndCell(set, cell) => {
            say!(voice, "strong-into-set", fact, cells = set.cells, digits = set.digits, cell)
        }
    }
}

/// That `on` being true makes `off` false, and why.
pub(super) fn weak_line(on: Node, off: Node, voice: Voice) -> String {
    let fact = fails(off, voice);
    match on.weak_link(off) {
        Some(Constraint::House(house, digit)) => say!(voice, "weak-in-house", fact, house, digit),
        _ => say!(voice, "weak-in-cell", fact, digit = on.digit),
    }
}

/// What an almost locked set is good for, and then a line for that of each link.
pub(in crate::explain::pattern) fn describe_sets(links: &[Link], voice: Voice) -> String {
    let each = links.iter().map(|link| format!("\n  {}", describe_set(link, voice)));
    say!(voice, "als-chain-sets") + &each.collect::<String>()
}

/// A cell with two candidates is a set too.
fn describe_set(link: &Link, voice: Voice) -> String {
    match link.set() {
        Some(set) => {
            say!(voice, "set-of-cells", cells = set.cells, house = set.house, digits = set.digits)
        }
        None => {
            let digits = DigitSet::of(link.from.digit).with(link.to.digit);
            say!(voice, "set-of-one-cell", cell = link.cells(), digits)
        }
    }
}
