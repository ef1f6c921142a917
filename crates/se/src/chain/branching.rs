//! Hints made of explorations: contradictions, and what all the cases of a split agree on
//! ("Exploration" in `docs/se-scale.md`).

use whydoku_grid::{Candidate, CandidateSet, Digit, IN_CELL, Membership};

use super::context::Context;
use super::explore::Explorer;
use super::graph::CandidateGraph;
use super::hint::{Rank, Shape, Split, bonus};
use super::node::{Id, SeNode};
use super::reach::Reach;
use super::remaining::{bits, drop_first};
use super::selection::Selection;
use super::trail::{Ancestry, Fact, Help, Reason, State, Trail, Trails};
use crate::row::{ChainRow, Kind};

/// The search of one position for one row. It explores each assumption at most once.
pub(super) struct Branching<'a> {
    graph: &'a CandidateGraph,
    row: ChainRow,
    explorer: Explorer<'a>,
    trails: Trails,
    ancestry: Ancestry,
    /// By candidate, the state that all the cases of the split in hand agree on.
    shared: Vec<State>,
    /// The inner chains that are already counted in the complexity of the hint being measured.
    paid: Vec<u64>,
}

impl<'a> Branching<'a> {
    pub(super) fn new(graph: &'a CandidateGraph, row: ChainRow) -> Self {
        let (explorer, trails) = (Explorer::new(graph, row), Trails::new(graph));
        Self {
            graph,
            row,
            explorer,
            trails,
            ancestry: Ancestry::new(graph),
            shared: vec![State::UNKNOWN; graph.len()],
            paid: Vec::new(),
        }
    }

    /// Offers the multiple chains. `reach` says which splits have any, so the rest go unexplored.
    pub(super) fn find_multiple(
        &mut self,
        reach: &Reach,
        context: &mut Context,
        selection: &mut Selection,
    ) {
        for (start, which) in multiple_splits(self.graph, reach) {
            self.try_members(start, which, context, selection);
        }
    }

    /// Offers the Nishio chains, skipping each digit that had none and has not changed since.
    pub(super) fn find_nishio(&mut self, context: &mut Context, selection: &mut Selection) {
        let graph = self.graph;
        let open: CandidateSet = graph.ids().map(|id| graph.candidate(id)).collect();
        for digit in Digit::all() {
            if context.no_nishio[digit] == open[digit] {
                continue;
            }
            for cell in open[digit] {
                self.try_contradictions(graph.id(Candidate::new(cell, digit)), context, selection);
            }
            if selection.is_empty() {
                context.no_nishio[digit] = open[digit];
            }
        }
    }

    /// Offers hints of all four kinds. Contradictions go first, because their complexity is quick
    /// to measure. The best of them then sets a limit at which measuring the others can stop.
    pub(super) fn find_dynamic(&mut self, context: &mut Context, selection: &mut Selection) {
        let graph = self.graph;
        let starts = graph.ids().filter(|&id| !graph.cellmates(id).is_empty());
        starts.clone().for_each(|start| self.try_contradictions(start, context, selection));
        for start in starts {
            if graph.cellmates(start).len() >= 2 && self.both_may_agree(start, context) {
                let rank = Rank { kind: Kind::Double as u8, start, ..Rank::default() };
                self.try_split(Split::Both(start), rank, context, selection);
            }
            for (which, _) in constraints_led_by(graph, start) {
                self.try_members(start, which, context, selection);
            }
        }
    }

    fn try_contradictions(&mut self, start: Id, context: &mut Context, selection: &mut Selection) {
        self.try_refuting(SeNode::on(start), context, selection);
        if self.off_leads_anywhere(start) && self.harmless_stand_in(start, context).is_none() {
            self.try_refuting(SeNode::off(start), context, selection);
        }
    }

    fn both_may_agree(&mut self, start: Id, context: &mut Context) -> bool {
        self.off_leads_anywhere(start)
            && (self.harmless_stand_in(start, context))
                .is_none_or(|partner| self.agree([SeNode::on(start), partner].into_iter()))
    }

