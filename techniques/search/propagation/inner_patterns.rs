//! Intersections and subsets that appear under a supposition. With them a net often needs no
//! second supposition.

use whydoku_grid::{CandidateSet, Grid};

use super::argument::InnerDeduction;
use super::board::ConstraintBoard;
use crate::search::View;
use crate::step::{Deduction, premises};

/// The grid in which the net starts, and a finder for the patterns. The caller supplies the finder,
/// because an engine may not depend on a technique.
#[derive(Clone, Copy)]
pub(crate) struct InnerPatterns<'a> {
    pub(crate) grid: &'a Grid,
    pub(crate) find: fn(&View<'_>) -> Vec<Deduction>,
}

impl InnerPatterns<'_> {
    /// The patterns of a board on which no single is left.
    pub(super) fn on(&self, board: &ConstraintBoard) -> Vec<InnerDeduction> {
        // A cell that the supposition fills is left with no candidates, and so in no pattern.
        let mut supposed = self.grid.clone();
        let open: CandidateSet = board.candidates().collect();
        supposed.eliminate_all(&(CandidateSet::ALL - open));
        let with_premises = |deduction: Deduction| {
            let proof = deduction.pattern.shape().proof(&supposed, &deduction.effect);
            InnerDeduction {
                given: CandidateSet::EMPTY,
                gone: premises(&supposed, &proof),
                deduction,
            }
        };
        (self.find)(&View::new(&supposed)).into_iter().map(with_premises).collect()
    }
}
