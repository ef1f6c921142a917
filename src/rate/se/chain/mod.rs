//! The scale's chains. A chain's rating depends on which derivation is met first, so these follow
//! the prescribed order of exploration and never look for a shorter argument.

mod argument;
mod branching;
mod context;
mod explore;
mod graph;
mod hint;
mod line;
mod linear;
mod nested;
mod openings;
mod patterns;
mod reach;
mod row;
mod search;
mod selection;
mod trail;

use std::rc::Rc;

use context::Context;
use graph::Graph;
use hint::Hint;
use openings::Openings;
use reach::Reach;
pub(crate) use row::{ChainRow, Kind};
use selection::Selection;

use super::allowed::Allowed;
use super::name::Difficulty;
use crate::grid::{CandidateSet, Grid};
use crate::step::{Deduction, Effect};

/// The best chain of a row.
pub(super) struct Chain {
    row: ChainRow,
    graph: Rc<Graph>,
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
        argument::deduction(self.row, &self.graph, &self.hint, &mut Context::default())
    }
}

/// What the rows share while the grid stays the same.
struct Current {
    candidates: CandidateSet,
    graph: Rc<Graph>,
    reach: Option<Reach>,
}

/// Finds the chains of one solve.
#[derive(Default)]
pub(super) struct ChainSearch {
    current: Option<Current>,
    context: Context,
}

impl ChainSearch {
    #[cfg(test)]
    pub(super) fn with_budget(nodes: u64) -> Self {
        Self { current: None, context: Context::with_budget(nodes) }
    }

    pub(super) fn best(&mut self, row: ChainRow, grid: &Grid, allowed: Allowed) -> Option<Chain> {
        let candidates = *grid.all_candidates();
        self.current.take_if(|current| current.candidates != candidates);
        let Current { graph, reach, .. } = self.current.get_or_insert_with(|| Current {
            candidates,
            graph: Rc::new(Graph::new(Openings::of(grid))),
            reach: None,
        });
        let (context, mut selection) = (&mut self.context, Selection::best(row, allowed));
        search::offer_chains(row, graph, reach, context, &mut selection);
        // A search that the budget cut short may have missed the best.
        let hint = selection.into_hints().into_iter().next().filter(|_| !context.is_exhausted())?;
        Some(Chain { row, graph: graph.clone(), hint })
    }
}
