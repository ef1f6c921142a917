//! `verify` must not panic, and must accept no step that a solution of the start contradicts.

#![no_main]

use serde_json::Value;
use whydoku::{Cell, Position, Situation, SolutionCount, verify};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let verified = match verify(text) {
        Ok(verified) => verified,
        Err(refusal) => return assert!(!refusal.to_string().contains('\x1b')),
    };
    let Ok(document) = serde_json::from_str::<Value>(text) else { return };
    let Some(start) = document["start"].as_str() else { return };
    let situation = Situation::of(&start.parse::<Position>().unwrap());
    let is_comparable = situation.solutions() == SolutionCount::One
        && situation.mistakes().is_empty()
        && start.starts_with(':')
        && verified.choices == 0
        && verified.assuming_unique == 0;
    let Some(solution) = situation.solution().filter(|_| is_comparable) else { return };
    for step in document["steps"].as_array().into_iter().flatten() {
        for (field, is_true) in [("placements", true), ("eliminations", false)] {
            for claim in step[field].as_array().into_iter().flatten() {
                let Some(cell) = claim["cell"].as_str() else { continue };
                let digit = solution.digit(cell.parse::<Cell>().unwrap()).get();
                assert_eq!(claim["digit"] == digit, is_true, "{claim}");
            }
        }
    }
});
