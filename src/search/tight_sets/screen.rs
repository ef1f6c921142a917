//! Rules out most schemes at once. In nearly all, one large set of cells lean on one another, and
//! too few stand apart from it to make a pattern.

use std::ops::RangeInclusive;

use super::Matching;
use crate::grid::{Cell, Digit, DigitSet};

/// A set of up to 64 schemes, so that one instruction follows a link in them all.
type Schemes = u64;

/// One cell leans on another in these schemes.
type Leaning = (Cell, Cell, Schemes);

impl Matching<'_> {
    /// Those of `homes` that may have a tight set of one of the `sizes`, where the home digits are
    /// counted in rows and the others in columns.
    pub(crate) fn promising(
        &self,
        homes: &[DigitSet],
        sizes: &RangeInclusive<usize>,
    ) -> Vec<DigitSet> {
        // The cell with most candidates is the likeliest to be in the large set.
        let empty = self.grid.empty_cells();
        let Some(hub) = empty.iter().max_by_key(|&cell| self.grid.candidates(cell).len()) else {
            return Vec::new();
        };
        let mut promising = Vec::new();
        for homes in homes.chunks(Schemes::BITS as usize) {
            let leanings = self.leanings(homes);
            let from_hub = reached(hub, leanings.iter().copied());
            let to_hub =
                reached(hub, leanings.iter().map(|&(one, other, when)| (other, one, when)));
            let hub_is_large =
                at_least(sizes.end() + 1, empty.iter().map(|it| from_hub[it.index()]));
            let many_are_apart =
                at_least(*sizes.start(), empty.iter().map(|it| !to_hub[it.index()]));
            let open = !hub_is_large | many_are_apart;
            promising.extend((0..homes.len()).filter(|at| open >> at & 1 == 1).map(|at| homes[at]));
        }
        promising
    }

    fn leanings(&self, homes: &[DigitSet]) -> Vec<Leaning> {
        let mut leanings = Vec::with_capacity(2 * self.grid.all_candidates().len());
        for digit in Digit::all() {
            let is_home = homes.iter().map(|home| Schemes::from(home.contains(digit)));
            let in_rows = is_home.rfold(0, |later, one| later << 1 | one);
            for cell in self.grid.places(digit) {
                leanings.push((cell, self.holder(cell.row(), digit), in_rows));
                leanings.push((cell, self.holder(cell.column(), digit), !in_rows));
            }
        }
        leanings
    }
}

/// For each cell, the schemes in which `leanings` lead to it from `start`.
fn reached(start: Cell, leanings: impl Iterator<Item = Leaning> + Clone) -> [Schemes; 81] {
    let mut reached = [0; 81];
    reached[start.index()] = Schemes::MAX;
    loop {
        let before = reached;
        for (from, to, schemes) in leanings.clone() {
            reached[to.index()] |= reached[from.index()] & schemes;
        }
        if reached == before {
            return reached;
        }
    }
}

/// The schemes that are in at least `count` of `sets`.
fn at_least(count: usize, sets: impl Iterator<Item = Schemes>) -> Schemes {
    let mut in_so_many = vec![0; count + 1];
    in_so_many[0] = Schemes::MAX;
    for set in sets {
        (0..count).rev().for_each(|fewer| in_so_many[fewer + 1] |= in_so_many[fewer] & set);
    }
    in_so_many[count]
}
