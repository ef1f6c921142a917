//! Chain hints, the order among them, and the choice of the best.

use std::cmp::Reverse;

use super::graph::{Id, Node};
use super::openings::Unit;
use super::reach::Pass;

/// The tenths that a chain of that complexity adds to its row's rating.
pub(super) fn bonus(complexity: u32) -> u8 {
    let bounds = (1..).flat_map(|doublings| [2_u64 << doublings, 3 << doublings]);
    bounds.take_while(|&bound| u64::from(complexity) > bound + 2).count() as u8
}

/// A hint's place among those of its row. The least is the best.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank {
    pub(super) cost: u8,
    /// True, and so first, for the chains that the original's rounding lets win their ties.
    pub(super) favoured: Reverse<bool>,
    pub(super) complexity: u32,
    /// The pass of a linear chain, or the kind of a branching one.
    pub(super) kind: u8,
    pub(super) start: Id,
    /// The order among the hints of one start.
    pub(super) tie: [u16; 2],
}

impl Rank {
    const WORST: Self = Self {
        cost: u8::MAX,
        favoured: Reverse(false),
        complexity: u32::MAX,
        kind: 0,
        start: 0,
        tie: [0; 2],
    };
}

/// The cases that a branching hint goes through.
#[derive(Clone, Copy, Debug)]
pub(super) enum Split {
    /// A candidate on, and the same one off.
    Both(Id),
    /// Each member of a unit on.
    Members(Unit),
    /// One assumption, which ends in a contradiction.
    Refuted(Node),
}

#[derive(Clone, Debug)]
pub(super) enum Shape {
    /// From an on-node round to the off-node that implies it again.
    Cycle {
        nodes: Vec<Node>,
        pass: Pass,
    },
    /// From a node to its opposite.
    Path {
        nodes: Vec<Node>,
        pass: Pass,
    },
    Branches {
        split: Split,
        conclusion: Node,
    },
}

#[derive(Clone, Debug)]
pub(super) struct Hint {
    pub(super) rank: Rank,
    pub(super) shape: Shape,
    /// For a placement, the other candidates of its cell.
    pub(super) removals: Vec<Id>,
}

impl Hint {
    pub(super) fn placement(&self) -> Option<Id> {
        let conclusion = match &self.shape {
            Shape::Cycle { .. } => None,
            Shape::Path { nodes, .. } => nodes.last(),
            Shape::Branches { conclusion, .. } => Some(conclusion),
        };
        conclusion.filter(|node| node.on).map(|node| node.id)
    }
}

/// Keeps the best hint of all, or the best for each removal.
pub(super) struct Selection {
    /// The rank to beat: one for each candidate, or one for all.
    to_beat: Vec<Rank>,
    hints: Vec<Hint>,
}

impl Selection {
    pub(super) fn best() -> Self {
        Self::for_each_of(1)
    }

    pub(super) fn for_each_of(candidates: usize) -> Self {
        Self { to_beat: vec![Rank::WORST; candidates], hints: Vec::new() }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.hints.is_empty()
    }

    fn slot(&self, removal: Id) -> usize {
        usize::from(removal).min(self.to_beat.len() - 1)
    }

    /// No hint of this rank or worse is wanted, whatever it removes.
    pub(super) fn bound(&self) -> Rank {
        if let [best] = self.to_beat[..] { best } else { Rank::WORST }
    }

    /// No hint of this rank or worse is wanted for those removals.
    pub(super) fn bound_for(&self, removals: &[Id]) -> Rank {
        removals.iter().map(|&id| self.to_beat[self.slot(id)]).max().unwrap_or_default()
    }

    pub(super) fn offer(&mut self, rank: Rank, removals: &[Id], shape: impl FnOnce() -> Shape) {
        if rank < self.bound_for(removals) {
            for &id in removals {
                let slot = self.slot(id);
                self.to_beat[slot] = self.to_beat[slot].min(rank);
            }
            self.hints.push(Hint { rank, shape: shape(), removals: removals.to_vec() });
        }
    }

    /// The hints that were not beaten, best first.
    pub(super) fn into_hints(mut self) -> Vec<Hint> {
        let mut hints = std::mem::take(&mut self.hints);
        hints.retain(|hint| {
            hint.removals.iter().any(|&id| self.to_beat[self.slot(id)] == hint.rank)
        });
        hints.sort_by_key(|hint| hint.rank);
        hints
    }
}

#[cfg(test)]
mod tests {
    use super::bonus;

    #[test]
    fn the_bonus_rises_just_past_each_bound() {
        let bounds = [6, 8, 10, 14, 18, 26, 34, 50, 66, 98, 130, 194, 258, 386];
        for (tenths, bound) in (0..).zip(bounds) {
            assert_eq!((bonus(bound), bonus(bound + 1)), (tenths, tenths + 1), "{bound}");
        }
    }
}
