//! `rate` and `generate`.

use serde_json::json;

use crate::command::*;

/// One puzzle of each grade, easiest last, labelled with its grade.
fn mixed() -> String {
    let first = |grade: &whydoku::Grade| {
        let path = format!("{}/puzzles/graded/{grade}.sdm", env!("CARGO_MANIFEST_DIR"));
        format!("{} {grade}\n", &std::fs::read_to_string(path).unwrap()[..81])
    };
    whydoku::Grade::ALL.iter().rev().map(first).collect()
}

fn labels(arguments: &[&str]) -> String {
    let rated = piped(&[&["rate", "--json"], arguments].concat(), mixed()).objects();
    rated.iter().map(|one| one["label"].as_str().unwrap()).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_rating_has_three_answers() {
    let rated = whydoku(&["rate", "--json", EASY]).object();
    assert_eq!((&rated["grade"], &rated["hardest"]), (&json!("beginner"), &json!("hidden-single")));
    assert_eq!(rated["se"], json!({ "er": 1.2, "ep": 1.2, "ed": 1.2 }));
    assert!((2.0..6.0).contains(&rated["effort"].as_f64().unwrap()));
    let text = whydoku(&["rate", "--lang", "ru", EASY]).out;
    assert!(
        ["Уровень", "1.2/1.2/1.2", "Время: около"].iter().all(|it| text.contains(it)),
        "{text}"
    );
}

#[test]
fn a_finished_grid_rates_zero_and_an_improper_puzzle_null() {
    let ran = whydoku(&["rate", "--scale", "se", EASY_SOLVED]);
    assert_eq!(ran.out, format!("{EASY_SOLVED} 0.0/0.0/0.0\n"));
    let ran = whydoku(&["rate", "--json", &EASY.replace(['5', '3'], ".")]);
    let rated = ran.object();
    assert!(ran.status == 0 && ["grade", "se", "effort"].iter().all(|it| rated[it].is_null()));
    assert_eq!(whydoku(&["rate", &EASY.replacen('3', "5", 1)]).status, 1);
}

#[test]
fn a_collection_is_filtered_sorted_and_summed_up() {
    assert_eq!(labels(&[]), "extreme master expert hard medium easy beginner");
    assert_eq!(labels(&["--sort", "grade"]), "beginner easy medium hard expert master extreme");
    assert_eq!(labels(&["--grade", "easy,hard"]), "hard easy");
    assert_eq!(labels(&["--er", "..2.3", "--sort", "er", "--reverse"]), "easy beginner");
    assert_eq!(labels(&["--technique", "forcing"]), "extreme");
    let totals = piped(&["rate", "--summary", "--json", "--grade", "easy"], mixed()).object();
    assert_eq!((&totals["grades"], &totals["left_out"]), (&json!({ "easy": 1 }), &json!(6)));
    assert!(piped(&["rate"], mixed()).out.contains("7 puzzles rated"));
}

#[test]
fn the_table_is_square_and_holds_no_formula() {
    let ran =
        piped(&["rate", "--csv"], format!("{EASY} @SUM(A1)\n{}\n{}\n", &EASY[1..], ".".repeat(81)));
    let rows: Vec<_> =
        csv::Reader::from_reader(ran.out.as_bytes()).records().map(Result::unwrap).collect();
    assert_eq!((ran.status, &rows[0][1], &rows[0][8]), (2, "beginner", "'@SUM(A1)"));
    assert!(rows[1][10].contains("this has 80") && rows[2][10].contains("several solutions"));
}

#[test]
fn a_seed_gives_the_same_puzzles_on_any_number_of_threads() {
    for conditions in [&["--count", "70"][..], &["--count", "5", "--grade", "hard"]] {
        let made = |threads, seed| {
            whydoku(&[&["generate", "--threads", threads, "--seed", seed], conditions].concat()).out
        };
        assert_eq!(made("1", "9"), made("3", "9"));
        assert_ne!(made("1", "9"), made("1", "10"));
        assert_eq!(made("3", "9").lines().count().to_string(), conditions[1]);
    }
}

#[test]
fn a_new_puzzle_comes_with_its_solution_and_rates_as_asked() {
    let made = whydoku(&["generate", "--technique", "y-wing", "--seed", "1", "--json"]).object();
    let puzzle = made["puzzle"].as_str().unwrap();
    assert_eq!(whydoku(&["solve", "--unique", puzzle]).out.trim(), made["solution"]);
    assert_eq!(whydoku(&["rate", "--json", puzzle]).object()["hardest"], "xy-wing");
}

#[test]
fn a_pattern_is_a_puzzle_or_a_grid_of_crosses() {
    let crosses = |puzzle: &str| puzzle.trim().replace(|symbol| symbol != '.', "x");
    for pattern in [EASY, &crosses(EASY)] {
        assert_eq!(
            crosses(&whydoku(&["generate", "--seed", "1", "--pattern", pattern]).out),
            crosses(EASY)
        );
    }
    let refused = whydoku(&["generate", "--grade", "easy", "--er", "8.."]);
    assert!(refused.status == 2 && refused.err.contains("No puzzle of grade easy"), "{refused:?}");
}
