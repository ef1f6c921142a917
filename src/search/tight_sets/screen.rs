//! Rules out most schemes at once. In nearly all, one large set of cells lean on one another, and
//! too few stand apart from it to make a pattern.

use std::ops::RangeInclusive;

use super::{LINKS, Matching, by_lines, link_of};
use crate::grid::{Candidate, Cell, DigitSet};

/// A set of up to 64 schemes, so that one instruction follows a link in them all.
type Schemes = u64;

/// The cells by their index, and after them the links.
const STOPS: usize = 81 + LINKS;

/// In these schemes a cell has a link, or a link is held by a cell.
type Leaning = (usize, usize, Schemes);

impl Matching<'_> {
    /// Those of `homes` that may have a tight set of one of the `sizes`, where the home digits are
    /// counted in rows and the others in columns.
    pub(crate) fn promising(
        &mut self,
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

    fn leanings(&mut self, homes: &[DigitSet]) -> Vec<Leaning> {
        let (mut in_rows, mut taken) = ([0; 9], [[0; 9]; 81]);
        for (at, &home) in homes.iter().enumerate() {
            self.switch_to(&by_lines(home));
            home.iter().for_each(|digit| in_rows[digit.index()] |= 1 << at);
            for (taken, digit) in taken.iter_mut().zip(self.taken) {
                digit.inspect(|digit| taken[digit.index()] |= 1 << at);
            }
        }
        let mut leanings = Vec::with_capacity(4 * self.grid.all_candidates().len());
        for Candidate { cell, digit } in self.grid.all_candidates().iter() {
            let (in_rows, taken): (Schemes, Schemes) =
                (in_rows[digit.index()], taken[cell.index()][digit.index()]);
            for (line, counted) in [(cell.row(), in_rows), (cell.column(), !in_rows)] {
                let link = 81 + link_of(line, digit);
                leanings.push((cell.index(), link, counted));
                if counted & taken != 0 {
                    leanings.push((link, cell.index(), counted & taken));
                }
            }
        }
        leanings
    }
}

/// For each cell, the schemes in which `leanings` lead to it from `start`.
fn reached(start: Cell, leanings: impl Iterator<Item = Leaning> + Clone) -> [Schemes; STOPS] {
    let mut reached = [0; STOPS];
    reached[start.index()] = Schemes::MAX;
    loop {
        let before = reached;
        for (from, to, schemes) in leanings.clone() {
            reached[to] |= reached[from] & schemes;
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
