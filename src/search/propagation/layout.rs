//! Candidates and constraints as small numbers, with tables from each to the other.

use crate::grid::{Candidate, Cell, Digit, House};
use crate::proof::Constraint;

/// A candidate, by its index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Node(u16);

/// A constraint: the 81 cells, then the nine digits of each house.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Group(u16);

pub(super) const NODES: usize = 729;
pub(super) const GROUPS: usize = 324;

/// For each node, its four groups and its bit in each.
static SEATS: [[(Group, u16); 4]; NODES] = {
    const fn seat(house: House, digit: usize, place: usize) -> (Group, u16) {
        (Group((81 + house.index() * 9 + digit) as u16), 1 << place)
    }
    let mut seats = [[(Group(0), 0); 4]; NODES];
    let mut node = 0;
    while node < NODES {
        let (cell, digit) = (Cell::from_index(node / 9), node % 9);
        let (row, column) = (cell.row().offset(), cell.column().offset());
        seats[node] = [
            (Group(cell.index() as u16), 1 << digit),
            seat(cell.block(), digit, row % 3 * 3 + column % 3),
            seat(cell.row(), digit, column),
            seat(cell.column(), digit, row),
        ];
        node += 1;
    }
    seats
};

static MEMBERS: [[Node; 9]; GROUPS] = {
    let mut members = [[Node(0); 9]; GROUPS];
    let mut at = 0;
    while at < NODES * 4 {
        let (group, bit) = SEATS[at / 4][at % 4];
        members[group.index()][bit.trailing_zeros() as usize] = Node((at / 4) as u16);
        at += 1;
    }
    members
};

impl Node {
    pub(crate) const fn of(candidate: Candidate) -> Self {
        Self(candidate.index() as u16)
    }

    pub(crate) const fn candidate(self) -> Candidate {
        Candidate::from_index(self.index())
    }

    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub(super) fn seats(self) -> &'static [(Group, u16); 4] {
        &SEATS[self.index()]
    }

    pub(super) fn groups(self) -> [Group; 4] {
        self.seats().map(|(group, _)| group)
    }
}

impl Group {
    pub(super) fn all() -> impl Iterator<Item = Self> + Clone {
        (0..GROUPS as u16).map(Self)
    }

    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(super) fn constraint(self) -> Constraint {
        match self.index().checked_sub(81) {
            None => Constraint::Cell(Cell::from_index(self.index())),
            Some(at) => Constraint::House(House::from_index(at / 9), Digit::from_index(at % 9)),
        }
    }

    /// The members at the low nine bits of `mask`.
    #[inline]
    pub(super) fn members(self, mask: u16) -> impl Iterator<Item = Node> + Clone {
        let (members, mut left) = (&MEMBERS[self.index()], mask & 0x1ff);
        std::iter::from_fn(move || {
            let member = members.get(left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some(*member)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::CandidateSet;

    #[test]
    fn a_group_has_the_members_of_its_constraint() {
        for group in Group::all() {
            let members: CandidateSet = group.members(u16::MAX).map(Node::candidate).collect();
            assert_eq!(members, group.constraint().members());
        }
    }
}
