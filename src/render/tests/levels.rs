//! No level gives away more than it should, in its words, its lines or its picture.

use whydoku_grid::{CandidateSet, CellSet};
use whydoku_techniques::step::{Highlights, Role};

use super::{assert_no_faults, cells_in, demand, words};
use crate::catalogue::Family;
use crate::explain::{Line, Phrase};
use crate::render::Picture;
use crate::{Language, Level, Step, Voice};

/// The marks of the picture, and of each line.
fn all_marks(step: &Step, level: Level) -> Vec<Highlights> {
    let lines = step.lines(level, Voice::default()).into_iter().map(|line| line.marks);
    lines.chain([Picture::of_step(step, level, true).highlights]).collect()
}

fn in_every_language(check: impl Fn(&Step, Voice) -> Result<(), String>) {
    assert_no_faults(|step| Language::ALL.iter().try_for_each(|&it| check(step, Voice::new(it))));
}

#[test]
fn the_first_two_levels_show_only_houses() {
    in_every_language(|step, voice| {
        for level in [Level::Where, Level::Technique] {
            let text = step.explain_up_to(level, voice);
            demand!(cells_in(&text).is_empty(), "{text}");
            for marks in all_marks(step, level) {
                let mut houses = Highlights::default();
                houses.houses.clone_from(&marks.houses);
                demand!(marks == houses, "{marks:?}");
            }
        }
        let (first, second) =
            (step.explain_up_to(Level::Where, voice), step.explain_up_to(Level::Technique, voice));
        let name = step.technique().name(voice);
        demand!(!first.contains(&name), "{first}");
        // Beside the name and the houses, a number can only be a digit.
        let numbers = |text: &str| text.matches(|it: char| it.is_ascii_digit()).count();
        let names_a_digit = numbers(&second) > numbers(&first) + numbers(&name);
        demand!(!names_a_digit || step.placements().is_empty(), "{second}");
        Ok(())
    });
}

#[test]
fn the_words_of_the_pattern_single_out_no_target() {
    in_every_language(|step, voice| {
        let effect = step.deduction.effect;
        for Line { text, learns, effect: stated, .. } in step.lines(Level::Pattern, voice) {
            demand!(learns.is_empty() && stated.is_empty(), "{text}");
            for target in effect.targets().iter() {
                let digits: Vec<&str> =
                    words(&text).filter(|it| it.parse::<u8>().is_ok()).collect();
                let is_alone = cells_in(&text) == CellSet::of(target.cell)
                    && digits == [target.digit.to_string()];
                let is_named = text.contains(&target.text("", voice).unwrap());
                demand!(!is_alone && !is_named, "{target:?} in: {text}");
            }
        }
        Ok(())
    });
}

#[test]
fn the_marks_of_the_pattern_single_out_no_target() {
    assert_no_faults(|step| {
        let (targets, whole) = (step.deduction.effect.targets(), step.highlights());
        demand!(Picture::of_step(step, Level::Pattern, true).effect.is_empty(), "has an effect");
        let drawn = Picture::of_step(step, Level::Pattern, true).highlights;
        // A false colour is made of targets, and is hidden by being drawn like the true one.
        if step.technique().family() == Family::Colouring {
            demand!(drawn.candidates == whole.candidates, "a colour is missing");
            demand!(drawn.cells.is_empty() && drawn.links.iter().all(|it| it.strong), "{drawn:?}");
            return Ok(());
        }
        for marks in all_marks(step, Level::Pattern) {
            let linked: CandidateSet = marks.links.iter().map(|link| link.ends()).collect();
            demand!(!(marks.lit_candidates() | linked).intersects(&targets), "{marks:?}");
        }
        for role in targets.iter().filter_map(|target| whole.role_of(target)) {
            let has_a_gap = drawn.candidates.iter().any(|lit| lit.role == role);
            demand!(!has_a_gap || matches!(role, Role::On | Role::Off), "a gap among {role:?}");
        }
        Ok(())
    });
}
