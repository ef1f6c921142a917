//! Every technique has a lesson, and hints at each level that give away no more than they should.

use whydoku_techniques::search::Goal;

use super::searching;
use crate::api::HintStepJson;
use crate::catalogue::Subject;
use crate::generate::examples;
use crate::render::{Lesson, Picture};
use crate::testing::truth::assert_whole;
use crate::testing::{assert_told, steps_of};
use crate::{Form, Language, Level, Step, Technique, Voice};

fn first_example(technique: Technique) -> Step {
    let grid = examples(technique).next().unwrap_or_else(|| panic!("{technique} has no example"));
    steps_of(technique, &grid, Goal::One).pop().unwrap_or_else(|| panic!("{technique} is silent"))
}

#[test]
fn lower_levels_leak_nothing() {
    for (technique, &language) in
        searching().flat_map(|one| Language::ALL.iter().map(move |it| (one, it)))
    {
        let (step, voice) = (first_example(technique), Voice::new(language));
        let fields = |level| serde_json::to_value(HintStepJson::new(&step, level, voice)).unwrap();
        let all_names = |level| Vec::from_iter(fields(level).as_object().unwrap().keys().cloned());
        assert_eq!(all_names(Level::Where), ["houses", "lines", "text"]);
        // Only some patterns have a narrower name.
        let names = |level| all_names(level).join(" ").replace("form ", "");
        assert_eq!(names(Level::Technique), "assumes_unique houses lines name technique text");
        assert_eq!(
            names(Level::Pattern),
            "assumes_unique houses lines name pattern technique text"
        );

        let text = |level| step.explain_up_to(level, voice);
        let names_a_cell =
            |text: String| crate::Cell::all().any(|it| text.contains(&it.to_string()));
        assert!(!text(Level::Where).contains(&technique.name(voice)));
        assert!(!names_a_cell(text(Level::Where)) && !names_a_cell(text(Level::Technique)));
        let result = crate::explain::Phrase::text(&step.deduction.effect, "", voice).unwrap();
        assert!(!text(Level::Pattern).contains(&result), "{}", text(Level::Pattern));

        for level in [Level::Where, Level::Technique, Level::Pattern] {
            let Picture { effect, highlights, .. } = Picture::of_step(&step, level, true);
            let mut targets = step.deduction.effect.targets().iter();
            assert!(effect.is_empty() && targets.all(|it| highlights.role_of(it).is_none()));
            let is_bare = highlights.cells.is_empty() && highlights.candidates.is_empty();
            assert!(is_bare || level == Level::Pattern);
        }
    }
}

#[test]
fn every_technique_has_a_lesson_of_its_own_in_every_language() {
    let headings = [
        (Language::English, ["## The idea", "## How to spot it", "## The usual mistake"]),
        (Language::Russian, ["## Идея", "## Как заметить", "## Частая ошибка"]),
    ];
    let mut seen = std::collections::HashSet::new();
    for &technique in Technique::ALL {
        for (language, expected) in headings {
            let lesson = Lesson::new(technique, Voice::new(language));
            let found: Vec<_> = lesson.markdown.lines().filter(|it| it.starts_with('#')).collect();
            assert_eq!(found, expected, "{technique}");
            assert!(seen.insert(lesson.markdown), "{technique} repeats another lesson");
            assert_eq!(lesson.step.map(|step| step.technique()), Some(technique));
        }
    }
}

#[test]
fn the_example_of_every_lesson_is_true_and_whole() {
    let techniques = Technique::ALL.iter().map(|&one| Subject::from(one));
    for subject in techniques.chain(Form::ALL.iter().map(|&form| Subject::from(form))) {
        let step = Lesson::new(subject, Voice::default()).step.unwrap();
        assert_told(&step);
        assert_whole(&step);
    }
}
