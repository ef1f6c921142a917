//! What a search skips for speed holds nothing.

use crate::grid::Grid;
use crate::search::{Goal, View};
use crate::solve::Rounds;
use crate::step::{Deduction, Effect, Grade, Step};
use crate::techniques::{self, RepeatedSearch};
use crate::testing::puzzles_in;
use crate::{Solver, brute};

fn hard_puzzles() -> impl Iterator<Item = Grid> {
    let lists = [
        include_str!("../../puzzles/graded/master.sdm"),
        include_str!("../../puzzles/graded/extreme.sdm"),
    ];
    lists.into_iter().flat_map(|list| puzzles_in(list).into_iter().take(4)).map(|it| Grid::new(&it))
}

fn effects(found: Vec<Deduction>) -> Vec<Effect> {
    found.into_iter().map(|one| one.effect).collect()
}

#[test]
fn looking_only_at_what_has_changed_finds_the_same() {
    let solver = Solver::new();
    let order = solver.techniques().iter().filter(|one| one.grade() <= Grade::Master);
    for start in hard_puzzles() {
        let mut search = RepeatedSearch::default();
        for step in solver.trace(&start.puzzle().into()).steps() {
            let view = View::new(&step.before);
            for &technique in order.clone() {
                let afresh = effects(techniques::find(technique, &view, Goal::Sweep));
                let again = effects(search.find(technique, &view, Goal::Sweep));
                assert_eq!(again, afresh, "{technique} in {}", step.position());
            }
        }
    }
}

#[test]
fn a_solve_takes_the_same_steps_whatever_the_rounds_have_told_it() {
    let pipeline = Solver::new().pipeline(true);
    for start in hard_puzzles() {
        let solution = brute::solve(&start).unwrap();
        let rounds = Rounds::play(&pipeline, &start, Grade::Extreme);
        let runs =
            [pipeline.run_after(&rounds, &start, &solution), pipeline.run(&start, &solution)];
        let [told, untold] = runs.map(|steps| {
            Vec::from_iter(steps.iter().map(|it: &Step| (it.technique(), it.deduction.effect)))
        });
        assert_eq!(told, untold, "{}", start.puzzle());
    }
}
