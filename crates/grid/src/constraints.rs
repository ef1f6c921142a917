//! The rules of Sudoku as a table: 324 constraints, each of nine candidates of which exactly one
//! is true. Every search that works on constraints starts from here.

use super::{Candidate, Cell, Digit, House};

/// A constraint by its number: the 81 cells, then the nine digits of each house.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct ConstraintId(u16);

/// A constraint that a candidate belongs to, and the candidate's bit among its nine members.
#[derive(Clone, Copy, Default)]
pub struct Membership {
    pub constraint: ConstraintId,
    pub bit: u16,
}

/// Where each kind of constraint stands among a candidate's [memberships](Candidate::memberships).
pub const IN_CELL: usize = 0;
pub const IN_BOX: usize = 1;
pub const IN_ROW: usize = 2;
pub const IN_COLUMN: usize = 3;

const CELLS: usize = 81;

static MEMBERSHIPS: [[Membership; 4]; Candidate::COUNT] = {
    const fn in_house(house: House, digit: Digit, place: usize) -> Membership {
        Membership { constraint: ConstraintId::house(house, digit), bit: 1 << place }
    }
    let mut table = [[Membership { constraint: ConstraintId(0), bit: 0 }; 4]; Candidate::COUNT];
    let mut index = 0;
    while index < Candidate::COUNT {
        let Candidate { cell, digit } = Candidate::from_index(index);
        let (row, column) = (cell.row().offset(), cell.column().offset());
        table[index] = [
            Membership { constraint: ConstraintId::cell(cell), bit: 1 << digit.index() },
            in_house(cell.block(), digit, row % 3 * 3 + column % 3),
            in_house(cell.row(), digit, column),
            in_house(cell.column(), digit, row),
        ];
        index += 1;
    }
    table
};

static MEMBERS: [[Candidate; 9]; ConstraintId::COUNT] = {
    let mut members = [[Candidate::from_index(0); 9]; ConstraintId::COUNT];
    let mut at = 0;
    while at < Candidate::COUNT * 4 {
        let Membership { constraint, bit } = MEMBERSHIPS[at / 4][at % 4];
        members[constraint.index()][bit.trailing_zeros() as usize] = Candidate::from_index(at / 4);
        at += 1;
    }
    members
};

#[doc(hidden)]
impl Candidate {
    pub const COUNT: usize = 729;

    /// Its four constraints: its cell, and its digit in its box, its row and its column.
    #[inline]
    pub fn memberships(self) -> &'static [Membership; 4] {
        &MEMBERSHIPS[self.index()]
    }

    #[inline]
    pub fn constraints(self) -> [ConstraintId; 4] {
        self.memberships().map(|membership| membership.constraint)
    }
}

impl ConstraintId {
    pub const COUNT: usize = CELLS + 27 * 9;

    #[inline]
    pub const fn cell(cell: Cell) -> Self {
        Self(cell.index() as u16)
    }

    #[inline]
    pub const fn house(house: House, digit: Digit) -> Self {
        Self::from_index(CELLS + house.index() * 9 + digit.index())
    }

    #[inline]
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT).map(Self::from_index)
    }

    #[inline]
    pub const fn from_index(index: usize) -> Self {
        Self(index as u16)
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The house and the digit, unless the constraint is a cell.
    #[inline]
    pub fn as_house(self) -> Option<(House, Digit)> {
        let index = self.index().checked_sub(CELLS)?;
        Some((House::from_index(index / 9), Digit::from_index(index % 9)))
    }

    /// Its candidates: digits ascend, and cells go in reading order.
    #[inline]
    pub fn members(self) -> &'static [Candidate; 9] {
        &MEMBERS[self.index()]
    }

    /// The members whose bits are among the low nine of `mask`.
    #[inline]
    pub fn members_in(self, mask: u16) -> impl Iterator<Item = Candidate> + Clone {
        let (members, mut left) = (self.members(), mask);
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
    use crate::CandidateSet;

    #[test]
    fn a_candidate_shares_a_constraint_with_its_rivals_and_no_other() {
        for candidate in (0..Candidate::COUNT).map(Candidate::from_index) {
            let others = |one: &Membership| one.constraint.members_in(!one.bit);
            let sharing: CandidateSet = candidate.memberships().iter().flat_map(others).collect();
            assert_eq!(sharing, candidate.rivals());
        }
    }
}
