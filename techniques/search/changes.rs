//! What has changed since a search last found nothing. A step usually touches one digit and a few
//! cells, and a small pattern can be new only there.

use whydoku_grid::{CandidateSet, CellSet, Digit, DigitSet, Grid};

/// The cells and the digits that have lost a candidate.
#[derive(Clone, Copy, Debug)]
pub struct Changes {
    pub cells: CellSet,
    pub digits: DigitSet,
}

impl Changes {
    pub(crate) const EVERYTHING: Self = Self { cells: CellSet::ALL, digits: DigitSet::ALL };

    /// If a candidate has come back, this is not the same solve, and everything counts as changed.
    /// It is asked before every search, so it takes one pass with no branch.
    #[inline]
    fn between(before: &CandidateSet, now: &CandidateSet) -> Self {
        let (mut gained, mut cells, mut digits) = (CellSet::EMPTY, CellSet::EMPTY, 0);
        for digit in Digit::all().rev() {
            let lost = before[digit] - now[digit];
            (gained, cells) = (gained | (now[digit] - before[digit]), cells | lost);
            digits = digits << 1 | u16::from(!lost.is_empty());
        }
        if gained.is_empty() {
            Self { cells, digits: DigitSet::from_bits(digits) }
        } else {
            Self::EVERYTHING
        }
    }
}

/// The candidates when a search last found nothing.
#[derive(Clone, Copy, Default)]
pub struct LastMiss(CandidateSet);

impl LastMiss {
    /// Runs `search` on what has changed, and remembers the grid if it finds nothing again.
    pub fn retry<T>(
        &mut self,
        grid: &Grid,
        search: impl FnOnce(Changes) -> Option<T>,
    ) -> Option<T> {
        let now = grid.all_candidates();
        let changes = Changes::between(&self.0, now);
        let found = search(changes);
        if found.is_none() {
            self.0 = *now;
        }
        found
    }
}
