//! Chain hints, and the order among them.

use std::cmp::Reverse;

use whydoku_grid::ConstraintId;
use whydoku_techniques::step::{Effect, Technique};

use super::graph::CandidateGraph;
use super::line::Line;
use super::node::{Id, SeNode};
use crate::SeName;
use crate::row::{ChainRow, Kind};

/// The tenths that a chain of that complexity adds to its row's rating: one for each of the
/// bounds 4, 6, 8, 12, 16, 24… that it exceeds by more than 2 ("Chains" in `docs/se-scale.md`).
pub fn bonus(complexity: u32) -> u8 {
    // The bounds are the numbers from 4 up that are 10 or 11 in binary, followed by zeros.
    let reached = complexity.saturating_sub(3).max(3);
    let doublings = reached.ilog2() - 1;
    (2 * doublings + (reached >> doublings) - 3) as u8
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
    pub(super) const WORST: Self = Self {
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
    /// Each member of a constraint on.
    Members(ConstraintId),
    /// One assumption, which ends in a contradiction.
    Refuted(SeNode),
}

#[derive(Clone, Debug)]
pub(super) enum Shape {
    Line(Line),
    Branches { split: Split, conclusion: SeNode },
}

impl Split {
    fn kind(self) -> Kind {
        match self {
            Self::Both(_) => Kind::Double,
            Self::Members(constraint) if constraint.as_house().is_some() => Kind::Region,
            Self::Members(_) => Kind::Cell,
            Self::Refuted(_) => Kind::Contradiction,
        }
    }
}

impl Shape {
    pub(super) fn name(&self, row: ChainRow) -> SeName {
        match self {
            Self::Line(line) => line.name(),
            Self::Branches { split, .. } => SeName::Branching(row, split.kind()),
        }
    }

    pub(super) fn technique(&self, row: ChainRow) -> Technique {
        match self {
            Self::Line(line) => line.technique(),
            Self::Branches { split, .. } => match (row, split.kind()) {
                (ChainRow::Multiple, Kind::Region) => Technique::HouseForcingChain,
                _ => row.techniques()[0],
            },
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Hint {
    pub(super) rank: Rank,
    pub(super) shape: Shape,
    /// For a placement, the other candidates of its cell.
    pub(super) removals: Vec<Id>,
}

impl Hint {
    pub(super) fn effect(&self, graph: &CandidateGraph) -> Effect {
        let conclusion = match &self.shape {
            Shape::Line(line) => line.nodes.last(),
            Shape::Branches { conclusion, .. } => Some(conclusion),
        };
        match conclusion {
            Some(&SeNode { id, on: true }) => Effect::place(graph.candidate(id)),
            _ => Effect::remove(self.removals.iter().map(|&id| graph.candidate(id)).collect()),
        }
    }
}
