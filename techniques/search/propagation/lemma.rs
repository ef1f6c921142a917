//! A lemma is a fact that the grid does not show, such as "one of these guardians is true". A net
//! uses it through its corollaries: "if all the other guardians are false, this one is true".

use std::rc::Rc;

use whydoku_check::proof::Claim;
use whydoku_grid::{Candidate, Grid};

use super::argument::InnerDeduction;
use super::board::ConstraintBoard;

/// A corollary, with what a trial must still show before it applies.
pub(crate) struct Trigger {
    pub(super) corollary: Rc<InnerDeduction>,
    pub(super) conditions: Vec<Claim>,
    /// The open candidates that it places or removes.
    targets: Vec<Candidate>,
}

impl Trigger {
    /// There is none if `grid` already contradicts a condition of the corollary.
    pub(crate) fn of(corollary: InnerDeduction, grid: &Grid) -> Option<Self> {
        let InnerDeduction { given, gone, deduction } = &corollary;
        let (open, possible) = (*grid.all_candidates(), grid.possible());
        if !given.is_subset(&possible) || gone.intersects(&(possible - open)) {
            return None;
        }
        let (given, gone) = ((*given & open).iter(), (*gone & open).iter());
        Some(Self {
            conditions: given.map(Claim::is).chain(gone.map(Claim::is_not)).collect(),
            targets: (deduction.effect.targets() & open).iter().collect(),
            corollary: Rc::new(corollary),
        })
    }

    /// Whether the corollary changes `board`, or shows it to be a dead end.
    pub(super) fn is_news(&self, board: &ConstraintBoard) -> bool {
        self.targets.iter().any(|&target| board.has(target))
            || self.corollary.deduction.effect.is_empty()
    }
}
