//! Whatever a technique finds has words and a picture.

use rand::seq::IteratorRandom;
use whydoku_grid::Grid;
use whydoku_techniques::search::Goal;
use whydoku_testing::{regression_cases, seeded, shared, stalled_and_half_solved, varied};

use super::searching;
use crate::generate::examples;
use crate::testing::{assert_told, grid, steps_of};
use crate::{Family, Grade, Solver, Technique};

/// The patterns that random positions hardly ever have.
const RARE: [Technique; 10] = {
    use Technique::*;
    [
        AlmostLockedCandidates,
        BivalueOddagon,
        BrokenWing,
        Exocet,
        ExtendedRectangle,
        Fireworks,
        KrakenFish,
        Msls,
        SkLoop,
        Tridagon,
    ]
};

#[test]
fn every_example_is_told() {
    for technique in searching() {
        examples(technique).for_each(|grid| assert_told(&steps_of(technique, &grid, Goal::One)[0]));
    }
}

#[test]
fn the_steps_of_random_positions_are_told() {
    let basics = Solver::new().pipeline(false).narrowed(Technique::is_basic);
    let grids = stalled_and_half_solved(|mut grid| {
        while let Some(found) = basics.deduce(&grid) {
            found.effect.apply(&mut grid);
        }
        grid
    });
    let is_unique = |grid: &&Grid| whydoku_brute::count(&grid.givens(), 2) == 1;
    for technique in searching() {
        let is_usual = Solver::new().techniques().contains(&technique);
        let count = if is_usual && technique.grade() < Grade::Extreme { grids.len() } else { 6 };
        let goal = if technique.family() == Family::Forcing { Goal::One } else { Goal::All };
        let needs_one = technique.assumes_unique() || technique.record().needs_one_solution;
        for grid in grids.iter().filter(|grid| !needs_one || is_unique(grid)).take(count) {
            steps_of(technique, grid, goal).iter().take(20).for_each(assert_told);
        }
    }
}

#[test]
fn variations_of_the_rare_patterns_are_told() {
    for technique in RARE {
        let (mut random, examples) = (seeded(7), Vec::from_iter(examples(technique)));
        for (round, example) in examples.iter().cycle().take(16).enumerate() {
            let grid = varied(example, round % 3 > 0 || technique.assumes_unique(), &mut random);
            let steps = steps_of(technique, &grid, Goal::All);
            steps.iter().sample(&mut random, 4).into_iter().for_each(assert_told);
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn the_steps_of_the_regression_library_are_told() {
    for case in regression_cases() {
        for id in case.techniques {
            steps_of(id.parse().unwrap(), &case.grid, Goal::All).iter().for_each(assert_told);
        }
    }
}

/// Words cost more than the search, so only some of the derived cases get them.
#[test]
#[ignore = "needs ../shared"]
fn the_cases_of_the_rare_patterns_are_told() {
    for technique in RARE {
        for (line, number) in shared(&format!("patterns/{technique}.tsv")).lines().zip(0..) {
            let fields: Vec<&str> = line.split('\t').collect();
            if fields[3] == "published" || number % 25 == 0 {
                steps_of(technique, &grid(fields[0]), Goal::All).iter().for_each(assert_told);
            }
        }
    }
}
