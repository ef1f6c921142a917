//! What the chain searches of one solve share: a budget, and results that may be asked for again.

use std::collections::HashMap;

use whydoku_grid::CandidateSet;

use super::inner::InnerChains;
use super::remaining::Remaining;
use crate::row::ChainRow;

/// The nodes that one solve may derive: about ten times what the hardest known puzzles need.
const BUDGET: u64 = 1_000_000_000;

/// The same where candidates are the puzzle. Those can need dozens of steps that are each harder
/// than any puzzle with givens, so they are given up after some seconds.
const BUDGET_FOR_CANDIDATES: u64 = 200_000_000;

/// Results are remembered in two generations. When the recent one holds this many chains and grids,
/// some 20 MB, it takes the place of the older, which is forgotten.
const REMEMBERED: usize = 60_000;

/// The search for the inner chains of a row. That search needs the context, for its budget and for
/// chains nested deeper still. So the context is handed it as a function, and need not import it.
type InnerSearch = fn(ChainRow, &Remaining, &mut Context) -> InnerChains;
type Memory = HashMap<(ChainRow, [u16; 81]), InnerChains>;

pub(super) struct Context {
    search: InnerSearch,
    nodes_left: u64,
    /// For each digit, its places when Nishio last found nothing for it.
    pub(super) no_nishio: CandidateSet,
    /// The inner chains of working grids that were searched before. Different assumptions often
    /// stall on the same grid, and so does the same assumption a step later.
    recent: Memory,
    older: Memory,
    recent_weight: usize,
}

impl Context {
    pub(super) fn new(search: InnerSearch) -> Self {
        let (no_nishio, recent, older) = Default::default();
        Self { search, nodes_left: BUDGET, no_nishio, recent, older, recent_weight: 0 }
    }

    pub(super) fn with_budget(self, nodes_left: u64) -> Self {
        Self { nodes_left, ..self }
    }

    pub(super) fn limit_budget_for_candidates(&mut self) {
        self.nodes_left = self.nodes_left.min(BUDGET_FOR_CANDIDATES);
    }

    pub(super) fn spend(&mut self, nodes: usize) {
        self.nodes_left = self.nodes_left.saturating_sub(nodes as u64);
    }

    pub(super) fn is_exhausted(&self) -> bool {
        self.nodes_left == 0
    }

    /// The best chain of `row` for each candidate that any removes, best first.
    pub(super) fn inner_chains(&mut self, row: ChainRow, working: &Remaining) -> InnerChains {
        if self.is_exhausted() {
            return InnerChains::default();
        }
        let key = (row, working.cells());
        if let Some(chains) = self.recent.get(&key) {
            return chains.clone();
        }
        let chains = self.older.remove(&key).unwrap_or_else(|| (self.search)(row, working, self));
        self.remember(row, working, chains.clone());
        chains
    }

    pub(super) fn remember(&mut self, row: ChainRow, working: &Remaining, chains: InnerChains) {
        self.recent_weight += 1 + chains.len();
        if self.recent_weight > REMEMBERED {
            self.older = std::mem::take(&mut self.recent);
            self.recent_weight = 0;
        }
        self.recent.insert((row, working.cells()), chains);
    }
}
