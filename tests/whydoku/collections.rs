//! Every puzzle of the public collections is solved by logic, and every proof is accepted.

use whydoku::{Solver, Voice, verify};

fn is_traced_by_logic(name: &str, expected: usize) {
    let Some(path) = crate::shared_data(&format!("collections/{name}.sdm")) else { return };
    let text = std::fs::read_to_string(path).unwrap();
    assert_eq!(text.split_whitespace().count(), expected);
    for puzzle in text.split_whitespace() {
        let trace = Solver::new().trace(&puzzle.parse().unwrap());
        assert!(trace.by_logic(), "{puzzle}");
        let solution = trace.solution().unwrap();
        let is_true = |it: whydoku::Candidate| solution.digit(it.cell) == it.digit;
        for step in trace.steps() {
            assert!(step.placements().into_iter().all(is_true), "{puzzle}");
            assert!(!step.eliminations().into_iter().any(is_true), "{puzzle}");
        }
        let verified = verify(&trace.to_json(Voice::default()));
        assert_eq!(verified.map(|it| it.steps), Ok(trace.steps().len()), "{puzzle}");
    }
}

#[test]
fn learning_curve() {
    is_traced_by_logic("learning-curve", 2_500);
}

#[test]
fn sudocue() {
    is_traced_by_logic("sudocue-10000", 10_000);
}

#[test]
fn top1465() {
    is_traced_by_logic("top1465", 1_465);
}

#[test]
fn sudoku17() {
    is_traced_by_logic("sudoku17", 49_151);
}

#[test]
fn hardest() {
    is_traced_by_logic("hardest", 375);
}
