//! Nets that use a lemma: a fact, such as "one of these guardians is true", that the grid does
//! not show. As in a `Trial`, the inference with the shortest derivation is always made first.

use whydoku_check::proof::{Claim, Constraint};
use whydoku_grid::{Candidate, Cell, ConstraintId, Grid};

use super::board::ConstraintBoard;
use super::lemma_argument::{Corollary, LemmaArgument, NetMove};

/// The moves that something rests on, a bit for each.
type Support = u128;

/// A corollary, by what it still waits for in the grid at hand.
struct Trigger<'a> {
    corollary: &'a Corollary,
    /// Each candidate, and whether it must be true.
    awaits: Vec<(Candidate, bool)>,
    removals: Vec<Candidate>,
}

/// The corollaries of a lemma that can still apply.
pub(crate) struct Lemma<'a> {
    start: &'a ConstraintBoard,
    triggers: Vec<Trigger<'a>>,
}

impl<'a> Lemma<'a> {
    pub(crate) fn new(
        corollaries: &'a [Corollary],
        grid: &Grid,
        start: &'a ConstraintBoard,
    ) -> Self {
        let (open, possible) = (*grid.all_candidates(), grid.possible());
        let trigger = |corollary: &'a Corollary| {
            let Corollary { given, gone, deduction } = corollary;
            if !given.is_subset(&possible) || gone.intersects(&(possible - open)) {
                return None;
            }
            let awaits = [(*given, true), (*gone, false)].into_iter().flat_map(|(set, holds)| {
                (set & open).iter().map(move |candidate| (candidate, holds))
            });
            let removals = (deduction.effect.eliminations & open).iter().collect();
            Some(Trigger { corollary, awaits: awaits.collect(), removals })
        };
        Self { start, triggers: corollaries.iter().filter_map(trigger).collect() }
    }

    /// A short argument against `candidate`, if one has fewer than `limit` lines.
    pub(crate) fn refute(&self, candidate: Candidate, limit: usize) -> Option<LemmaArgument<'a>> {
        Some(Net::new(self).supposing(candidate).run(limit)?.0)
    }

    /// An argument against `candidate` that goes on to try each candidate of `cell`.
    pub(crate) fn refute_by_cases(
        &self,
        candidate: Candidate,
        cell: Cell,
    ) -> Option<LemmaArgument<'a>> {
        let mut net = Net::new(self).supposing(candidate);
        let cases = Constraint::Cell(cell).members();
        for case in cases.iter() {
            if let Some((argument, _)) = net.run(usize::MAX) {
                return Some(argument);
            }
            if net.board.has(case)
                && let Some((inner, support)) = net.clone().supposing(case).run(usize::MAX)
            {
                net.make(NetMove::Refutation(inner), support, &[case]);
            }
        }
        Some(net.run(usize::MAX)?.0)
    }
}

#[derive(Clone, Copy)]
enum Next {
    Constraint(ConstraintId),
    Trigger(usize),
}

/// One supposition, and the moves made under it.
#[derive(Clone)]
struct Net<'a, 'b> {
    lemma: &'b Lemma<'a>,
    board: ConstraintBoard,
    /// The latest supposition, and the number of moves that were made before it.
    assumption: Option<(Candidate, usize)>,
    moves: Vec<NetMove<'a>>,
    /// What each supposition and move rests on, a move itself included.
    supports: Vec<Support>,
    /// For each decided candidate, its value and the entry of `supports` that decided it.
    decided: [Option<(bool, u8)>; Candidate::COUNT],
    waiting: Vec<usize>,
    tight: Vec<ConstraintId>,
    pending: Vec<(Support, Next)>,
}

impl<'a, 'b> Net<'a, 'b> {
    fn new(lemma: &'b Lemma<'a>) -> Self {
        Self {
            lemma,
            board: lemma.start.clone(),
            assumption: None,
            moves: Vec::with_capacity(24),
            supports: Vec::with_capacity(24),
            decided: [None; Candidate::COUNT],
            waiting: (0..lemma.triggers.len()).collect(),
            tight: Vec::with_capacity(24),
            pending: Vec::with_capacity(24),
        }
    }

