//! The scale's chains. A chain's rating depends on which derivation is met first, so these follow
//! the prescribed order of exploration and never look for a shorter argument.

mod branching;
mod explore;
mod graph;
mod hint;
mod linear;
mod nested;
mod openings;
mod patterns;
mod reach;
mod row;
mod trail;

use std::rc::Rc;

use branching::Branching;
use graph::Graph;
use hint::{Hint, Selection};
use nested::Context;
use openings::Openings;
use reach::{Links, Pass, Reach};
pub(super) use row::ChainRow;

use crate::grid::{CandidateSet, Digit, Grid};
use crate::step::Effect;

/// The best chain of a row.
pub(super) struct Chain {
    row: ChainRow,
    graph: Rc<Graph>,
    hint: Hint,
}

impl Chain {
    pub(super) fn cost(&self) -> u8 {
        self.hint.rank.cost
    }

    pub(super) fn effect(&self) -> Effect {
        let candidate = |&id| self.graph.candidate(id);
        match self.hint.placement() {
            Some(id) => Effect::place(candidate(&id)),
            None => Effect::remove(self.hint.removals.iter().map(candidate).collect()),
        }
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
    /// For each digit, its places when Nishio last found nothing for it.
    no_nishio: CandidateSet,
}

impl ChainSearch {
    pub(super) fn best(&mut self, row: ChainRow, grid: &Grid) -> Option<Chain> {
        let candidates = *grid.all_candidates();
        self.current.take_if(|current| current.candidates != candidates);
        let Current { graph, reach, .. } = self.current.get_or_insert_with(|| Current {
            candidates,
            graph: Rc::new(Graph::new(Openings::of(grid))),
            reach: None,
        });
        let (context, mut selection) = (&mut self.context, Selection::best());
        match row {
            ChainRow::Linear => {
                let links = Links::new(graph, Pass::XY);
                linear::find(&links, reach.insert(Reach::new(&links)), &mut selection);
            }
            ChainRow::Nishio => {
                let mut search = Branching::new(graph, row);
                for digit in Digit::all()
                    .filter(|&digit| self.no_nishio[digit] != candidates[digit])
                    .collect::<Vec<_>>()
                {
                    for start in CandidateSet::of_digit(digit, candidates[digit]).iter() {
                        search.try_contradictions(graph.id(start), context, &mut selection);
                    }
                    if selection.is_empty() {
                        self.no_nishio[digit] = candidates[digit];
                    }
                }
            }
            ChainRow::Multiple => {
                let reach = reach.get_or_insert_with(|| Reach::new(&Links::new(graph, Pass::XY)));
                Branching::new(graph, row).find_multiple(reach, context, &mut selection);
            }
            _ => {
                let mut search = Branching::new(graph, row);
                graph.ids().for_each(|id| search.try_contradictions(id, context, &mut selection));
                graph.ids().for_each(|id| search.try_splits(id, context, &mut selection));
            }
        }
        let hint = selection.into_hints().into_iter().next().filter(|_| !context.is_exhausted())?;
        Some(Chain { row, graph: graph.clone(), hint })
    }
}
