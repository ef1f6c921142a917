//! The words and the marks for one node and one link.

use whydoku_check::proof::Constraint;
use whydoku_grid::Candidate;
use whydoku_techniques::step::pattern::chain::{Basis, Link, Node};
use whydoku_techniques::step::{Highlights, Role};

use crate::explain::{Piece, Voice, piece};

/// "r1c1 is 5", or "r1c1 or r1c2 is 5".
pub(in crate::explain::pattern) fn holds(node: Node, voice: Voice) -> Piece {
    piece!(voice, "node-holds", digit = node.digit, cells = node.cells)
        .marking(Role::On, node.candidates())
}

/// "r1c1 is not 5", or "neither r1c1 nor r1c2 is 5".
pub(in crate::explain::pattern) fn fails(
    node @ Node { digit, cells }: Node,
    voice: Voice,
) -> Piece {
    let (first, last) =
        (cells.iter().take(1).collect::<Vec<_>>(), cells.iter().skip(1).collect::<Vec<_>>());
    piece!(voice, "node-fails", digit, cells, first, last).marking(Role::Off, node.candidates())
}

pub(in crate::explain::pattern) fn weak_marks(on: Node, off: Node) -> Highlights {
    Highlights::default()
        .candidates(Role::On, on.candidates())
        .candidates(Role::Off, off.candidates())
        .links([on.arrow_to(off, false)])
}

pub(super) fn strong_marks(off: Node, on: Node) -> Highlights {
    Highlights::default()
        .candidates(Role::Off, off.candidates())
        .candidates(Role::On, on.candidates())
        .links([off.arrow_to(on, true)])
}

/// The first is true, so the second is false, so the third is true.
pub(in crate::explain::pattern) fn passing(path: [Candidate; 3]) -> Highlights {
    let [first, second, third] = path.map(Node::from);
    let mut marks = weak_marks(first, second);
    marks.include(&strong_marks(second, third));
    marks
}

/// What follows from `link.from` being false, and why.
pub(in crate::explain::pattern) fn strong_line(link: &Link, voice: Voice) -> Piece {
    let fact = holds(link.to, voice);
    let line = match link.basis {
        Basis::Cell(_) => piece!(voice, "strong-in-cell", fact),
        Basis::House(house) => {
            piece!(voice, "strong-in-house", fact, house, digit = link.to.digit)
        }
        Basis::Set(set) => {
            let digits = set.digits.without(link.from.digit);
            let others = set.cells != link.to.cells;
            piece!(voice, "strong-in-set", fact, cells = set.cells, digits, others)
        }
        Basis::SetAndCell(set, cell) if link.to.cells.contains(cell) => {
            let digits = set.digits.without(link.from.digit);
            piece!(voice, "strong-out-of-set", fact, cells = set.cells, digits, cell)
        }
        Basis::SetAndCell(set, cell) => {
            piece!(voice, "strong-into-set", fact, cells = set.cells, digits = set.digits, cell)
        }
    };
    line.showing(&strong_marks(link.from, link.to)).finds_true(link.to.candidates())
}

/// That `on` being true makes `off` false, and why.
pub(in crate::explain::pattern) fn weak_line(on: Node, off: Node, voice: Voice) -> Piece {
    let fact = fails(off, voice);
    let line = match on.weak_link(off) {
        Some(Constraint::House(house, digit)) => piece!(voice, "weak-in-house", fact, house, digit),
        _ => piece!(voice, "weak-in-cell", fact, digit = on.digit),
    };
    line.showing(&weak_marks(on, off)).finds_false(off.candidates())
}
