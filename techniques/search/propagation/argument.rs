//! A supposition with just the moves that lead it to a dead end.

use whydoku_check::proof::{Claim, Constraint};
use whydoku_grid::{Candidate, CandidateSet, ConstraintId, Grid};

use super::inner_patterns::InnerPattern;
use crate::step::pattern::forcing::{Branch, Forcing, Inference};
use crate::step::{Deduction, Effect, Needs, Technique};

#[derive(Clone)]
pub struct Argument {
    pub(super) assumption: Candidate,
    moves: Vec<NetMove>,
    dead_end: ConstraintId,
}

#[derive(Clone)]
pub(super) enum NetMove {
    Single(ConstraintId, Candidate),
    Refutation(Argument),
    Pattern(Box<InnerPattern>),
}

impl NetMove {
    fn lines(&self) -> usize {
        match self {
            Self::Single(..) => 1,
            Self::Refutation(inner) => inner.lines() + 1,
            Self::Pattern(_) => InnerPattern::LINES,
        }
    }

    /// The candidates that must be false before the move.
    fn premises(&self) -> CandidateSet {
        match self {
            Self::Single(constraint, found) => {
                Constraint::from(*constraint).members() - CandidateSet::of(*found)
            }
            Self::Refutation(inner) => inner.premises(),
            Self::Pattern(inner) => inner.premises,
        }
    }

    /// The candidates that are false after it.
    fn falsified(&self) -> CandidateSet {
        match self {
            Self::Single(_, found) => found.rivals(),
            Self::Refutation(inner) => inner.effect().eliminations,
            Self::Pattern(inner) => inner.deduction.effect.eliminations,
        }
    }
}

impl Argument {
    /// The lines of an argument with no moves: the supposition and the dead end.
    pub(crate) const SHORTEST: usize = 2;

    pub(super) fn new(assumption: Candidate, moves: Vec<NetMove>, dead_end: ConstraintId) -> Self {
        Self { assumption, moves, dead_end }
    }

    /// How many lines it takes to tell.
    pub(crate) fn lines(&self) -> usize {
        Self::SHORTEST + self.moves.iter().map(NetMove::lines).sum::<usize>()
    }

    pub(crate) fn effect(&self) -> Effect {
        Effect::remove(CandidateSet::of(self.assumption))
    }

    /// The inner arguments, in order.
    pub(super) fn lemmas(&self) -> impl Iterator<Item = &Self> {
        self.moves.iter().filter_map(|step| match step {
            NetMove::Refutation(inner) => Some(inner),
            NetMove::Single(..) | NetMove::Pattern(_) => None,
        })
    }

    /// The digits that it places outside those.
    pub(super) fn placements(&self) -> impl Iterator<Item = Candidate> {
        self.moves.iter().filter_map(|step| match step {
            NetMove::Single(_, found) => Some(*found),
            NetMove::Refutation(_) | NetMove::Pattern(_) => None,
        })
    }

    /// The candidates that must already be false for the argument to hold.
    pub(super) fn premises(&self) -> CandidateSet {
        let undo = |needs, earlier: &NetMove| (needs - earlier.falsified()) | earlier.premises();
        let needs = self.moves.iter().rfold(Constraint::from(self.dead_end).members(), undo);
        needs - self.assumption.rivals()
    }

    /// The argument as a branch in `grid`, without the moves whose work others do as well.
    pub(crate) fn to_branch(&self, grid: &Grid) -> Branch {
        self.clone().trimmed(*grid.all_candidates()).into_branch()
    }

    /// A trial credits each removal to the first move that makes it, though a later move that
    /// the argument needs anyway may make it too.
    fn trimmed(mut self, open: CandidateSet) -> Self {
        let mut open = open - self.assumption.rivals();
        let mut moves = Vec::new();
        for step in self.moves {
            let first_to_remove = step.falsified() & open;
            moves.push(((step, open), Needs::from(first_to_remove)));
            open -= first_to_remove;
        }
        let mut needs = Needs::from(Constraint::from(self.dead_end).members());
        let kept = needs.slice(moves.into_iter(), |(step, open), _, needs| {
            let needed = &mut needs.false_candidates;
            let step = match step {
                NetMove::Refutation(inner) => NetMove::Refutation(inner.trimmed(open)),
                NetMove::Pattern(mut inner) => {
                    inner.deduction.effect.eliminations &= open & *needed;
                    NetMove::Pattern(inner)
                }
                single @ NetMove::Single(..) => single,
            };
            *needed = (*needed - step.falsified()) | step.premises();
            (step, open)
        });
        self.moves = kept.into_iter().map(|(step, _)| step).collect();
        self
    }

    fn into_branch(self) -> Branch {
        let inferences = self.moves.into_iter().map(|step| match step {
            NetMove::Single(constraint, found) => {
                Inference::Single(Constraint::from(constraint), found)
            }
            NetMove::Refutation(inner) => Inference::Inner(Box::new(Deduction {
                technique: Technique::ForcingNet,
                effect: inner.effect(),
                pattern: Forcing::Contradiction(inner.into_branch()).into(),
            })),
            NetMove::Pattern(inner) => Inference::Inner(Box::new(inner.deduction)),
        });
        let dead_end = Inference::DeadEnd(Constraint::from(self.dead_end));
        let assume = Claim::is(self.assumption);
        Branch { assume, inferences: inferences.chain([dead_end]).collect() }
    }
}
