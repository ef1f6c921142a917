use whydoku_grid::Grid;
use whydoku_testing::{half_solved, seeded};

use super::{assert_nothing_to_spare, assert_run};
use crate::puzzle::{Position, Puzzle};
use crate::testing::{collection, random_puzzle};
use crate::{HintRequest, Level, Solver, Technique};

/// Plays as someone who keeps no marks and enters only the digit that each hint ends in.
fn follow_hints(puzzle: Puzzle) {
    let mut position = Position::from(puzzle);
    while !position.to_grid().is_solved() {
        let hint = Solver::new().hint(&position, &HintRequest::new());
        let (last, before) = hint.steps().split_last().expect("there is always a hint");
        assert!(before.iter().all(|step| step.placements().is_empty()), "{position}");
        assert!(last.technique() != Technique::Backtracking, "{position}");
        if !before.is_empty() {
            assert_run(&position.to_grid(), hint.steps());
            assert_nothing_to_spare(hint.steps());
        }
        let digit = last.placements()[0];
        position.placed.set(digit.cell, Some(digit.digit));
    }
}

#[test]
fn hints_alone_solve_random_puzzles() {
    let mut random = seeded(1);
    (0..30).for_each(|_| follow_hints(random_puzzle(&mut random).0));
}

#[test]
#[ignore = "needs ../shared"]
fn hints_alone_solve_top1465() {
    collection("top1465").into_iter().for_each(follow_hints);
}

#[test]
fn a_hint_never_repeats_what_the_player_has_struck() {
    let mut random = seeded(2);
    for _ in 0..50 {
        let (puzzle, solution) = random_puzzle(&mut random);
        let mut grid = half_solved(puzzle.digits(), &solution, &mut random);
        while !grid.is_solved() {
            let hint = Solver::new().hint(&Position::of(&grid), &HintRequest::new());
            let [step] = hint.steps() else { panic!("full marks get one step") };
            assert!(step.deduction.effect.targets().is_subset(grid.all_candidates()));
            grid = step.after();
        }
    }
}

#[test]
fn the_first_level_of_all_maps_every_single() {
    let mut random = seeded(3);
    for _ in 0..50 {
        let (puzzle, solution) = random_puzzle(&mut random);
        let grid: Grid = half_solved(puzzle.digits(), &solution, &mut random);
        let is_single = |cell: crate::Cell| {
            let is_alone = |house| grid.places_in(house, solution.digit(cell)).len() == 1;
            grid.candidates(cell).len() == 1
                || [cell.row(), cell.column(), cell.block()].into_iter().any(is_alone)
        };
        let request = HintRequest::new().all().level(Level::Where);
        let hint = Solver::new().hint(&Position::of(&grid), &request);
        let placed = hint.steps().iter().flat_map(|step| step.placements()).map(|it| it.cell);
        let singles = grid.empty_cells().filter(is_single);
        assert!(singles.is_empty() || singles == placed.collect(), "{}", Position::of(&grid));
    }
}
