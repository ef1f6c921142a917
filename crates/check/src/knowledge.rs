use whydoku_grid::Candidate;

use super::geometry;
use crate::proof::Claim;

/// What is known of each of the 729 candidates.
#[derive(Clone)]
pub(super) struct Knowledge {
    values: [Option<bool>; 729],
    contradictory: bool,
}

impl Knowledge {
    pub(super) fn new() -> Self {
        Self { values: [None; 729], contradictory: false }
    }

    pub(super) fn learn(&mut self, claim: Claim) {
        self.set(geometry::number(claim.candidate), claim.holds);
    }

    /// Records a value. A true candidate makes the others of its cell and its houses false.
    pub(super) fn set(&mut self, number: usize, value: bool) {
        if let Some(known) = self.values[number] {
            self.contradictory |= known != value;
            return;
        }
        self.values[number] = Some(value);
        if value {
            let in_houses = geometry::houses_of(number).into_iter().flatten();
            for rival in in_houses.chain(geometry::in_cell(number / 9)) {
                if rival != number {
                    self.set(rival, false);
                }
            }
        }
    }

    pub(super) fn contradict(&mut self) {
        self.contradictory = true;
    }

    pub(super) fn is_contradictory(&self) -> bool {
        self.contradictory
    }

    pub(super) fn knows(&self, claim: Claim) -> bool {
        self.values[geometry::number(claim.candidate)] == Some(claim.holds)
    }

    pub(super) fn is_open(&self, candidate: Candidate) -> bool {
        self.values[geometry::number(candidate)].is_none()
    }

    pub(super) fn may_be_true(&self, number: usize) -> bool {
        self.values[number] != Some(false)
    }

    pub(super) fn true_candidates(&self) -> impl Iterator<Item = Candidate> {
        (0..729).filter(|&number| self.values[number] == Some(true)).map(geometry::candidate)
    }
}
