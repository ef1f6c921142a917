//! Forges what a document says beside its proofs.

use rand::RngExt;
use rand::seq::IteratorRandom;
use serde_json::{Value, json};
use whydoku_check::Flaw;
use whydoku_grid::{Candidate, Cell, Digit, Grid};
use whydoku_testing::{half_solved, seeded};

use super::objection;
use crate::diagnose::SolutionCount;
use crate::puzzle::Position;
use crate::testing::random_puzzle;
use crate::verify::{Objection, verify};
use crate::{HintRequest, Level, Solver, Technique, Voice};

const EASY: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

fn traced(solver: &Solver, position: &str) -> Value {
    let trace = solver.trace(&position.parse().unwrap());
    serde_json::from_str(&trace.to_json(Voice::default())).unwrap()
}

fn with(mut document: Value, field: &str, value: Value) -> Value {
    document[field] = value;
    document
}

fn choice(start: &str, cell: &str, digit: u8) -> Value {
    let placements = json!([{"cell": cell, "digit": digit}]);
    let step =
        json!({"technique": "backtracking", "placements": placements, "proof": {"choice": true}});
    json!({"start": start, "steps": [step]})
}

#[test]
fn the_number_of_solutions_is_counted() {
    let trace = traced(&Solver::new(), EASY);
    assert_eq!(verify(&trace.to_string()).unwrap().solutions, Some(SolutionCount::One));
    for claim in ["none", "many"] {
        let forged = with(trace.clone(), "solutions", json!(claim));
        assert_eq!(objection(&forged), Some(Objection::Miscounted(SolutionCount::One)));
    }
}

#[test]
fn the_candidates_must_be_those_of_the_start() {
    let (solver, voice) = (Solver::new(), Voice::default());
    let position = format!(":0000:x:{EASY}:113::").parse().unwrap();
    let documents = [
        solver.hint(&position, &HintRequest::new()).to_json(voice),
        solver.trace(&position).to_json(voice),
        solver.why(&position, Cell::at(4, 4), None).to_json(voice),
    ];
    for document in documents {
        let document: Value = serde_json::from_str(&document).unwrap();
        assert_eq!(objection(&document), None);
        // A given, a struck candidate, one too few, one that a given rules out, and no digit.
        for (at, digits) in [(0, "5"), (2, "124"), (2, "4"), (2, "245"), (2, "24x")] {
            let mut forged = document.clone();
            forged["candidates"][at] = digits.into();
            forged["candidates"][80] = "1".into();
            let first = Objection::OtherCandidates(Cell::from_index(at));
            assert_eq!(objection(&forged), Some(first), "{digits}");
        }
        let cut = with(document, "candidates", json!([""]));
        assert_eq!(objection(&cut), Some(Objection::Disagrees("candidates")));
    }
}

#[test]
fn a_choice_needs_several_solutions_and_must_be_in_one_of_them() {
    assert_eq!(objection(&choice(EASY, "r1c3", 4)), Some(Objection::ChoiceNotAllowed));
    // Box 1 has its 1 in row 1, so box 2 cannot.
    let loose = format!("{:.<81}", ".........234......567......");
    let loose = loose.replacen("...", "8..", 1);
    assert_eq!(objection(&choice(&loose, "r1c4", 2)), None);
    assert_eq!(objection(&choice(&loose, "r1c4", 1)), Some(Objection::FalseChoice));
}

#[test]
fn a_finished_trace_cannot_deny_its_solution() {
    let trace = traced(&Solver::new(), EASY);
    for (field, value) in [("solution", json!(null)), ("by_logic", json!(false))] {
        let forged = with(trace.clone(), field, value);
        assert_eq!(objection(&forged), Some(Objection::Disagrees(field)));
    }
}

#[test]
fn backtracking_cannot_pass_under_another_name() {
    let trace = traced(&Solver::only([]), EASY).to_string();
    let forged =
        trace.replace("backtracking", "naked-single").replace("logic\":false", "logic\":true");
    assert_eq!(verify(&forged).unwrap_err().objection, Objection::DeeperThanNamed(0));

    let hard = crate::generate::examples(Technique::NestedForcingNet).next().unwrap();
    let deep = traced(&Solver::only([Technique::NakedSingle]), &Position::of(&hard).to_string());
    assert_eq!(objection(&deep), None);
    for name in ["aic", "insight"] {
        let renamed = deep.to_string().replace("backtracking", name);
        assert_eq!(verify(&renamed).unwrap_err().objection, Objection::DeeperThanNamed(1));
    }
}

