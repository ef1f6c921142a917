//! Cuts a run of moves down to those that a goal depends on, by walking back from the goal.

use whydoku_grid::{Candidate, CandidateSet, CellSet, Grid};

/// Candidates that are false and cells that are filled: what a move needs, or what it gives.
#[derive(Clone, Copy, Default)]
pub struct Needs {
    pub false_candidates: CandidateSet,
    pub filled: CellSet,
}

impl Needs {
    pub fn filled(cells: CellSet) -> Self {
        Self { filled: cells, ..Self::default() }
    }

    pub fn falsified(candidate: Candidate) -> Self {
        CandidateSet::of(candidate).into()
    }

    pub fn are_met(&self, grid: &Grid) -> bool {
        !self.filled.intersects(grid.empty_cells())
            && !self.false_candidates.intersects(grid.all_candidates())
    }

    /// The moves that these needs depend on, in their order. Each move comes with what it gives.
    /// `adopt` takes a move that is needed, with that, and adds what it rests on to the needs.
    pub fn slice<T>(
        &mut self,
        moves: impl DoubleEndedIterator<Item = (T, Self)>,
        mut adopt: impl FnMut(T, &Self, &mut Self) -> T,
    ) -> Vec<T> {
        let mut kept = Vec::with_capacity(moves.size_hint().0);
        for (each, gives) in moves.rev() {
            if gives.filled.intersects(self.filled)
                || gives.false_candidates.intersects(&self.false_candidates)
            {
                kept.push(adopt(each, &gives, self));
            }
        }
        kept.reverse();
        kept
    }
}

/// All of them together.
impl FromIterator<Self> for Needs {
    fn from_iter<I: IntoIterator<Item = Self>>(each: I) -> Self {
        each.into_iter().fold(Self::default(), |all, more| Self {
            false_candidates: all.false_candidates | more.false_candidates,
            filled: all.filled | more.filled,
        })
    }
}

impl From<CandidateSet> for Needs {
    fn from(false_candidates: CandidateSet) -> Self {
        Self { false_candidates, ..Self::default() }
    }
}
