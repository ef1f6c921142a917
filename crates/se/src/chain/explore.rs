//! Follows one assumption, to its first contradiction ("Exploration" in `docs/se-scale.md`).

use std::ops::ControlFlow;

use super::context::Context;
use super::graph::CandidateGraph;
use super::node::{Id, SeNode};
use super::patterns::PatternFinder;
use super::remaining::Remaining;
use super::tallies::Tallies;
use super::trail::{Fact, Help, Lemma, State, Trail};
use crate::row::ChainRow;

/// Room for every candidate. It is a power of two, so taking an index modulo this costs one
/// instruction, and lets the compiler leave out the bounds check.
const ROOM: usize = 1024;

/// A queue that keeps the ids that were taken from it, as the trail needs them in their order.
struct Queue {
    ids: [Id; ROOM],
    head: usize,
    len: usize,
}

impl Queue {
    const EMPTY: Self = Self { ids: [0; ROOM], head: 0, len: 0 };

    fn clear(&mut self) {
        (self.head, self.len) = (0, 0);
    }

    /// The processor cannot predict whether a node is new, so this does not branch on it.
    fn push_if(&mut self, id: Id, is_new: bool) {
        self.ids[self.len % ROOM] = id;
        self.len += usize::from(is_new);
    }

    fn pop(&mut self) -> Option<Id> {
        let id = (self.head < self.len).then(|| self.ids[self.head % ROOM])?;
        self.head += 1;
        Some(id)
    }
}

/// Breaks with the node that contradicts a known one.
type Progress = ControlFlow<Fact>;

pub(super) struct Explorer<'a> {
    graph: &'a CandidateGraph,
    row: ChainRow,
    states: [State; ROOM],
    ons: Queue,
    offs: Queue,
    /// The working grid: the position without the off-nodes that have been expanded.
    tallies: Tallies,
    /// The same grid with its members listed, which only patterns and inner chains need. So it is
    /// brought up to date only when the exploration stalls.
    working: Remaining,
    lemmas: Vec<Lemma>,
    patterns: PatternFinder,
}

impl<'a> Explorer<'a> {
    pub(super) fn new(graph: &'a CandidateGraph, row: ChainRow) -> Self {
        Self {
            graph,
            row,
            states: [State::UNKNOWN; ROOM],
            ons: Queue::EMPTY,
            offs: Queue::EMPTY,
            tallies: graph.tallies.clone(),
            working: graph.remaining.clone(),
            lemmas: Vec::new(),
            patterns: PatternFinder::default(),
        }
    }

    pub(super) fn explore(&mut self, start: SeNode, context: &mut Context) -> Trail<'_> {
        self.states[..self.graph.len()].fill(State::UNKNOWN);
        self.tallies.reset_to(&self.graph.tallies);
        self.lemmas.clear();
        self.ons.clear();
        self.offs.clear();
        self.states[usize::from(start.id)] = State::assumed(start.on);
        self.ons.push_if(start.id, start.on);
        self.offs.push_if(start.id, !start.on);
        let progress = match self.row {
            ChainRow::Nishio => self.propagate::<false, true>(),
            ChainRow::Multiple => self.propagate::<true, false>(),
            ChainRow::Dynamic => self.propagate::<true, true>(),
            _ => self.propagate_with_help(context),
        };
        context.spend(self.ons.len + self.offs.len);
        Trail {
            states: &self.states[..self.graph.len()],
            ons: &self.ons.ids[..self.ons.len],
            offs: &self.offs.ids[..self.offs.len],
            lemmas: &self.lemmas,
            clash: progress.break_value(),
        }
    }

    fn propagate_with_help(&mut self, context: &mut Context) -> Progress {
        self.working.clone_from(&self.graph.remaining);
        let mut known = 0;
        loop {
            self.propagate::<true, true>()?;
            for &id in &self.offs.ids[known..self.offs.len] {
                for membership in self.graph.memberships(id) {
                    self.working[membership.constraint] &= !membership.bit;
                }
            }
            known = self.offs.len;
            self.apply_patterns()?;
            for &inner in self.row.inner() {
                if self.offs.len == known {
                    self.apply_chains(inner, context)?;
                }
            }
            if self.offs.len == known {
                return Progress::Continue(());
            }
        }
    }

    /// Empties both queues. `CELLS` allows links within cells; `DYNAMIC` narrows the working grid.
    fn propagate<const CELLS: bool, const DYNAMIC: bool>(&mut self) -> Progress {
        loop {
            while let Some(id) = self.ons.pop() {
                for membership in self.graph.memberships(id) {
                    self.tallies.settle(membership.constraint);
                }
                for &rival in self.graph.rivals(id, CELLS) {
                    self.turn_off(rival, State::rival_of(id))?;
                }
            }
            let Some(id) = self.offs.pop() else { return Progress::Continue(()) };
            for membership in &self.graph.memberships(id)[usize::from(!CELLS)..] {
                if let Some(last) = self.tallies.last_without::<DYNAMIC>(membership.constraint, id)
                {
                    self.turn_on(last, State::last_in(membership.constraint))?;
                }
            }
        }
    }

    #[inline]
    fn turn_off(&mut self, id: Id, state: State) -> Progress {
        let known = &mut self.states[usize::from(id) % ROOM];
        if known.is_on() {
            return Progress::Break(Fact { id, state });
        }
        let is_new = *known == State::UNKNOWN;
        *known = std::hint::select_unpredictable(is_new, state, *known);
        self.offs.push_if(id, is_new);
        Progress::Continue(())
    }

    #[inline]
    fn turn_on(&mut self, id: Id, state: State) -> Progress {
        let known = &mut self.states[usize::from(id) % ROOM];
        if known.is_off() {
            return Progress::Break(Fact { id, state });
        }
        let is_new = *known == State::UNKNOWN;
        *known = std::hint::select_unpredictable(is_new, state, *known);
        self.ons.push_if(id, is_new);
        Progress::Continue(())
    }

    fn apply_patterns(&mut self) -> Progress {
        self.patterns.search(&self.graph.remaining, &self.working);
        for index in 0..self.patterns.found.len() {
            let pattern = self.patterns.found[index];
            let mut removals = [0; 18];
            let mut count = 0;
            for candidate in pattern.removals(&self.working) {
                removals[count] = self.graph.id(candidate);
                count += 1;
            }
            removals[..count].sort_unstable();
            self.apply(Help::Pattern(pattern), removals[..count].iter().copied())?;
        }
        Progress::Continue(())
    }

    fn apply_chains(&mut self, row: ChainRow, context: &mut Context) -> Progress {
        let graph = self.graph;
        for chain in context.inner_chains(row, &self.working).iter() {
            if chain
                .premises
                .iter()
                .any(|premise| graph.remaining[premise.constraint] != premise.kept)
            {
                let removals = chain.removals.iter().map(|&candidate| graph.id(candidate));
                self.apply(Help::Chain(chain.clone()), removals)?;
            }
        }
        Progress::Continue(())
    }

    fn apply(&mut self, help: Help, mut removals: impl Iterator<Item = Id>) -> Progress {
        let (state, known) = (State::by_lemma(self.lemmas.len()), self.offs.len);
        let progress = removals.try_for_each(|id| self.turn_off(id, state));
        if progress.is_break() || self.offs.len > known {
            self.lemmas.push(Lemma { help, ons_before: self.ons.len });
        }
        progress
    }
}
