use crate::grid::{CandidateSet, Digit, Grid, HouseSet};
use crate::proof::{Constraint, Rule};
use crate::step::{Effect, Highlights, Role, Shape, justify};

/// A digit whose places in the `base` houses all lie in as many `cover` houses.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fish {
    pub(crate) digit: Digit,
    pub(crate) base: HouseSet,
    pub(crate) cover: HouseSet,
}

impl Shape for Fish {
    fn proof(&self, grid: &Grid, effect: &Effect) -> Vec<Rule> {
        let in_houses = |houses: HouseSet| -> Vec<Constraint> {
            houses.iter().map(|house| Constraint::House(house, self.digit)).collect()
        };
        justify(grid, &in_houses(self.base), &in_houses(self.cover), effect)
    }

    fn highlights(&self, grid: &Grid) -> Highlights {
        let body = grid.places(self.digit) & self.base.cells();
        Highlights::default()
            .houses(Role::Base, self.base)
            .houses(Role::Cover, self.cover)
            .candidates(Role::Base, CandidateSet::of_digit(self.digit, body))
    }
}
