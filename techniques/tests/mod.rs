//! Tests that every technique must pass. Each is split by family, so that one can be run alone.

/// One test per family, named after its folder, that calls `$test(family)`.
macro_rules! for_each_family {
    ($test:ident) => {
        for_each_family!($test: singles Singles intersections Intersections subsets Subsets
            fish Fish one_digit OneDigit wings Wings colouring Colouring uniqueness Uniqueness
            chains Chains almost_locked_sets AlmostLockedSets forcing Forcing
            last_resorts LastResorts);
    };
    ($test:ident: $($name:ident $family:ident)*) => {$(
        #[test]
        fn $name() {
            $test(crate::step::Family::$family);
        }
    )*};
}

mod catalogue;
mod definitions;
mod regression;
mod soundness;

use crate::grid::Grid;
use crate::search::{Goal, View};
use crate::step::{Family, Step, Technique};

/// The techniques of a family that search for patterns: all but backtracking.
fn members(family: Family) -> impl Iterator<Item = Technique> {
    let all = Technique::ALL.iter().copied();
    all.filter(move |&one| one.family() == family && one != Technique::Backtracking)
}

/// The steps of `hint --technique`.
pub(crate) fn steps_of(technique: Technique, grid: &Grid, goal: Goal) -> Vec<Step> {
    let found = super::find_by_name(technique, &View::new(grid), goal);
    found.into_iter().map(|deduction| Step::new(grid, deduction)).collect()
}