    /// If `id` being off turns on just one node, and that node leads to no contradiction, returns
    /// it.
    ///
    /// The two assumptions then imply the same nodes, though in another order, which matters only
    /// for the rating of a hint. The node's trail is needed anyway, and shows whether there is any
    /// hint to rate. If there is none, `id` off is never explored.
    fn harmless_stand_in(&mut self, id: Id, context: &mut Context) -> Option<SeNode> {
        let graph = (self.row == ChainRow::Dynamic).then_some(self.graph)?;
        let mut partners = graph.memberships(id).iter().filter_map(|&one| graph.partner(one));
        let first = partners.next()?;
        let partner = partners.all(|other| other == first).then_some(SeNode::on(first))?;
        self.explore_cases(Split::Refuted(partner), context);
        self.trails.get(partner).clash.is_none().then_some(partner)
    }

    fn off_leads_anywhere(&self, id: Id) -> bool {
        self.row >= ChainRow::Plus
            || self
                .graph
                .memberships(id)
                .iter()
                .any(|&membership| self.graph.partner(membership).is_some())
    }

    pub(super) fn explore_cases(&mut self, split: Split, context: &mut Context) {
        for start in assumptions(self.graph, split) {
            if !self.trails.has(start) {
                self.trails.insert(start, self.explorer.explore(start, context));
            }
        }
    }

    fn try_refuting(&mut self, start: SeNode, context: &mut Context, selection: &mut Selection) {
        self.explore_cases(Split::Refuted(start), context);
        if self.trails.get(start).clash.is_some() {
            let (kind, tie) = (Kind::Contradiction as u8, [u16::from(!start.on), 0]);
            let rank = Rank { kind, start: start.id, tie, ..Rank::default() };
            self.offer(Split::Refuted(start), start.opposite(), rank, selection);
        }
    }

    fn try_members(
        &mut self,
        start: Id,
        which: usize,
        context: &mut Context,
        selection: &mut Selection,
    ) {
        let kind = if which == IN_CELL { Kind::Cell } else { Kind::Region };
        let rank = Rank { kind: kind as u8, start, tie: [which as u16, 0], ..Rank::default() };
        let split = Split::Members(self.graph.memberships(start)[which].constraint);
        self.try_split(split, rank, context, selection);
    }

    fn try_split(
        &mut self,
        split: Split,
        rank: Rank,
        context: &mut Context,
        selection: &mut Selection,
    ) {
        let starts = assumptions(self.graph, split);
        let Some(first) = starts.clone().next() else { return };
        self.explore_cases(split, context);
        if !self.agree(starts) {
            return;
        }
        let is_shared =
            |(_, node): &(u16, SeNode)| self.shared[usize::from(node.id)] != State::UNKNOWN;
        let conclusions: Vec<_> =
            (0..).zip(self.trails.get(first).nodes()).filter(is_shared).collect();
        for (place, conclusion) in conclusions {
            self.offer(split, conclusion, Rank { tie: [rank.tie[0], place], ..rank }, selection);
        }
    }

    /// Whether the trails of `starts` share any node. Those nodes are left in `shared`.
    fn agree(&mut self, mut starts: impl Iterator<Item = SeNode>) -> bool {
        let Some(first) = starts.next() else { return false };
        self.shared.copy_from_slice(self.trails.get(first).states);
        for start in starts {
            let states = self.shared.iter_mut().zip(self.trails.get(start).states);
            states.for_each(|(shared, &state)| *shared = shared.shared_with(state));
        }
        // With no early exit, this test is a few vector instructions.
        self.shared.iter().fold(false, |any, &state| any | (state != State::UNKNOWN))
    }

