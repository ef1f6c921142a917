mod collections;
mod exercises;
mod hints;
mod paths;
mod traces;

use whydoku_brute as brute;
use whydoku_grid::Grid;

use super::remake::words_follow_the_grid;
use crate::step::Step;
use crate::testing::{assert_sound, assert_told};

/// The steps follow on from `start` and from one another. Returns where they end.
fn assert_run(start: &Grid, steps: &[Step]) -> Grid {
    let (solution, mut grid) = (brute::solve(start).unwrap(), start.clone());
    for step in steps {
        assert_eq!(step.before, grid);
        assert_sound(step, &solution);
        assert_told(step);
        grid = step.after();
    }
    grid
}

/// With any one step left out, a later one loses its proof or its words turn false.
fn assert_nothing_to_spare(steps: &[Step]) {
    let fills_grid = steps.last().is_some_and(|last| last.after().is_solved());
    for spared in 0..steps.len().saturating_sub(1) {
        if fills_grid && !steps[spared].placements().is_empty() {
            continue;
        }
        let mut grid = steps[spared].before.clone();
        let holds_without = steps[spared + 1..].iter().all(|step| {
            let moved = Step { before: grid.clone(), ..step.clone().pinned() };
            let is_told_truly = step.needs().are_met(&grid) || words_follow_the_grid(&moved);
            grid = moved.after();
            is_told_truly && moved.check().is_ok()
        });
        assert!(!holds_without, "step {} is spare in {}", spared + 1, steps[0].position());
    }
}
