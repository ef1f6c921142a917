//! A lesson with its worked example.

use serde::Serialize;

use super::{Panel, StepJson};
use crate::explain::{Voice, say};
use crate::generate::examples;
use crate::solve::{HintRequest, Level, Solver};
use crate::step::{Family, Grade, Step, Technique};

pub(crate) struct Lesson {
    pub(crate) name: String,
    /// One paragraph on the technique's place in the catalogue.
    pub(crate) facts: String,
    pub(crate) markdown: &'static str,
    /// What the solver finds in the first stored position.
    pub(crate) step: Option<Step>,
    pub(crate) example: Option<Panel>,
}

impl Lesson {
    pub(crate) fn new(technique: Technique, voice: Voice) -> Self {
        let request = HintRequest::new().technique(technique);
        let step = examples(technique).find_map(|grid| {
            Solver::new().hint(&grid.to_position(), &request).steps().first().cloned()
        });
        // Singles are seen without pencil marks.
        let shows_marks = technique.family() != Family::Singles;
        let example = step.as_ref().map(|step| Panel {
            title: say!(voice, "lesson-example"),
            ..Panel::of_step(step, Level::Result, shows_marks, voice)
        });
        let (name, facts) = (technique.name(voice), technique.facts(voice));
        Self { name, facts, markdown: technique.lesson(voice.language), step, example }
    }
}

/// A technique in the JSON of `learn`.
#[derive(Serialize)]
pub(crate) struct About {
    technique: Technique,
    name: String,
    family: &'static str,
    grade: Grade,
    aliases: Vec<&'static str>,
    assumes_unique: bool,
}

impl About {
    pub(crate) fn new(technique: Technique, voice: Voice) -> Self {
        Self {
            technique,
            name: technique.name(voice),
            family: technique.family().id(),
            grade: technique.grade(),
            aliases: technique.aliases().collect(),
            assumes_unique: technique.assumes_unique(),
        }
    }
}

/// The example is in the form that `verify` reads.
#[derive(Serialize)]
pub(crate) struct LessonJson {
    #[serde(flatten)]
    about: About,
    lesson: &'static str,
    start: Option<String>,
    steps: Vec<StepJson>,
}

impl LessonJson {
    pub(crate) fn new(technique: Technique, voice: Voice) -> Self {
        let Lesson { markdown, step, .. } = Lesson::new(technique, voice);
        Self {
            about: About::new(technique, voice),
            lesson: markdown,
            start: step.as_ref().map(|step| step.position().to_string()),
            steps: step.iter().map(|step| StepJson::new(step, Level::Result, voice)).collect(),
        }
    }
}
