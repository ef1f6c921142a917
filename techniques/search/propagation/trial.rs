//! One supposition, followed by its cheapest consequence first.

use whydoku_grid::{Candidate, CandidateSet, ConstraintId};

use super::argument::{Argument, NetMove};
use super::board::ConstraintBoard;
use super::inner_patterns::{InnerPattern, InnerPatterns};

/// The moves that something rests on, a bit for each. The last bit stands for all later moves.
type Support = u128;

fn bit_of(index: usize) -> Support {
    1 << index.min(Support::BITS as usize - 1)
}

/// A constraint with one member or none, and what it would take to say so.
struct Pending {
    cost: usize,
    constraint: ConstraintId,
    last: Option<Candidate>,
    support: Support,
}

/// Plain propagation finds a dead end by a long way round as readily as by a short one. A trial
/// always makes the inference whose whole derivation is shortest, as Dijkstra's search does.
pub(crate) struct Trial<'a> {
    start: &'a ConstraintBoard,
    board: ConstraintBoard,
    assumption: Candidate,
    moves: Vec<NetMove>,
    /// What each move rests on, itself included, after an empty entry for the assumption.
    supports: Vec<Support>,
    /// For each removed candidate, the entry of `supports` that removed it.
    removed_by: [u16; Candidate::COUNT],
    /// The moves that take more than a line, each with the lines that it adds.
    long_moves: Vec<(Support, usize)>,
    tight: Vec<ConstraintId>,
    pending: Vec<Pending>,
}

impl<'a> Trial<'a> {
    /// A short argument of singles against `assumption`, if one has fewer than `limit` lines.
    pub(crate) fn refute(
        start: &'a ConstraintBoard,
        assumption: Candidate,
        limit: usize,
    ) -> Option<Argument> {
        Self::new(start, assumption).run(limit)
    }

    /// An argument of any length, which turns to `patterns` where the singles give out.
    pub(crate) fn refute_with(
        start: &'a ConstraintBoard,
        assumption: Candidate,
        patterns: InnerPatterns<'_>,
    ) -> Option<Argument> {
        Self::new(start, assumption).run_with(Some(patterns))
    }

    pub(super) fn new(start: &'a ConstraintBoard, assumption: Candidate) -> Self {
        let mut trial = Self {
            start,
            board: start.clone(),
            assumption,
            moves: Vec::with_capacity(24),
            supports: Vec::with_capacity(24),
            removed_by: [0; Candidate::COUNT],
            long_moves: Vec::new(),
            tight: Vec::with_capacity(24),
            pending: Vec::with_capacity(24),
        };
        trial.place(assumption, 0);
        trial
    }

    pub(super) fn board(&self) -> &ConstraintBoard {
        &self.board
    }

    /// Places singles until there is a dead end, no single is left, or all cost `limit` lines.
    pub(super) fn run(&mut self, limit: usize) -> Option<Argument> {
        loop {
            self.price_tight_constraints();
            let cheapest = self.cheapest()?;
            let Pending { cost, constraint, last, support } = self.pending.swap_remove(cheapest);
            match last {
                _ if cost >= limit => return None,
                None => return Some(self.conclude(constraint, support)),
                Some(single) => {
                    self.place(single, support | bit_of(self.moves.len()));
                    self.moves.push(NetMove::Single(constraint, single));
                }
            }
        }
    }

    /// Goes on until there is a dead end, or neither a single nor one of the `patterns`.
    pub(super) fn run_with(&mut self, patterns: Option<InnerPatterns<'_>>) -> Option<Argument> {
        loop {
            if let Some(argument) = self.run(usize::MAX) {
                return Some(argument);
            }
            let found = patterns?.on(&self.board);
            if found.is_empty() {
                return None;
            }
            for inner in found {
                let removals = inner.deduction.effect.eliminations;
                self.remove(removals, inner.premises, InnerPattern::LINES);
                self.moves.push(NetMove::Pattern(Box::new(inner)));
            }
        }
    }

    /// Removes the candidate that `inner`, an argument made on the present board, refutes.
    pub(super) fn accept(&mut self, inner: Argument) {
        self.remove(inner.effect().eliminations, inner.premises(), inner.lines());
        self.moves.push(NetMove::Refutation(inner));
    }

    /// Makes the removals of the next move, which rests on `premises` and takes so many lines.
    fn remove(&mut self, removals: CandidateSet, premises: CandidateSet, lines: usize) {
        let (bit, entry) = (bit_of(self.moves.len()), self.supports.len() as u16);
        let premises = premises.iter().filter(|&premise| self.start.has(premise));
        let support = self.behind(premises);
        self.supports.push(support | bit);
        self.long_moves.push((bit, lines - 1));
        for candidate in removals.iter() {
            if self.board.has(candidate) {
                self.removed_by[candidate.index()] = entry;
                self.board.remove(candidate, &mut self.tight);
            }
        }
    }

    /// The place in `pending` of the first that costs least, a dead end before a single.
    fn cheapest(&self) -> Option<usize> {
        // The place rides in the low bits of the price, so that finding the least takes no branch.
        let priced = |(at, one): (u32, &Pending)| {
            (2 * one.cost as u64 + u64::from(one.last.is_some())) << u32::BITS | u64::from(at)
        };
        (0..).zip(&self.pending).map(priced).reduce(u64::min).map(|least| least as u32 as usize)
    }

    fn behind(&self, removed: impl Iterator<Item = Candidate>) -> Support {
        let supports =
            removed.map(|candidate| self.supports[usize::from(self.removed_by[candidate.index()])]);
        supports.fold(0, |all, support| all | support)
    }

    fn place(&mut self, candidate: Candidate, support: Support) {
        let entry = self.supports.len() as u16;
        self.supports.push(support);
        self.board
            .place(candidate, &mut self.tight, |rival| self.removed_by[rival.index()] = entry);
        self.pending.retain(|pending| pending.last.is_none_or(|last| self.board.has(last)));
    }

    fn price_tight_constraints(&mut self) {
        while let Some(constraint) = self.tight.pop() {
            let support = self.behind(self.start.lost_in(&self.board, constraint));
            let extra = self.long_moves.iter().filter(|(bit, _)| support & bit != 0);
            let extra: usize = extra.map(|(_, lines)| lines).sum();
            let cost = Argument::SHORTEST + support.count_ones() as usize + extra;
            let last = self.board.members(constraint).next();
            self.pending.push(Pending { cost, constraint, last, support });
        }
    }

    fn conclude(&mut self, dead_end: ConstraintId, support: Support) -> Argument {
        let moves = std::mem::take(&mut self.moves).into_iter().enumerate();
        let used = moves.filter(|&(index, _)| support & bit_of(index) != 0);
        Argument::new(self.assumption, used.map(|(_, used)| used).collect(), dead_end)
    }
}
