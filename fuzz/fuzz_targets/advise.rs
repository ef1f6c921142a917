//! Whatever can be read gets a hint, mistakes and all, and the hint verifies.

#![no_main]

use whydoku::{HintRequest, Position, Solver, Voice, verify};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(position) = text.parse::<Position>() else { return };
    let json = Solver::new().hint(&position, &HintRequest::new()).to_json(Voice::default());
    assert_eq!(verify(&json).err(), None, "{json}");
});
