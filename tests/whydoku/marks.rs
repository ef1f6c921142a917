//! What the commands make of a player's pencil marks.

use serde_json::{Value, json};

use crate::command::{EASY, piped};

/// A game of `puzzle` as JSON cells, with the notes that `notes` gives each empty cell.
fn cells(puzzle: &str, notes: impl Fn(usize) -> Vec<u32>) -> String {
    let cell = |(at, symbol): (usize, char)| match symbol.to_digit(10) {
        Some(value) => json!({"value": value, "given": true}),
        None => json!({"value": 0, "given": false, "notes": notes(at)}),
    };
    json!({"cells": puzzle.chars().enumerate().map(cell).collect::<Value>()}).to_string()
}

#[test]
fn a_stale_mark_is_mentioned_and_the_hint_still_comes() {
    let game = cells(EASY, |at| if at == 2 { vec![4, 5] } else { vec![] });
    for flag in ["--full", "--brief", "--json"] {
        let hint = piped(&["hint", flag], &game);
        assert_eq!(hint.status, 0, "{hint:?}");
        assert!(hint.out.contains("The mark 5 in r1c3 cannot stand"), "{hint:?}");
        assert!(hint.out.contains("r1c6"), "{hint:?}");
    }
    assert_eq!(piped(&["verify"], piped(&["hint", "--json"], &game).out).status, 0);
    assert_eq!(piped(&["check"], &game).status, 1);
}

#[test]
fn many_stale_marks_are_counted_above_a_hint() {
    let game = cells(EASY, |_| (1..=9).collect());
    let stale = piped(&["check", "--json"], &game).object()["mistakes"].as_array().unwrap().len();
    let hint = piped(&["hint"], &game).out;
    assert_eq!(hint.matches("cannot stand").count(), 3, "{hint}");
    assert!(hint.contains(&format!("{} more marks", stale - 3)), "{hint}");
}
