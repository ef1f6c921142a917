use super::{Solver, prune};
use crate::brute;
use crate::grid::{Grid, Puzzle};
use crate::step::Technique;
use crate::testing::{assert_sound, assert_told, collection, random_puzzle, seeded};

/// Checks every step of the pruned trace, and says whether logic was enough.
fn traces_soundly(solver: &Solver, puzzle: &Puzzle) -> bool {
    let solution = brute::solve(puzzle).unwrap();
    let steps = prune(solver.pipeline(true).run(&Grid::new(puzzle), &solution));
    for step in &steps {
        assert_sound(step, &solution);
        assert_told(step);
    }
    assert_eq!(steps.last().unwrap().after().digits(), solution.as_puzzle());
    steps.iter().all(|step| step.technique() != Technique::Backtracking)
}

#[test]
fn backtracking_finishes_what_a_short_list_cannot() {
    let (solver, mut random) = (Solver::only([Technique::NakedSingle]), seeded(1));
    let by_logic = (0..20).filter(|_| traces_soundly(&solver, &random_puzzle(&mut random).0));
    assert!(by_logic.count() < 10);
}

#[test]
fn pruned_traces_of_hard_puzzles_hold() {
    for puzzle in collection("top1465").iter().step_by(25) {
        assert!(traces_soundly(&Solver::new(), puzzle), "{puzzle} needs backtracking");
    }
}
