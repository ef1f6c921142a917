//! Chains inside chains.

use std::rc::Rc;

use whydoku_grid::ConstraintId;

use super::branching::{Branching, multiple_splits};
use super::context::Context;
use super::graph::CandidateGraph;
use super::hint::{Hint, Shape, Split};
use super::inner::{InnerChain, InnerChains};
use super::node::SeNode;
use super::remaining::{Premise, Remaining};
use super::search::offer_chains;
use super::selection::Selection;
use super::trail::{Fact, Reason, Trail};
use crate::row::ChainRow;

/// The best chain of `row` for each candidate that any removes, best first.
pub(super) fn search(row: ChainRow, working: &Remaining, context: &mut Context) -> InnerChains {
    let graph = CandidateGraph::new(working.clone());
    let (mut reach, mut selection) = (None, Selection::for_each_of(graph.len(), row));
    let mut branching = offer_chains(row, &graph, &mut reach, context, &mut selection);
    if selection.is_empty() {
        // When there is no linear chain, multiple chains are mostly asked for next. If `reach`
        // shows that there is none either, remembering that saves building this graph again.
        if row == ChainRow::Linear
            && reach.is_some_and(|reach| multiple_splits(&graph, &reach).next().is_none())
        {
            context.remember(ChainRow::Multiple, working, Rc::default());
        }
        return InnerChains::default();
    }
    let position = Rc::new(working.clone());
    let summarise = |hint: Hint| {
        let Summary { constraints, identity } = Summary::of(&graph, &hint, &mut branching);
        Rc::new(InnerChain {
            row,
            position: position.clone(),
            removals: hint.removals.iter().map(|&id| graph.candidate(id)).collect(),
            premises: constraints
                .iter()
                .map(|&constraint| Premise { constraint, kept: working[constraint] })
                .collect(),
            identity,
            hint,
        })
    };
    selection.into_hints().into_iter().map(summarise).collect()
}

/// What the outer chain needs to know of an inner one.
#[derive(Default)]
struct Summary {
    /// The constraints that it branches on, or that justify one of its on-nodes.
    constraints: Vec<ConstraintId>,
    identity: u64,
}

impl Summary {
    fn of(graph: &CandidateGraph, hint: &Hint, branching: &mut Branching) -> Self {
        let mut summary = Self::default();
        match hint.shape {
            Shape::Line(ref line) => {
                line.nodes.iter().for_each(|&node| summary.add_node(graph, node));
                summary
                    .constraints
                    .extend(line.strong_links(graph).map(|(_, constraint, _)| constraint));
            }
            Shape::Branches { split, conclusion } => {
                if let Split::Members(constraint) = split {
                    summary.constraints.push(constraint);
                }
                branching.visit_branches(split, conclusion, |_, trail, facts| {
                    facts.iter().for_each(|&fact| summary.add_fact(graph, trail, fact));
                });
            }
        }
        summary.constraints.sort_unstable();
        summary.constraints.dedup();
        summary
    }

    fn add_fact(&mut self, graph: &CandidateGraph, trail: &Trail, fact: Fact) {
        self.add_node(graph, fact.node());
        match fact.state.reason() {
            Reason::Last(constraint) => self.constraints.push(constraint),
            Reason::Lemma(number) => {
                self.constraints.extend(
                    trail.lemmas[number].premises().iter().map(|premise| premise.constraint),
                );
            }
            Reason::Assumed | Reason::Rival(_) => {}
        }
    }

    /// One round of the Fowler–Noll–Vo hash.
    fn add_node(&mut self, graph: &CandidateGraph, node: SeNode) {
        let code = 2 * graph.candidate(node.id).index() as u64 + u64::from(node.on) + 1;
        self.identity = (self.identity ^ code).wrapping_mul(0x100_0000_01b3);
    }
}
