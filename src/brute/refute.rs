//! A slower search that learns where the trouble is, for nodes that defeat the fast one.
//!
//! A sparse grid can hide a small contradiction, such as three digits for two cells, among
//! millions of ways to fill the rest. The fast search meets it anew under each of them. This one
//! sees such a shortage without guessing, by matching. It also counts how often each constraint
//! has failed and branches on those that fail most, so it soon goes straight to the trouble.

use std::array::from_fn;

use super::node::Node;
use crate::grid::{Candidate, Cell, Digit, DigitSet, House, HouseKind};

/// Each cell needs a digit, and each of the 27 houses needs each digit.
const CONSTRAINTS: usize = 81 + 27 * 9;

/// Dead ends allowed before the first restart.
const FIRST_BUDGET: u64 = 32;

/// The constraints and candidates of Sudoku as an exact cover, with what has been learnt.
pub(super) struct Refuter {
    constraints_of: Vec<[usize; 4]>,
    candidates_of: Vec<[usize; 9]>,
    failures: [u64; CONSTRAINTS],
    budget: u64,
}

#[derive(Clone)]
struct Cover {
    alive: [bool; 729],
    /// The live candidates of each constraint.
    options: [u8; CONSTRAINTS],
    met: [bool; CONSTRAINTS],
}

#[derive(PartialEq)]
enum Finding {
    Solvable,
    Refuted,
    OutOfBudget,
}

impl Default for Refuter {
    fn default() -> Self {
        let constraints_of: Vec<_> = (0..729).map(Candidate::from_index).map(constraints).collect();
        let mut candidates_of = vec![Vec::new(); CONSTRAINTS];
        for (candidate, constraints) in constraints_of.iter().enumerate() {
            constraints.iter().for_each(|&constraint| candidates_of[constraint].push(candidate));
        }
        let candidates_of = candidates_of.iter().map(|list| from_fn(|at| list[at])).collect();
        Self { constraints_of, candidates_of, failures: [1; CONSTRAINTS], budget: 0 }
    }
}

fn constraints(Candidate { cell, digit }: Candidate) -> [usize; 4] {
    let [block, row, column] = cell.houses().map(|house| digit_in(house, digit));
    [cell.index(), block, row, column]
}

fn digit_in(house: House, digit: Digit) -> usize {
    81 + house.index() * 9 + digit.index()
}

impl Refuter {
    /// Whether `node` has no solution.
    #[cold]
    pub(super) fn refutes(&mut self, node: &Node) -> bool {
        let mut cover =
            Cover { alive: [true; 729], options: [9; CONSTRAINTS], met: [false; CONSTRAINTS] };
        for cell in Cell::all() {
            let gone = |digit: &Digit| !DigitSet::from_bits(node[cell.index()]).contains(*digit);
            for digit in Digit::all().filter(gone) {
                self.strike(&mut cover, Candidate::new(cell, digit).index());
            }
        }
        // Restarting undoes the first guesses, which were made before anything was learnt.
        let mut budget = FIRST_BUDGET;
        loop {
            self.budget = budget;
            match self.explore(cover.clone()) {
                Finding::OutOfBudget => budget += budget / 2,
                finding => return finding == Finding::Refuted,
            }
        }
    }

    fn explore(&mut self, mut cover: Cover) -> Finding {
        while let Some(constraint) = self.most_urgent(&cover) {
            let mut candidates = self.candidates_of[constraint].iter();
            let Some(&candidate) = candidates.find(|&&candidate| cover.alive[candidate]) else {
                return self.blame(constraint);
            };
            if cover.options[constraint] == 1 {
                self.place(&mut cover, candidate);
                continue;
            }
            if let Some(crowded_out) = self.shortage(&cover) {
                return self.blame(crowded_out);
            }
            if self.budget == 0 {
                return Finding::OutOfBudget;
            }
            let mut supposed = cover.clone();
            self.place(&mut supposed, candidate);
            match self.explore(supposed) {
                Finding::Refuted => self.strike(&mut cover, candidate),
                finding => return finding,
            }
        }
        Finding::Solvable
    }

    fn blame(&mut self, constraint: usize) -> Finding {
        self.failures[constraint] += 1;
        self.budget = self.budget.saturating_sub(1);
        Finding::Refuted
    }

    /// A constraint left over when each house's digits take a cell each, or when each digit's
    /// rows take a column each.
    fn shortage(&self, cover: &Cover) -> Option<usize> {
        let houses = House::all().map(|house| from_fn(|at| digit_in(house, Digit::from_index(at))));
        let row = |at| House::of_kind(HouseKind::Row, at);
        let digits = Digit::all().map(|digit| from_fn(|at| digit_in(row(at), digit)));
        houses.chain(digits).find_map(|group: [usize; 9]| {
            // The candidates of a constraint are listed in the order of the house's cells.
            let places =
                group.map(|constraint| self.candidates_of[constraint].map(|at| cover.alive[at]));
            let mut holders = [None; 9];
            let mut unmet = (0..9).filter(|&member| !cover.met[group[member]]);
            let left_over =
                unmet.find(|&member| !seat(member, &places, &mut holders, &mut [false; 9]));
            left_over.map(|member| group[member])
        })
    }

    /// An unmet constraint with no choice left, or else with the fewest options per failure.
    fn most_urgent(&self, cover: &Cover) -> Option<usize> {
        let choices = |constraint: usize| u64::from(cover.options[constraint].saturating_sub(1));
        let unmet = (0..CONSTRAINTS).filter(|&constraint| !cover.met[constraint]);
        unmet.min_by(|&a, &b| {
            let by_weight = (choices(a) * self.failures[b]).cmp(&(choices(b) * self.failures[a]));
            by_weight.then(cover.options[a].cmp(&cover.options[b]))
        })
    }

    fn place(&self, cover: &mut Cover, candidate: usize) {
        for constraint in self.constraints_of[candidate] {
            cover.met[constraint] = true;
            self.candidates_of[constraint].iter().for_each(|&rival| self.strike(cover, rival));
        }
    }

    fn strike(&self, cover: &mut Cover, candidate: usize) {
        if std::mem::take(&mut cover.alive[candidate]) {
            self.constraints_of[candidate].iter().for_each(|&of| cover.options[of] -= 1);
        }
    }
}

/// Finds `member` one of its `places`, moving earlier holders along if need be.
fn seat(
    member: usize,
    places: &[[bool; 9]; 9],
    holders: &mut [Option<usize>; 9],
    tried: &mut [bool; 9],
) -> bool {
    let found = (0..9).find(|&place| {
        places[member][place]
            && !std::mem::replace(&mut tried[place], true)
            && holders[place].is_none_or(|holder| seat(holder, places, holders, tried))
    });
    found.inspect(|&place| holders[place] = Some(member)).is_some()
}
