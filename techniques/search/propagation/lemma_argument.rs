//! What a lemma offers to a net, and the argument that comes of it.

use whydoku_check::proof::{Claim, Constraint};
use whydoku_grid::{Candidate, CandidateSet};

use crate::step::pattern::forcing::{Branch, Forcing, Inference};
use crate::step::{Deduction, Effect, Technique};

/// One way to use a lemma: once `given` is true and `gone` is false, the deduction holds. It
/// places one digit, or removes some, or has no effect and is a dead end.
pub(crate) struct Corollary {
    pub(crate) given: CandidateSet,
    pub(crate) gone: CandidateSet,
    pub(crate) deduction: Deduction,
}

/// A supposition, and moves of which the last is a dead end.
#[derive(Clone)]
pub(crate) struct LemmaArgument<'a> {
    pub(super) assume: Claim,
    pub(super) moves: Vec<NetMove<'a>>,
}

#[derive(Clone)]
pub(super) enum NetMove<'a> {
    /// The last candidate of a constraint, if it has one.
    Last(Constraint, Option<Candidate>),
    /// A corollary, with those of its removals that count.
    Corollary(&'a Corollary, CandidateSet),
    Refutation(LemmaArgument<'a>),
}

/// Candidates that must be true, and candidates that must be false.
#[derive(Clone, Copy, Default)]
struct Needs {
    given: CandidateSet,
    gone: CandidateSet,
}

impl NetMove<'_> {
    pub(super) fn is_dead_end(&self) -> bool {
        match self {
            Self::Last(_, last) => last.is_none(),
            Self::Corollary(corollary, _) => corollary.deduction.effect.is_empty(),
            Self::Refutation(_) => false,
        }
    }

    pub(super) fn placement(&self) -> Option<Candidate> {
        match self {
            Self::Last(_, last) => *last,
            Self::Corollary(corollary, _) => corollary.deduction.effect.placements.iter().next(),
            Self::Refutation(_) => None,
        }
    }

    fn falsified(&self) -> CandidateSet {
        match (self.placement(), self) {
            (Some(placed), _) => placed.rivals(),
            (None, Self::Corollary(_, removals)) => *removals,
            (None, Self::Refutation(inner)) => inner.effect().eliminations,
            (None, Self::Last(..)) => CandidateSet::EMPTY,
        }
    }

    fn into_inference(self) -> Inference {
        match self {
            Self::Last(truth, Some(last)) => Inference::Single(truth, last),
            Self::Last(truth, None) => Inference::DeadEnd(truth),
            Self::Corollary(Corollary { deduction, .. }, eliminations) => {
                let effect = Effect { eliminations, ..deduction.effect };
                Inference::Inner(Box::new(Deduction { effect, ..deduction.clone() }))
            }
            Self::Refutation(inner) => Inference::Inner(Box::new(Deduction {
                technique: Technique::ForcingNet,
                effect: inner.effect(),
                pattern: inner.into_net().into(),
            })),
        }
    }
}

impl LemmaArgument<'_> {
    /// The lines of an argument that is only a supposition and a dead end.
    pub(super) const SHORTEST: usize = 2;

    pub(crate) fn lines(&self) -> usize {
        let lines = |step: &NetMove<'_>| {
            if let NetMove::Refutation(inner) = step { inner.lines() + 1 } else { 1 }
        };
        1 + self.moves.iter().map(lines).sum::<usize>()
    }

    pub(crate) fn uses_lemma(&self) -> bool {
        self.moves.iter().any(|step| match step {
            NetMove::Last(..) => false,
            NetMove::Corollary(..) => true,
            NetMove::Refutation(inner) => inner.uses_lemma(),
        })
    }

    pub(crate) fn effect(&self) -> Effect {
        Effect::remove(CandidateSet::of(self.assume.candidate))
    }

    pub(crate) fn into_net(self) -> Forcing {
        let inferences = self.moves.into_iter().map(NetMove::into_inference).collect();
        Forcing::Contradiction(Branch { assume: self.assume, inferences })
    }

    /// The argument without the moves and removals that nothing later needs.
    pub(crate) fn trimmed(mut self, open: &CandidateSet) -> Self {
        self.trim(*open);
        self
    }

    /// Returns what the argument needs from outside.
    fn trim(&mut self, mut open: CandidateSet) -> Needs {
        let assumed = self.assume.candidate;
        open -= assumed.rivals();
        let mut open_before = Vec::new();
        for step in &self.moves {
            open_before.push(open);
            open -= step.falsified();
        }
        let (mut needs, mut kept) = (Needs::default(), Vec::new());
        for (mut step, open) in self.moves.drain(..).zip(open_before).rev() {
            let (placed, useful) =
                (CandidateSet::from_iter(step.placement()), step.falsified() & open & needs.gone);
            if !step.is_dead_end() && useful.is_empty() && !placed.intersects(&needs.given) {
                continue;
            }
            let own = match &mut step {
                NetMove::Last(truth, _) => {
                    Needs { gone: truth.members() - placed, ..Needs::default() }
                }
                NetMove::Corollary(corollary, removals) => {
                    *removals &= useful;
                    Needs { given: corollary.given, gone: corollary.gone }
                }
                NetMove::Refutation(inner) => inner.trim(open),
            };
            needs.given = (needs.given - placed) | own.given;
            needs.gone = (needs.gone - step.falsified()) | own.gone;
            kept.push(step);
        }
        self.moves.extend(kept.into_iter().rev());
        Needs {
            given: needs.given - CandidateSet::of(assumed),
            gone: needs.gone - assumed.rivals(),
        }
    }
}
