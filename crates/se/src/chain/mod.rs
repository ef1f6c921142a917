//! The scale's chains, as "Chains" in `docs/se-scale.md` specifies them. A chain's rating depends
//! on which derivation is met first, so these keep to that order and never seek a shorter argument.

mod argument;
mod branching;
mod context;
mod explore;
mod graph;
pub(crate) mod hint;
mod inner;
mod line;
mod linear;
mod nested;
mod node;
mod patterns;
mod reach;
mod remaining;
mod search;
mod selection;
mod tallies;
mod trail;

use std::rc::Rc;

use context::Context;
use graph::CandidateGraph;
use hint::Hint;
use reach::Reach;
use remaining::Remaining;
use selection::Selection;
use whydoku_grid::{CandidateSet, Grid};
use whydoku_techniques::step::{Deduction, Effect};

use super::allowed::Allowed;
use super::name::Difficulty;
use super::row::ChainRow;

/// The best chain of a row.
pub struct Chain {
    row: ChainRow,
    graph: Rc<CandidateGraph>,
    hint: Hint,
}

impl Chain {
    pub(super) fn difficulty(&self) -> Difficulty {
        Difficulty { tenths: self.hint.rank.cost, name: self.hint.shape.name(self.row) }
    }

    pub(super) fn effect(&self) -> Effect {
        self.hint.effect(&self.graph)
    }

    pub(super) fn deduction(&self) -> Deduction {
        argument::deduction(self.row, &self.graph, &self.hint, &mut Context::new(nested::search))
    }
}

/// What the rows share while the grid stays the same.
struct Current {
    candidates: CandidateSet,
    graph: Rc<CandidateGraph>,
    reach: Option<Reach>,
}

/// Finds the chains of one solve.
pub(super) struct ChainSearch {
    current: Option<Current>,
    context: Context,
}

impl Default for ChainSearch {
    fn default() -> Self {
        Self { current: None, context: Context::new(nested::search) }
    }
}

impl ChainSearch {
    pub(super) fn with_budget(nodes: u64) -> Self {
        Self { current: None, context: Context::new(nested::search).with_budget(nodes) }
    }

    pub(super) fn best(&mut self, row: ChainRow, grid: &Grid, allowed: Allowed) -> Option<Chain> {
        if grid.marks_are_puzzle() {
            self.context.limit_budget_for_candidates();
        }
        let candidates = *grid.all_candidates();
        self.current.take_if(|current| current.candidates != candidates);
        let Current { graph, reach, .. } = self.current.get_or_insert_with(|| Current {
            candidates,
            graph: Rc::new(CandidateGraph::new(Remaining::of(grid))),
            reach: None,
        });
        let (context, mut selection) = (&mut self.context, Selection::best(row, allowed));
        search::offer_chains(row, graph, reach, context, &mut selection);
        // A search that the budget cut short may have missed the best.
        let hint = selection.into_hints().into_iter().next().filter(|_| !context.is_exhausted())?;
        Some(Chain { row, graph: graph.clone(), hint })
    }
}