    fn supposing(mut self, candidate: Candidate) -> Self {
        self.assumption = Some((candidate, self.moves.len()));
        self.supports.push(0);
        self.place(candidate);
        self
    }

    /// The argument that the latest supposition fails, and the earlier moves that it rests on.
    fn run(&mut self, limit: usize) -> Option<(LemmaArgument<'a>, Support)> {
        while self.moves.len() + 1 < Support::BITS as usize {
            self.price_what_is_new();
            let by_cost = |&at: &usize| self.pending[at].0.count_ones();
            let (support, next) =
                self.pending.swap_remove((0..self.pending.len()).min_by_key(by_cost)?);
            if support.count_ones() as usize + LemmaArgument::SHORTEST >= limit {
                return None;
            }
            let Some((step, removals)) = self.move_for(next) else { continue };
            if step.is_dead_end() {
                return self.conclude(step, support);
            }
            self.make(step, support, removals);
        }
        None
    }

    /// What is to be done about a constraint or a trigger, unless it is no news by now.
    fn move_for(&self, next: Next) -> Option<(NetMove<'a>, &'b [Candidate])> {
        match next {
            Next::Constraint(constraint) if self.board.is_settled(constraint) => None,
            Next::Constraint(constraint) => {
                let last = self.board.members(constraint).next();
                Some((NetMove::Last(Constraint::from(constraint), last), &[]))
            }
            Next::Trigger(at) => {
                let Trigger { corollary, removals, .. } = &self.lemma.triggers[at];
                let step = NetMove::Corollary(corollary, corollary.deduction.effect.eliminations);
                let mut targets = removals.iter().copied().chain(step.placement());
                (step.is_dead_end() || targets.any(|candidate| self.board.has(candidate)))
                    .then_some((step, removals))
            }
        }
    }

    fn make(&mut self, step: NetMove<'a>, support: Support, removals: &[Candidate]) {
        let entry = self.supports.len() as u8;
        self.supports.push(support | 1 << self.moves.len());
        for &candidate in removals {
            if self.board.has(candidate) {
                self.board.remove(candidate, &mut self.tight);
                self.decided[candidate.index()] = Some((false, entry));
            }
        }
        if let Some(candidate) = step.placement() {
            self.place(candidate);
        }
        self.moves.push(step);
    }

    fn place(&mut self, candidate: Candidate) {
        let entry = self.supports.len() as u8 - 1;
        self.decided[candidate.index()] = Some((true, entry));
        self.board.place(candidate, &mut self.tight, |rival| {
            self.decided[rival.index()] = Some((false, entry))
        });
    }

    fn price_what_is_new(&mut self) {
        let Self { lemma, board, supports, decided, waiting, tight, pending, .. } = self;
        let support_of = |(candidate, holds): (Candidate, bool)| {
            let (value, entry) = decided[candidate.index()]?;
            (value == holds).then(|| supports[usize::from(entry)])
        };
        for constraint in tight.drain(..).filter(|&constraint| !board.is_settled(constraint)) {
            // An older price would make a dead end look as cheap as the single that it was.
            pending
                .retain(|&(_, next)| !matches!(next, Next::Constraint(same) if same == constraint));
            let losses = lemma
                .start
                .lost_in(board, constraint)
                .filter_map(|candidate| support_of((candidate, false)));
            pending.push((losses.fold(0, |all, more| all | more), Next::Constraint(constraint)));
        }
        waiting.retain(|&at| {
            let mut awaits = lemma.triggers[at].awaits.iter();
            let support = awaits.try_fold(0, |all, &claim| Some(all | support_of(claim)?));
            pending.extend(support.map(|support| (support, Next::Trigger(at))));
            support.is_none()
        });
    }

    fn conclude(
        &self,
        dead_end: NetMove<'a>,
        support: Support,
    ) -> Option<(LemmaArgument<'a>, Support)> {
        let (candidate, first) = self.assumption?;
        let used = (first..self.moves.len()).filter(|at| support >> at & 1 == 1);
        let moves = used.map(|at| self.moves[at].clone()).chain([dead_end]).collect();
        let argument = LemmaArgument { assume: Claim::is(candidate), moves };
        Some((argument, support & ((1 << first) - 1)))
    }
}
