//! Tests that every technique must pass. Each is split by family, so that one can be run alone.

/// One test per family of the catalogue, named after its folder, that calls `check(family)`.
macro_rules! test_each_family {
    ($($family:ident $family_id:literal in $folder:ident { $($techniques:tt)* })*) => {$(
        #[test]
        fn $folder() {
            check(crate::step::Family::$family);
        }
    )*};
}

mod catalogue;
mod definitions;
mod expert_cases;
mod expert_definitions;
mod expert_soundness;
mod forms;
mod near_misses;
mod regression;
mod shortcuts;
mod soundness;

use crate::grid::Grid;
use crate::search::{Goal, Options, View};
use crate::step::{Family, Step, Technique};

/// The techniques of a family that search for patterns: all but backtracking.
fn members(family: Family) -> impl Iterator<Item = Technique> {
    let all = Technique::ALL.iter().copied();
    all.filter(move |&one| one.family() == family && one != Technique::Backtracking)
}

/// The steps of `hint --technique`.
pub(crate) fn steps_of(technique: Technique, grid: &Grid, goal: Goal) -> Vec<Step> {
    let found = super::search(technique, &View::new(grid), Options::alone(goal));
    found.into_iter().map(|deduction| Step::new(grid, deduction)).collect()
}
