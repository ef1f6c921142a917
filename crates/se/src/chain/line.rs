//! A cycle or a forcing chain, once found.

use whydoku_grid::ConstraintId;
use whydoku_techniques::step::pattern::chain::{Chain, Ending, Link};
use whydoku_techniques::step::{Pattern, Technique};

use super::graph::CandidateGraph;
use super::node::{Id, SeNode};
use super::reach::Pass;
use crate::SeName;

/// Nodes that are on and off in turn, each implying the next.
#[derive(Clone, Debug)]
pub(super) struct Line {
    pub(super) nodes: Vec<SeNode>,
    pub(super) pass: Pass,
    /// A cycle's last node implies its first. A forcing chain's is the opposite of its first.
    pub(super) is_cycle: bool,
}

impl Line {
    /// The links from off to on, in order, each with its constraint.
    pub(super) fn strong_links(
        &self,
        graph: &CandidateGraph,
    ) -> impl Iterator<Item = (Id, ConstraintId, Id)> {
        let next = self.nodes.iter().skip(1).chain(self.nodes.first().filter(|_| self.is_cycle));
        self.nodes.iter().zip(next).filter(|(node, _)| !node.on).filter_map(|(off, on)| {
            let mut memberships = graph.memberships(off.id)[self.pass.strong_memberships()].iter();
            let membership =
                memberships.find(|&&membership| graph.partner(membership) == Some(on.id))?;
            Some((off.id, membership.constraint, on.id))
        })
    }

    pub(super) fn name(&self) -> SeName {
        match (self.is_cycle, self.pass) {
            (true, Pass::X) => SeName::XCycle,
            (true, Pass::Y) => SeName::YCycle,
            (true, Pass::XY) => SeName::Cycle,
            (false, Pass::X) if self.nodes.len() == 6 => SeName::Catalogue(Technique::TurbotFish),
            (false, Pass::X) => SeName::ForcingXChain,
            (false, _) => SeName::ForcingChain,
        }
    }

    pub(super) fn technique(&self) -> Technique {
        match self.pass {
            _ if self.is_cycle => Technique::ContinuousLoop,
            Pass::X => Technique::XChain,
            _ => Technique::DiscontinuousLoop,
        }
    }

    pub(super) fn pattern(&self, graph: &CandidateGraph) -> Pattern {
        let link = |(off, constraint, on): (Id, ConstraintId, Id)| {
            let (from, to) = (graph.candidate(off), graph.candidate(on));
            match constraint.as_house() {
                Some((house, _)) => Link::in_house(house, from.into(), to.into()),
                None => Link::in_cell(from.cell, from.digit, to.digit),
            }
        };
        let ending = match self.nodes[0] {
            _ if self.is_cycle => Ending::Loop,
            SeNode { id, on: true } => Ending::Refutes(graph.candidate(id)),
            SeNode { on: false, .. } => Ending::Proves,
        };
        Chain { links: self.strong_links(graph).map(link).collect(), ending }.into()
    }
}
