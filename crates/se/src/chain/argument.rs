//! Turns a chain hint into the catalogue's pattern, which has a proof, words and a picture.

use std::collections::BTreeMap;

use whydoku_check::proof::Claim;
use whydoku_grid::CandidateSet;
use whydoku_techniques::step::pattern::forcing::{Branch, Forcing, Inference};
use whydoku_techniques::step::{Deduction, Effect};

use super::branching::Branching;
use super::context::Context;
use super::graph::CandidateGraph;
use super::hint::{Hint, Shape, Split};
use super::node::SeNode;
use super::trail::{Fact, Help, Reason, Trail};
use crate::row::ChainRow;

/// A search keeps no derivations, so this explores the hint's assumptions again.
pub(super) fn deduction(
    row: ChainRow,
    graph: &CandidateGraph,
    hint: &Hint,
    context: &mut Context,
) -> Deduction {
    let effect = hint.effect(graph);
    let pattern = match hint.shape {
        Shape::Line(ref line) => line.pattern(graph),
        Shape::Branches { split, conclusion } => {
            forcing(row, graph, split, conclusion, context).into()
        }
    };
    Deduction { technique: hint.shape.technique(row), pattern, effect }
}

fn forcing(
    row: ChainRow,
    graph: &CandidateGraph,
    split: Split,
    conclusion: SeNode,
    context: &mut Context,
) -> Forcing {
    let mut branching = Branching::new(graph, row);
    branching.explore_cases(split, context);
    let mut outlines: Vec<Outline> = Vec::new();
    branching.visit_branches(split, conclusion, |start, trail, facts| {
        // The two sides of a contradiction are told as one branch.
        if outlines.last().is_none_or(|outline| outline.start != start) {
            outlines.push(Outline { start, inferences: BTreeMap::new() });
        }
        if let Some(outline) = outlines.last_mut() {
            facts.iter().for_each(|&fact| outline.add(graph, trail, fact, context));
        }
    });
    let mut branches: Vec<Branch> =
        outlines.into_iter().map(|outline| outline.into_branch(graph)).collect();
    match split {
        Split::Refuted(_) => Forcing::Contradiction(branches.remove(0)),
        Split::Both(_) => Forcing::EitherWay([branches.remove(0), branches.remove(0)]),
        Split::Members(constraint) => Forcing::Cases(constraint.into(), branches),
    }
}

/// A branch in the making.
struct Outline {
    start: SeNode,
    /// By when each was made: after how many on-nodes, and after how many lemmas among those.
    inferences: BTreeMap<(usize, usize), Inference>,
}

impl Outline {
    fn add(&mut self, graph: &CandidateGraph, trail: &Trail, fact: Fact, context: &mut Context) {
        let candidate = graph.candidate(fact.id);
        match fact.state.reason() {
            Reason::Assumed | Reason::Rival(_) => {}
            Reason::Last(constraint) => {
                let before = trail.ons.iter().take_while(|&&id| id != fact.id).count();
                let single = Inference::Single(constraint.into(), candidate);
                self.inferences.insert((before, usize::MAX), single);
            }
            Reason::Lemma(number) => {
                let lemma = &trail.lemmas[number];
                let inference = self.inferences.entry((lemma.ons_before, number));
                let inference = inference
                    .or_insert_with(|| Inference::Inner(Box::new(inner(&lemma.help, context))));
                if let Inference::Inner(inner) = inference
                    && inner.effect.placements.is_empty()
                {
                    inner.effect.eliminations.insert(candidate);
                }
            }
        }
    }

    fn into_branch(self, graph: &CandidateGraph) -> Branch {
        let assume = Claim { candidate: graph.candidate(self.start.id), holds: self.start.on };
        Branch { assume, inferences: self.inferences.into_values().collect() }
    }
}

/// A lemma with no removals yet: it gets only those that the branch needs.
fn inner(help: &Help, context: &mut Context) -> Deduction {
    let mut inner = match help {
        Help::Pattern(pattern) => {
            let (technique, pattern) = pattern.catalogued();
            Deduction { technique, pattern, effect: Effect::default() }
        }
        Help::Chain(chain) => {
            let graph = CandidateGraph::new((*chain.position).clone());
            deduction(chain.row, &graph, &chain.hint, context)
        }
    };
    inner.effect.eliminations = CandidateSet::EMPTY;
    inner
}
