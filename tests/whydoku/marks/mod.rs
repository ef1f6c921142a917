//! What the commands make of a player's pencil marks.

mod players;
mod survey;

use serde_json::{Value, json};

use whydoku::{Format, Position, Situation};

use crate::command::{EASY, HARD, piped};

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

#[test]
fn a_stale_note_takes_no_given_away_in_any_format() {
    let grade = &piped(&["rate", "--json"], HARD).object()["grade"];
    // The 3 of r2c3 is noted beside it, with a digit that fits.
    let game = cells(HARD, |at| if at == 10 { vec![3, 4] } else { vec![] });
    let converted = Format::ALL.iter().filter(|&&format| format != Format::Canonical);
    let converted = converted.map(|format| piped(&["convert", "--to", format.id()], &game).out);
    for text in converted.chain([game.clone()]) {
        let situation = Situation::of(&text.parse().unwrap());
        assert_eq!(situation.puzzle().to_string(), HARD, "{text}");
    }
    assert_eq!(&piped(&["rate", "--json"], &game).object()["grade"], grade);
}

#[test]
fn a_given_that_the_puzzle_can_spare_is_written_so_that_it_stays() {
    let game = cells(EASY, |at| if at == 2 { vec![4, 5] } else { vec![] });
    for format in ["position", "json", "csv"] {
        let text = piped(&["convert", "--to", format], &game).out;
        assert_eq!(text.parse::<Position>().unwrap(), game.parse().unwrap(), "{text}");
    }
}

#[test]
fn notes_do_not_become_removals_in_a_format_of_full_marks() {
    // The 4 belongs in r1c3.
    let game = cells(EASY, |at| if at == 2 { vec![1, 2] } else { vec![] });
    let converted = ["hodoku", "pencil-marks"].map(|to| piped(&["convert", "--to", to], &game).out);
    for text in converted.into_iter().chain([game.parse::<Position>().unwrap().to_string()]) {
        assert_eq!(piped(&["check"], &text).status, 0, "{text}");
    }
    assert_eq!(piped(&["check", "--marks", "full"], &game).status, 1);
}
