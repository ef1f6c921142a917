//! Finds the examples of the forms, among the graded puzzles.

use std::collections::BTreeMap;

use whydoku_brute as brute;

use super::{read, write};
use crate::testing::puzzles_in;
use crate::{Form, Grade, HintRequest, Solver};

const EXAMPLES_EACH: usize = 6;

#[test]
#[ignore = "rewrites puzzles/forms"]
fn mine_forms() {
    let (solver, mut found) = (Solver::new(), BTreeMap::<Form, Vec<_>>::new());
    let lists = ["medium", "expert", "master"].map(|grade| read(&format!("graded/{grade}.sdm")));
    for puzzle in puzzles_in(&lists.concat()) {
        let start = puzzle.to_grid();
        let mut best_here = BTreeMap::new();
        for step in solver.pipeline(true).run(&start, &brute::solve(&start).unwrap()) {
            let is_due = |form: &Form| {
                let grade = form.techniques()[0].grade();
                grade == step.technique().grade()
                    || grade.min(step.technique().grade()) > Grade::Hard
            };
            for form in Form::ALL.iter().copied().filter(is_due) {
                let hint = solver.hint(&step.position(), &HintRequest::new().form(form));
                let Some(shown) = hint.steps().first() else { continue };
                // Best is a whole pattern that is next anyway, with little to read or to look at.
                let rank = (
                    shown.technique() != form.techniques()[0],
                    step.form() != Some(form),
                    shown.deduction.words(&step.before) + step.before.all_candidates().len(),
                    step.position().to_string(),
                );
                let best = best_here.entry(form).or_insert_with(|| rank.clone());
                *best = rank.min(best.clone());
            }
        }
        best_here.into_iter().for_each(|(form, best)| found.entry(form).or_default().push(best));
    }
    for (form, mut examples) in found {
        examples.sort();
        let lines = examples.into_iter().take(EXAMPLES_EACH).map(|(.., line)| line);
        write(&format!("forms/{form}.txt"), lines);
    }
}
