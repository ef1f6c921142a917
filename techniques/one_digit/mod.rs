//! The shortest chains on one digit, which have shapes and names of their own.

pub(super) mod empty_rectangle;
pub(super) mod turbot;

use whydoku_grid::{Cell, CellSet, Digit, Grid, House, HouseSet};

use crate::step::pattern::one_digit::Strand;

/// The two places of a digit in a house, taken in one direction.
#[derive(Clone, Copy)]
struct Pair {
    house: House,
    inner: Cell,
    outer: Cell,
}

impl Pair {
    /// Each of `houses`, in both directions.
    fn all(houses: HouseSet, digit: Digit, grid: &Grid) -> impl Iterator<Item = Self> {
        let ends = move |house| Some((house, grid.places_in(house, digit).pair()?));
        houses.iter().filter_map(ends).flat_map(|(house, [one, other])| {
            [Self { house, inner: one, outer: other }, Self { house, inner: other, outer: one }]
        })
    }

    fn strand(self) -> Strand {
        Strand { house: self.house, inner: CellSet::of(self.inner), outer: CellSet::of(self.outer) }
    }
}
