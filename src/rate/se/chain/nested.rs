//! Chains inside chains, and what the searches of one solve share.

use std::collections::HashMap;
use std::rc::Rc;

use super::branching::{Branching, multiple_splits};
use super::graph::{Graph, Node};
use super::hint::{Hint, Selection, Shape, Split};
use super::linear;
use super::openings::{Openings, Unit};
use super::reach::{Links, Pass, Reach};
use super::row::ChainRow;
use super::trail::{Premise, Reason};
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

type InnerChains = Rc<[Rc<InnerChain>]>;

/// How many inner chains and searched positions to remember: some tens of megabytes.
const REMEMBERED: usize = 60_000;

/// The nodes that one solve may derive.
const BUDGET: u64 = 1_000_000_000;

#[derive(Default)]
pub(super) struct Context {
    /// Nodes derived so far, the measure of work.
    spent: u64,
    /// Different assumptions, and the same one a step later, often stall on the same grid.
    recent: HashMap<(ChainRow, [u16; 81]), InnerChains>,
    older: HashMap<(ChainRow, [u16; 81]), InnerChains>,
    recent_weight: usize,
}

impl Context {
    pub(super) fn spend(&mut self, nodes: usize) {
        self.spent += nodes as u64;
    }

    pub(super) fn is_exhausted(&self) -> bool {
        self.spent > BUDGET
    }

    /// The best chain of `row` for each candidate that any removes, best first.
    pub(super) fn inner_chains(&mut self, row: ChainRow, working: &Openings) -> InnerChains {
        if self.is_exhausted() {
            return Rc::new([]);
        }
        let key = (row, working.cells());
        if let Some(chains) = self.recent.get(&key) {
            return chains.clone();
        }
        let chains = self.older.remove(&key).unwrap_or_else(|| self.search(row, working));
        self.recent_weight += 1 + chains.len();
        if self.recent_weight > REMEMBERED {
            self.older = std::mem::take(&mut self.recent);
            self.recent_weight = 0;
        }
        self.recent.insert(key, chains.clone());
        chains
    }

    fn search(&mut self, row: ChainRow, working: &Openings) -> InnerChains {
        let graph = Graph::new(working.clone());
        let mut selection = Selection::for_each_of(graph.len());
        let mut branching = Branching::new(&graph, row);
        if row <= ChainRow::Multiple {
            let links = Links::new(&graph, Pass::XY);
            let reach = Reach::new(&links);
            self.spend(8 * graph.len());
            match row {
                ChainRow::Linear => linear::find(&links, &reach, &mut selection),
                _ => branching.find_multiple(&reach, self, &mut selection),
            }
            // The next question is likely to be this one, and the answer is at hand.
            if selection.is_empty() && multiple_splits(&graph, &reach).next().is_none() {
                self.recent.insert((ChainRow::Multiple, working.cells()), Rc::new([]));
            }
        } else {
            let starts = graph.ids().filter(|&id| !graph.cellmates(id).is_empty());
            starts.clone().for_each(|id| branching.try_contradictions(id, self, &mut selection));
            starts.for_each(|id| branching.try_splits(id, self, &mut selection));
        }
        let position = Rc::new(working.clone());
        let summarise = |hint: Hint| {
            let Summary { mut units, identity } = Summary::of(&graph, &hint, &mut branching, self);
            units.sort_unstable();
            units.dedup();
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
}

/// What the outer chain needs to know of an inner one.
#[derive(Default)]
struct Summary {
    /// The units that it branches on, or that justify one of its on-nodes.
    units: Vec<Unit>,
    identity: u64,
}

impl Summary {
    fn of(graph: &Graph, hint: &Hint, branching: &mut Branching, context: &mut Context) -> Self {
        let mut summary = Self::default();
        match hint.shape {
            Shape::Cycle { ref nodes, pass } | Shape::Path { ref nodes, pass } => {
                let is_cycle = matches!(hint.shape, Shape::Cycle { .. });
                nodes.iter().for_each(|&node| summary.add_node(graph, node));
                let next = nodes.iter().skip(1).chain(nodes.first().filter(|_| is_cycle));
                for (off, on) in nodes.iter().zip(next).filter(|(node, _)| !node.on) {
                    let mut seats = graph.seats(off.id)[pass.strong_seats()].iter();
                    let link = seats.find(|&&seat| graph.partner(seat) == Some(on.id));
                    summary.units.extend(link.map(|seat| seat.unit));
                }
            }
            Shape::Branches { split, conclusion } => {
                if let Split::Members(unit) = split {
                    summary.units.push(unit);
                }
                branching.visit_branches(split, conclusion, context, |trail, facts| {
                    for fact in facts {
                        summary.add_node(graph, fact.node());
                        match fact.state.reason() {
                            Reason::Last(unit) => summary.units.push(unit),
                            Reason::Lemma(number) => {
                                let premises = trail.lemmas[number].premises();
                                summary.units.extend(premises.iter().map(|premise| premise.unit));
                            }
                            Reason::Assumed | Reason::Rival(_) => {}
                        }
                    }
                });
            }
        }
        summary
    }

    /// One round of the Fowler–Noll–Vo hash.
    fn add_node(&mut self, graph: &Graph, node: Node) {
        let code = 2 * graph.candidate(node.id).index() as u64 + u64::from(node.on) + 1;
        self.identity = (self.identity ^ code).wrapping_mul(0x100_0000_01b3);
    }
}
