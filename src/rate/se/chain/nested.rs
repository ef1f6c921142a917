//! Chains inside chains.

use std::rc::Rc;

use super::branching::{Branching, multiple_splits};
use super::context::Context;
use super::graph::{Graph, Node};
use super::hint::{Hint, Shape, Split};
use super::openings::{Openings, Unit};
use super::row::ChainRow;
use super::search::offer_chains;
use super::selection::Selection;
use super::trail::{Fact, Premise, Reason, Trail};
use crate::grid::Candidate;

/// A chain on the working grid of another.
pub(super) struct InnerChain {
    pub(super) row: ChainRow,
    /// The working grid, to whose graph `hint` refers.
    pub(super) position: Rc<Openings>,
    pub(super) hint: Hint,
    pub(super) removals: Vec<Candidate>,
    pub(super) premises: Vec<Premise>,
    /// A hash of its nodes: a chain that serves twice is paid for once.
    pub(super) identity: u64,
}

/// The best chain of `row` for each candidate that any removes, best first.
pub(super) fn search(
    row: ChainRow,
    working: &Openings,
    context: &mut Context,
) -> Vec<Rc<InnerChain>> {
    let graph = Graph::new(working.clone());
    let (mut reach, mut selection) = (None, Selection::for_each_of(graph.len(), row));
    let mut branching = offer_chains(row, &graph, &mut reach, context, &mut selection);
    if selection.is_empty() {
        // Multiple chains are likely to be asked for next, and the usual answer is at hand.
        if row == ChainRow::Linear
            && reach.is_some_and(|reach| multiple_splits(&graph, &reach).next().is_none())
        {
            context.remember(ChainRow::Multiple, working, Rc::default());
        }
        return Vec::new();
    }
    let position = Rc::new(working.clone());
    let summarise = |hint: Hint| {
        let Summary { units, identity } = Summary::of(&graph, &hint, &mut branching);
        Rc::new(InnerChain {
            row,
            position: position.clone(),
            removals: hint.removals.iter().map(|&id| graph.candidate(id)).collect(),
            premises: units.iter().map(|&unit| Premise { unit, kept: working[unit] }).collect(),
            identity,
            hint,
        })
    };
    selection.into_hints().into_iter().map(summarise).collect()
}

/// What the outer chain needs to know of an inner one.
#[derive(Default)]
struct Summary {
    /// The units that it branches on, or that justify one of its on-nodes.
    units: Vec<Unit>,
    identity: u64,
}

impl Summary {
    fn of(graph: &Graph, hint: &Hint, branching: &mut Branching) -> Self {
        let mut summary = Self::default();
        match hint.shape {
            Shape::Line(ref line) => {
                line.nodes.iter().for_each(|&node| summary.add_node(graph, node));
                summary.units.extend(line.strong_links(graph).map(|(_, unit, _)| unit));
            }
            Shape::Branches { split, conclusion } => {
                if let Split::Members(unit) = split {
                    summary.units.push(unit);
                }
                branching.visit_branches(split, conclusion, |_, trail, facts| {
                    facts.iter().for_each(|&fact| summary.add_fact(graph, trail, fact));
                });
            }
        }
        summary.units.sort_unstable();
        summary.units.dedup();
        summary
    }

    fn add_fact(&mut self, graph: &Graph, trail: &Trail, fact: Fact) {
        self.add_node(graph, fact.node());
        match fact.state.reason() {
            Reason::Last(unit) => self.units.push(unit),
            Reason::Lemma(number) => {
                self.units
                    .extend(trail.lemmas[number].premises().iter().map(|premise| premise.unit));
            }
            Reason::Assumed | Reason::Rival(_) => {}
        }
    }

    /// One round of the Fowler–Noll–Vo hash.
    fn add_node(&mut self, graph: &Graph, node: Node) {
        let code = 2 * graph.candidate(node.id).index() as u64 + u64::from(node.on) + 1;
        self.identity = (self.identity ^ code).wrapping_mul(0x100_0000_01b3);
    }
}