#[test]
fn mistakes_are_neither_invented_nor_left_out() {
    // The 4 in r1c3 is right, and the 2 in r1c4 is wrong.
    let begun = traced(&Solver::new(), &EASY.replacen("..", "+4+2", 1));
    let real = begun["mistakes"][0].clone();
    assert_eq!(verify(&begun.to_string()).unwrap().mistakes, 1);
    let invented = [
        json!({"cell": "r1c3", "digit": 4, "kind": "wrong-digit"}),
        json!({"cell": "r1c1", "digit": 5, "kind": "wrong-digit"}),
        json!({"cell": "r9c1", "digit": 1, "kind": "wrong-digit"}),
        json!({"cell": "r9c1", "digit": 3, "kind": "struck-candidate"}),
        json!({"cell": "r9c1", "digit": null, "kind": "struck-candidate"}),
        json!({"cell": "r9c1", "digit": 1, "kind": "impossible-mark"}),
    ];
    for claims in invented.map(|mistake| json!([real, mistake])).into_iter().chain([json!([])]) {
        let forged = with(begun.clone(), "mistakes", claims);
        assert_eq!(objection(&forged), Some(Objection::Disagrees("mistakes")), "{forged}");
    }
}

#[test]
fn what_we_say_of_any_spoiled_position_is_accepted() {
    let mut random = seeded(6);
    for round in 0..150 {
        let (mut puzzle, solution) = random_puzzle(&mut random);
        let given = puzzle.filled().iter().choose(&mut random).unwrap();
        match round % 3 {
            0 => puzzle.set(given, None),
            1 if round % 5 == 0 => puzzle.set(given, Digit::all().choose(&mut random)),
            _ => {}
        }
        let mut position = Position::of(&half_solved(puzzle.digits(), &solution, &mut random));
        for _ in 0..random.random_range(0..4) {
            let cell = (!position.board().filled()).iter().choose(&mut random).unwrap();
            match random.random_bool(0.5) {
                true => position.placed.set(cell, Digit::all().choose(&mut random)),
                false => {
                    position.marks[cell.index()] =
                        Some(Digit::all().sample(&mut random, 2).into_iter().collect())
                }
            }
        }
        let (solver, voice) = (Solver::new(), Voice::default());
        let hint = solver.hint(&position, &HintRequest::new());
        let withheld = solver.hint(&position, &HintRequest::new().level(Level::Where));
        let mut documents = vec![hint.to_json(voice), solver.trace(&position).to_json(voice)];
        documents.extend(withheld.steps().is_empty().then(|| withheld.to_json(voice)));
        for document in documents {
            assert_eq!(verify(&document).err(), None, "{document}");
        }
    }
}

#[test]
fn nothing_is_proved_from_a_position_without_a_solution() {
    let mut trace = traced(&Solver::new(), EASY);
    trace["start"] = json!(format!(":0000:x:{EASY}:413::"));
    assert_eq!(objection(&trace), Some(Objection::NoSolution));
}

#[test]
fn where_marks_are_the_puzzle_a_placed_digit_is_no_corner_of_a_deadly_pattern() {
    let example: Grid = crate::generate::examples(Technique::AvoidableRectangle1).next().unwrap();
    let step = crate::testing::steps_of(
        Technique::AvoidableRectangle1,
        &example,
        whydoku_techniques::search::Goal::One,
    );
    let forged = with(super::document(&step[0]), "marks_are_puzzle", json!(true));
    let Some(Objection::Flaw(Flaw::CannotSwap(corner))) = objection(&forged) else {
        panic!("accepted: {forged}");
    };
    let removed: Vec<Cell> = step[0].eliminations().iter().map(|it: &Candidate| it.cell).collect();
    assert!(example.digit(corner).is_some() || removed.contains(&corner));
}

#[test]
fn a_start_is_read_strictly() {
    let spaced = EASY.replace('.', " .");
    let starts = [&EASY[1..], &format!("{EASY}."), &spaced, &format!(":0000:x:{EASY}:41::"), "+"];
    for start in starts {
        let error = verify(&json!({"start": start, "steps": []}).to_string()).unwrap_err();
        assert!(error.is_unreadable(), "{start}");
    }
    assert_eq!(objection(&json!({"start": EASY.replace('.', "0"), "steps": []})), None);
}
