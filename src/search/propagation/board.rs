//! The candidates of every constraint, kept so that singles announce themselves.

use super::layout::{GROUPS, Group, Node};
use crate::grid::{Candidate, Digit, Grid};
use crate::proof::Constraint;
use crate::search::{Derived, View};

/// Marks a group that is met or is not watched. It has two bits, so it never looks like a single.
const SETTLED: u16 = 0b11 << 14;

#[derive(Clone)]
pub(crate) struct Board {
    open: [u16; GROUPS],
}

/// What came of placing a candidate and all the singles that follow.
#[derive(Clone, Copy)]
pub(super) struct Outcome {
    pub(super) failed: bool,
    /// How many candidates were ruled out: the measure of both progress and work.
    pub(super) removed: usize,
}

impl Derived for Board {
    fn derive(view: &View<'_>) -> Self {
        Self::new(view, view.all_candidates().iter())
    }
}

impl Board {
    /// One digit alone. Cells are not watched, since other digits could fill them.
    pub(crate) fn of_digit(grid: &Grid, digit: Digit) -> Self {
        let places = grid.places(digit).iter();
        let mut board = Self::new(grid, places.map(|cell| Candidate::new(cell, digit)));
        let cells = Group::all().take_while(|at| matches!(at.constraint(), Constraint::Cell(_)));
        cells.for_each(|cell| board.open[cell.index()] |= SETTLED);
        board
    }

    fn new(grid: &Grid, candidates: impl Iterator<Item = Candidate>) -> Self {
        let mut open = [0; GROUPS];
        for &(group, bit) in candidates.flat_map(|candidate| Node::of(candidate).seats()) {
            open[group.index()] |= bit;
        }
        for group in grid.digits().givens().flat_map(|entry| Node::of(entry).groups()) {
            open[group.index()] = SETTLED;
        }
        Self { open }
    }

    /// The open candidates, cell by cell.
    pub(crate) fn nodes(&self) -> impl Iterator<Item = Node> {
        Group::all().take(81).flat_map(|cell| self.members(cell))
    }

    #[inline]
    pub(super) fn members(&self, group: Group) -> impl Iterator<Item = Node> + Clone + use<> {
        group.members(self.open[group.index()])
    }

    /// The members of `group` that `later` has lost.
    pub(super) fn lost_in(&self, later: &Self, group: Group) -> impl Iterator<Item = Node> + use<> {
        group.members(self.open[group.index()] & !later.open[group.index()])
    }

    /// How many candidates the group has left, unless it is settled.
    #[inline]
    pub(super) fn size(&self, group: Group) -> Option<usize> {
        (!self.is_settled(group)).then(|| self.open[group.index()].count_ones() as usize)
    }

    #[inline]
    pub(super) fn is_settled(&self, group: Group) -> bool {
        self.open[group.index()] >= SETTLED
    }

    pub(super) fn has(&self, node: Node) -> bool {
        let (cell, bit) = node.seats()[0];
        self.open[cell.index()] & bit != 0
    }

    /// How near the removal of `node` comes to giving a single: 0 if it gives one, 1 if it
    /// leaves a choice of two, and so on.
    pub(crate) fn remoteness(&self, node: Node) -> usize {
        let sizes = node.groups().into_iter().filter_map(|group| self.size(group));
        sizes.min().unwrap_or_default().saturating_sub(2)
    }

    /// Removes a candidate, and lists the groups that this leaves with one member or none.
    #[inline]
    pub(super) fn remove(&mut self, node: Node, tight: &mut Vec<Group>) {
        for &(group, bit) in node.seats() {
            let left = &mut self.open[group.index()];
            *left &= !bit;
            if *left & left.wrapping_sub(1) == 0 {
                tight.push(group);
            }
        }
    }

    /// Places a candidate and removes its rivals, each of which `on_removal` is told of.
    #[inline]
    pub(super) fn place(
        &mut self,
        node: Node,
        tight: &mut Vec<Group>,
        mut on_removal: impl FnMut(Node),
    ) {
        for &(group, bit) in node.seats() {
            self.open[group.index()] = self.open[group.index()] & !bit | SETTLED;
        }
        for &(group, _) in node.seats() {
            for rival in self.members(group) {
                self.remove(rival, tight);
                on_removal(rival);
            }
        }
    }

    /// Places the singles of the `tight` groups and all that follow, up to the first dead end.
    pub(super) fn settle(
        &mut self,
        tight: &mut Vec<Group>,
        mut on_placement: impl FnMut(Node),
    ) -> Outcome {
        let mut outcome = Outcome { failed: false, removed: 0 };
        let mut next = 0;
        while let Some(&group) = tight.get(next) {
            next += 1;
            if self.is_settled(group) {
                continue;
            }
            let Some(single) = self.members(group).next() else {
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