    /// Completes the rank of a hint with its complexity, unless it is too complex to be wanted.
    fn offer(&mut self, split: Split, conclusion: SeNode, rank: Rank, selection: &mut Selection) {
        let removals = self.graph.removals(&conclusion);
        let limit = selection.bound_for(removals).complexity;
        if let Some(complexity) = self.complexity(split, conclusion, limit) {
            let rank = Rank { cost: self.row.base() + bonus(complexity), complexity, ..rank };
            selection.offer(rank, removals, || Shape::Branches { split, conclusion });
        }
    }

    fn complexity(&mut self, split: Split, conclusion: SeNode, limit: u32) -> Option<u32> {
        let mut total = 0;
        self.paid.clear();
        for (_, trail, end) in branches(self.graph, &self.trails, split, conclusion) {
            let facts = self.ancestry.of(self.graph, &trail, end, limit - total);
            total += facts.len() as u32;
            for fact in facts.iter().filter(|_| !trail.lemmas.is_empty()) {
                if let Reason::Lemma(number) = fact.state.reason()
                    && let Help::Chain(chain) = &trail.lemmas[number].help
                    && !self.paid.contains(&chain.identity)
                {
                    self.paid.push(chain.identity);
                    total += chain.hint.rank.complexity;
                }
            }
            if total > limit {
                return None;
            }
        }
        Some(total)
    }

    /// Visits each explored branch of a hint: its assumption, and the nodes that its end rests on.
    pub(super) fn visit_branches(
        &mut self,
        split: Split,
        conclusion: SeNode,
        mut visit: impl FnMut(SeNode, &Trail, &[Fact]),
    ) {
        for (start, trail, end) in branches(self.graph, &self.trails, split, conclusion) {
            visit(start, &trail, self.ancestry.of(self.graph, &trail, end, u32::MAX));
        }
    }
}

/// The splits that give a multiple chain, each as its first member and which of its constraints.
pub(super) fn multiple_splits(
    graph: &CandidateGraph,
    reach: &Reach,
) -> impl Iterator<Item = (Id, usize)> {
    graph.ids().filter(|&id| graph.cellmates(id).len() >= 2).flat_map(move |start| {
        let agreeing = constraints_led_by(graph, start)
            .filter(|(_, membership)| reach.agree(graph.members(membership.constraint)));
        agreeing.map(move |(which, _)| (start, which))
    })
}

/// The constraints with several members of which `id` is the first, each with its place among the
/// four.
fn constraints_led_by(graph: &CandidateGraph, id: Id) -> impl Iterator<Item = (usize, Membership)> {
    graph.memberships(id).iter().copied().enumerate().filter(|(_, membership)| {
        let open = graph.remaining[membership.constraint];
        open & (membership.bit - 1) == 0 && drop_first(open) != 0
    })
}

fn assumptions(graph: &CandidateGraph, split: Split) -> impl Iterator<Item = SeNode> + Clone {
    let places = match split {
        Split::Both(_) => 0b11,
        Split::Refuted(_) => 0b1,
        Split::Members(constraint) => graph.remaining[constraint],
    };
    bits(places).map(move |place| match split {
        Split::Both(id) => SeNode { id, on: place == 0 },
        Split::Refuted(start) => start,
        Split::Members(constraint) => SeNode::on(graph.member(constraint, place)),
    })
}

/// Each branch with its trail and its last node. A contradiction counts as two branches, which end
/// in the same candidate on and off.
fn branches<'t>(
    graph: &CandidateGraph,
    trails: &'t Trails,
    split: Split,
    conclusion: SeNode,
) -> impl Iterator<Item = (SeNode, Trail<'t>, Fact)> {
    let clash = match split {
        Split::Refuted(start) => trails.get(start).clash.map(|end| (start, trails.get(start), end)),
        _ => None,
    };
    let last = clash.map_or(conclusion.id, |(.., end)| end.id);
    let known = move |start| {
        let trail = trails.get(start);
        (start, trail, trail.fact(last))
    };
    assumptions(graph, split).map(known).chain(clash)
}
