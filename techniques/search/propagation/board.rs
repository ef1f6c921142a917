//! The open candidates of every constraint. A removal reports the constraints that it leaves with
//! one candidate or none, so singles and dead ends need no search.

use whydoku_grid::{
    Candidate, ConstraintId, Digit, Grid, HouseKind, IN_CELL, Membership, count_of_nine,
};

use crate::search::{Derived, View};

/// Marks a constraint that is met, or that is ignored. It sets two bits, so that the test for one
/// member or none never picks such a constraint.
const SETTLED: u16 = 0b11 << 14;

#[derive(Clone)]
pub(crate) struct ConstraintBoard {
    open: [u16; ConstraintId::COUNT],
}

/// What came of placing a candidate and all the singles that follow.
#[derive(Clone, Copy)]
pub(super) struct Propagation {
    pub(super) failed: bool,
    /// How many candidates were ruled out: the measure of both progress and work.
    pub(super) removed: usize,
}

impl Derived for ConstraintBoard {
    fn derive(view: &View<'_>) -> Self {
        Self::new(view, view.all_candidates().iter())
    }
}

impl ConstraintBoard {
    /// One digit alone. Cells are not watched, since other digits could fill them.
    pub(crate) fn of_digit(grid: &Grid, digit: Digit) -> Self {
        let places = grid.places(digit).iter();
        let mut board = Self::new(grid, places.map(|cell| Candidate::new(cell, digit)));
        let cells = ConstraintId::all().take_while(|at| at.as_house().is_none());
        cells.for_each(|cell| board.open[cell.index()] |= SETTLED);
        board
    }

    /// The rows, the columns and the cells. Boxes neither rule anything out nor ask for a digit.
    pub(super) fn without_boxes(grid: &Grid) -> Self {
        let mut board = Self::new(grid, grid.all_candidates().iter());
        for block in HouseKind::Box.houses() {
            Digit::all()
                .for_each(|it| board.open[ConstraintId::house(block, it).index()] = SETTLED);
        }
        board
    }

    fn new(grid: &Grid, candidates: impl Iterator<Item = Candidate>) -> Self {
        let mut open = [0; ConstraintId::COUNT];
        for &Membership { constraint, bit } in
            candidates.flat_map(|candidate| candidate.memberships())
        {
            open[constraint.index()] |= bit;
        }
        for constraint in grid.digits().entries().flat_map(|entry| entry.constraints()) {
            open[constraint.index()] = SETTLED;
        }
        Self { open }
    }

    /// The open candidates, cell by cell.
    pub(crate) fn candidates(&self) -> impl Iterator<Item = Candidate> {
        ConstraintId::all().take(81).flat_map(|cell| self.members(cell))
    }

    #[inline]
    pub(super) fn members(
        &self,
        constraint: ConstraintId,
    ) -> impl Iterator<Item = Candidate> + Clone + use<> {
        constraint.members_in(self.open[constraint.index()])
    }

    /// The members of `constraint` that `later` has lost.
    pub(super) fn lost_in(
        &self,
        later: &Self,
        constraint: ConstraintId,
    ) -> impl Iterator<Item = Candidate> + use<> {
        constraint.members_in(self.open[constraint.index()] & !later.open[constraint.index()])
    }

    /// How many candidates the constraint has left, unless it is settled.
    #[inline]
    pub(super) fn size(&self, constraint: ConstraintId) -> Option<usize> {
        (!self.is_settled(constraint)).then(|| count_of_nine(self.open[constraint.index()]))
    }

    #[inline]
    pub(super) fn is_settled(&self, constraint: ConstraintId) -> bool {
        self.open[constraint.index()] >= SETTLED
    }

    pub(super) fn has(&self, candidate: Candidate) -> bool {
        let Membership { constraint: cell, bit } = candidate.memberships()[IN_CELL];
        self.open[cell.index()] & bit != 0
    }

    /// How near the removal of `candidate` comes to giving a single: 0 if it gives one, 1 if it
    /// leaves a choice of two, and so on.
    pub(crate) fn remoteness(&self, candidate: Candidate) -> usize {
        let sizes = candidate.memberships().iter().filter_map(|one| self.size(one.constraint));
        sizes.min().unwrap_or_default().saturating_sub(2)
    }

    /// Removes a candidate, and lists the constraints that this leaves with one member or none.
    #[inline(always)]
    pub(super) fn remove(&mut self, candidate: Candidate, tight: &mut Vec<ConstraintId>) {
        for &Membership { constraint, bit } in candidate.memberships() {
            let left = &mut self.open[constraint.index()];
            *left &= !bit;
            if *left & left.wrapping_sub(1) == 0 {
                tight.push(constraint);
            }
        }
    }

    /// Places a candidate and removes its rivals, each of which `on_removal` is told of.
    #[inline]
    pub(super) fn place(
        &mut self,
        candidate: Candidate,
        tight: &mut Vec<ConstraintId>,
        mut on_removal: impl FnMut(Candidate),
    ) {
        for &Membership { constraint, bit } in candidate.memberships() {
            self.open[constraint.index()] = self.open[constraint.index()] & !bit | SETTLED;
        }
        for &Membership { constraint, .. } in candidate.memberships() {
            for rival in self.members(constraint) {
                self.remove(rival, tight);
                on_removal(rival);
            }
        }
    }

    /// Places the singles of the `tight` constraints and all that follow, up to the first dead end.
    pub(super) fn settle(
        &mut self,
        tight: &mut Vec<ConstraintId>,
        mut on_placement: impl FnMut(Candidate),
    ) -> Propagation {
        let mut outcome = Propagation { failed: false, removed: 0 };
        let mut next = 0;
        while let Some(&constraint) = tight.get(next) {
            next += 1;
            if self.is_settled(constraint) {
                continue;
            }
            let Some(single) = self.members(constraint).next() else {
                outcome.failed = true;
                break;
            };
            self.place(single, tight, |_| outcome.removed += 1);
            on_placement(single);
        }
        tight.clear();
        outcome
    }
}
