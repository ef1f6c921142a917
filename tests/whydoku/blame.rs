//! Public cases in which the player was once blamed, or the puzzle changed.

use serde_json::json;

use crate::command::{Ran, whydoku};
use crate::untrue::ran;

#[test]
#[ignore = "needs ../shared"]
fn notes_by_boxes_get_a_hint() {
    let hint = ran("hint --json", "box-notes.json").object();
    assert_eq!((&hint["marks"], &hint["mistakes"]), (&json!("partial"), &json!([])));
    assert!(hint["steps"][0].is_object());
}

#[test]
#[ignore = "needs ../shared"]
fn a_stale_note_leaves_the_given_and_the_grade() {
    let hint = ran("hint --json", "note-deletes-given.json").object();
    assert!(hint["puzzle"].as_str().unwrap().starts_with(".5") && hint["steps"][0].is_object());
    assert!(hint["text"].as_str().unwrap().contains("The mark 5 in r1c1 cannot stand"));
    assert_eq!(ran("rate --json", "note-deletes-given.json").object()["grade"], "medium");
}

#[test]
#[ignore = "needs ../shared"]
fn an_improper_sukaku_is_counted_by_its_candidates() {
    for command in ["solve", "check"] {
        let Ran { status, out, err } = ran(command, "sukaku-no-solution.txt");
        assert!(status == 1 && (out + &err).contains("no solution"), "{command}");
    }
    assert_eq!(ran("solve --count", "sukaku-two-solutions.txt").out, "2\n");
}

#[test]
#[ignore = "needs ../shared"]
fn a_proper_sukaku_is_kept_whole_or_refused_by_name() {
    let sukaku = std::fs::read_to_string(crate::shared_data("untrue/sukaku-unique.txt")).unwrap();
    assert!(ran("rate --csv", "sukaku-unique.txt").out.contains(sukaku.trim()));
    let folder = tempfile::tempdir().unwrap();
    let book = folder.path().join("book.pdf");
    let book = whydoku(&["book", "--output", book.to_str().unwrap(), sukaku.trim()]);
    for refused in [book, ran("suggest", "sukaku-unique.txt")] {
        assert!(refused.status == 2 && refused.err.contains("Sukaku"), "{refused:?}");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn false_candidates_are_refused() {
    let refused = ran("verify", "false-candidates.json");
    assert!(refused.status == 1 && refused.out.contains("\"candidates\""), "{refused:?}");
}
