//! The bivalue universal grave, as the scale defines and orders it.

use super::found::{Basis, Found};
use super::loops::WayOut;
use super::order::{cell_choices, shared_houses};
use crate::grid::{CandidateSet, Digit, Grid, House};
use crate::step::Effect;

/// Without `surplus`, every cell has two candidates and every digit two places in a house.
pub(super) struct Bug {
    pub(super) surplus: CandidateSet,
    pub(super) way_out: WayOut,
}

pub(super) fn find(grid: &Grid) -> Option<Found> {
    let surplus = surplus(grid)?;
    let (cells, digits) = (surplus.cells(), surplus.digits());
    let found = |cost: usize, way_out, removals: CandidateSet| {
        let effect = Effect::remove(removals & *grid.all_candidates());
        let basis = Basis::Bug(Bug { surplus, way_out });
        (!effect.is_empty()).then_some(Found { cost: cost as u8, effect, basis })
    };
    if cells.len() == 1 {
        return found(56, WayOut::OneCell, CandidateSet::product(cells, !digits));
    }
    let one_digit = || {
        digits.single()?;
        found(57, WayOut::OneDigit, CandidateSet::product(cells.common_peers(), digits))
    };
    let locked = || {
        let [one, other] = cells.pair()?;
        let house = shared_houses(cells).next()?;
        let digit = ((grid.candidates(one) & grid.candidates(other)) - digits).single()?;
        let removals = CandidateSet::product(cells, !crate::grid::DigitSet::of(digit)) - surplus;
        found(57, WayOut::Locked { house, digit }, removals)
    };
    let subset = |house: House, size: usize| {
        let rest = (house.cells() & grid.empty_cells()) - cells;
        cell_choices(rest, size - 1).find_map(|others| {
            let held = grid.candidates_in(others);
            let way_out = WayOut::Subset { house, others, digits: held, hidden: false };
            let fits = held.len() == size && digits.len() > 1 && digits.is_subset(held);
            found(56 + size, way_out, CandidateSet::product(rest - others, held)).filter(|_| fits)
        })
    };
    let any_subset =
        || shared_houses(cells).find_map(|house| (2..=6).find_map(|size| subset(house, size)));
    one_digit().or_else(locked).or_else(any_subset)
}

/// The candidates that keep the grid from being a grave, if the scale's test can tell them.
fn surplus(grid: &Grid) -> Option<CandidateSet> {
    let crowded = grid.empty_cells() - grid.cells_with(2);
    let is_even = |house: House, places| matches!((house.cells() & places).len(), 0 | 2);
    let mut surplus = CandidateSet::EMPTY;
    for digit in Digit::all() {
        let places = grid.places(digit);
        for house in House::all().filter(|&house| !is_even(house, places)) {
            if let Some(cell) = (house.cells() & places & crowded).single() {
                surplus[digit].insert(cell);
            }
        }
        if !House::all().all(|house| is_even(house, places - surplus[digit])) {
            return None;
        }
    }
    let is_bivalue = |cell| (grid.candidates(cell) - surplus.digits_at(cell)).len() == 2;
    grid.empty_cells().iter().all(is_bivalue).then_some(surplus)
}
