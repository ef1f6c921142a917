//! Public cases in which the words were once false of the board, or not what a coach would say.

use serde_json::{Value, json};

use crate::command::{Ran, whydoku};

pub(crate) fn ran(command: &str, file: &str) -> Ran {
    let path = crate::shared_data(&format!("untrue/{file}"));
    whydoku(&Vec::from_iter(command.split(' ').chain(path.to_str())))
}

fn steps(command: &str, file: &str) -> Vec<Value> {
    ran(&format!("{command} --json"), file).object()["steps"].as_array().unwrap().clone()
}

fn moves(steps: &[Value]) -> Vec<&str> {
    let is_move =
        |id: &&str| id.parse::<whydoku::Technique>().unwrap().grade() > whydoku::Grade::Medium;
    steps.iter().map(|step| step["technique"].as_str().unwrap()).filter(is_move).collect()
}

#[test]
#[ignore = "needs ../shared"]
fn a_step_does_all_that_its_words_say() {
    let pair = &steps("hint", "omitted-removal.txt")[0];
    assert_eq!(
        pair["eliminations"],
        json!([{ "cell": "r4c1", "digit": 8 }, { "cell": "r5c2", "digit": 8 }])
    );
    let rectangle = steps("hint", "rectangle-half-done.txt");
    assert_eq!(rectangle[0]["placements"], json!([{ "cell": "r7c1", "digit": 6 }]));
}

#[test]
#[ignore = "needs ../shared"]
fn the_picture_of_a_w_wing_has_both_ends_of_its_bridge_as_true() {
    let steps = steps("hint", "w-wing-picture.txt");
    let wing = steps.iter().find(|step| step["technique"] == "w-wing").unwrap();
    for cell in ["r2c7", "r4c7"] {
        let end = json!({ "cell": cell, "digit": 3, "role": "on" });
        assert!(wing["pattern"]["candidates"].as_array().unwrap().contains(&end), "{wing}");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn the_default_hint_takes_one_move_where_the_easiest_way_takes_three() {
    assert_eq!(moves(&steps("hint", "three-moves-for-one.txt")), ["w-wing"]);
    assert_eq!(moves(&steps("hint --path easiest", "three-moves-for-one.txt")).len(), 3);
}

#[test]
#[ignore = "needs ../shared"]
fn no_move_is_a_bare_name_and_result() {
    let printed = ran("hint", "moves-without-reasons.txt").out;
    for step in steps("hint", "moves-without-reasons.txt") {
        let (_, result) = step["text"].as_str().unwrap().rsplit_once(": ").unwrap();
        assert!(printed.contains(step["text"].as_str().unwrap()) || !printed.contains(result));
    }
    assert!(printed.contains("steps further on"), "{printed}");
}

#[test]
#[ignore = "needs ../shared"]
fn a_gentle_hint_says_that_a_rectangle_and_a_wing_lie_ahead() {
    let printed = ran("hint --level 2", "gentle-hint-misleads.txt").out;
    assert!(printed.contains("to use there: Unique Rectangle") && printed.contains("XY-Wing"));
    let ahead = &ran("hint --level 2 --json", "gentle-hint-misleads.txt").object()["ahead"];
    assert_eq!(ahead["steps"], steps("hint", "gentle-hint-misleads.txt").len());
    assert_eq!(ahead["hardest"], "unique-rectangle-2");
}

#[test]
#[ignore = "needs ../shared"]
fn the_fewest_path_is_no_longer_than_the_short_one() {
    assert!(moves(&steps("trace --path fewest", "fewest-longer.txt")).len() <= 2);
}
