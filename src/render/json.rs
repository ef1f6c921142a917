//! The JSON of steps and answers. `docs/json.md` describes each field.

use serde::Serialize;

use super::Told;
use crate::diagnose::{Defect, Mistake, MistakeKind, Situation, Slip, SolutionCount};
use crate::explain::Voice;
use crate::format::json_text;
use crate::grid::{Candidate, Cell, Digit, Grid, House, Marks, Puzzle, Solution};
use crate::proof::Proof;
use crate::rate::se::{Difficulty, SeRating, SeTrace, Tenths};
use crate::rate::{Rating, RatingFields};
use crate::solve::{Hint, Level, Trace, Why};
use crate::step::{Highlights, Step, Technique};
use crate::verify::JSON_VERSION;

/// What every object starts with.
#[derive(Serialize)]
pub(crate) struct Envelope<'a, Body> {
    version: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    label: Option<&'a str>,
    #[serde(flatten)]
    body: Body,
}

impl<'a, Body: Serialize> Envelope<'a, Body> {
    pub(crate) fn new(body: Body) -> Self {
        Self { version: JSON_VERSION, line: None, label: None, body }
    }

    /// Adds where the puzzle was in the input, and what it was called there.
    pub(crate) fn read_from(self, line: usize, label: Option<&'a str>) -> Self {
        Self { line: Some(line), label, ..self }
    }

    /// One line of JSON, with no line end.
    pub(crate) fn text(&self) -> String {
        json_text(serde_json::to_string(self).expect("every body is a struct with text for keys"))
    }
}

/// An answer that has a JSON form.
pub(crate) trait Json {
    fn json(&self, voice: Voice) -> impl Serialize;
}

#[derive(Serialize)]
pub(crate) struct StepJson {
    #[serde(flatten)]
    named: Option<Named>,
    text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    houses: Option<Vec<House>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pattern: Option<Highlights>,
    #[serde(flatten)]
    result: Option<Outcome>,
}

#[derive(Serialize)]
struct Named {
    technique: Technique,
    name: String,
    assumes_unique: bool,
}

#[derive(Serialize)]
struct Outcome {
    #[serde(skip_serializing_if = "Option::is_none")]
    eureka: Option<String>,
    placements: Vec<Candidate>,
    eliminations: Vec<Candidate>,
    proof: Proof,
}

impl StepJson {
    pub(crate) fn new(step: &Step, level: Level, voice: Voice) -> Self {
        let technique = step.technique();
        Self {
            named: (level >= Level::Technique).then(|| Named {
                technique,
                name: technique.name(voice),
                assumes_unique: step.assumes_unique(),
            }),
            text: step.explain_up_to(level, voice),
            houses: (level < Level::Result).then(|| step.focus().iter().collect()),
            pattern: (level >= Level::Pattern)
                .then(|| super::Picture::of_step(step, level, false).highlights),
            result: (level == Level::Result).then(|| Outcome {
                eureka: step.eureka(voice),
                placements: step.placements(),
                eliminations: step.eliminations(),
                proof: step.proof(),
            }),
        }
    }

    fn all(steps: &[Step], level: Level, voice: Voice) -> Vec<Self> {
        steps.iter().map(|step| Self::new(step, level, voice)).collect()
    }
}

#[derive(Serialize)]
pub(crate) struct MistakeJson {
    cell: Cell,
    digit: Option<Digit>,
    kind: MistakeKind,
    text: String,
}

impl MistakeJson {
    /// A struck digit is the answer for its cell, so only the last level has it.
    pub(crate) fn new(mistake: &Mistake, level: Level, voice: Voice) -> Self {
        let is_secret = mistake.kind() == MistakeKind::StruckCandidate && level < Level::Result;
        let digit = (!is_secret).then_some(mistake.digit());
        Self { cell: mistake.cell(), digit, kind: mistake.kind(), text: mistake.explain(voice) }
    }
}

fn is_false(flag: &bool) -> bool {
    !flag
}

/// What hint, trace, why and check all say of the position.
#[derive(Serialize)]
struct Common {
    puzzle: Puzzle,
    start: String,
    solutions: SolutionCount,
    #[serde(skip_serializing_if = "Option::is_none")]
    marks: Option<&'static str>,
    #[serde(skip_serializing_if = "is_false")]
    marks_are_puzzle: bool,
    mistakes: Vec<MistakeJson>,
    #[serde(skip_serializing_if = "String::is_empty")]
    text: String,
}

impl Common {
    fn new(situation: &Situation, answer: &impl Told, level: Level, voice: Voice) -> Self {
        Self {
            puzzle: situation.puzzle(),
            start: library_line(&situation.grid),
            solutions: situation.solutions(),
            marks: situation
                .marks()
                .map(|marks| if marks == Marks::Full { "full" } else { "partial" }),
            marks_are_puzzle: situation.puzzle.marks_are_puzzle(),
            mistakes: situation
                .mistakes()
                .iter()
                .map(|one| MistakeJson::new(one, level, voice))
                .collect(),
            text: answer.frame(voice).remarks(),
        }
    }
}

fn library_line(grid: &Grid) -> String {
    grid.to_position().to_string()
}

/// A struct that is only ever serialized, written where it is filled.
macro_rules! fields {
    ($common:expr; $($(#[$attribute:meta])* $name:ident: $type:ty = $value:expr,)*) => {{
        #[derive(Serialize)]
        struct Fields {
            #[serde(flatten)]
            common: Common,
            $($(#[$attribute])* $name: $type,)*
        }
        Fields { common: $common, $($name: $value,)* }
    }};
}

impl Json for Hint {
    fn json(&self, voice: Voice) -> impl Serialize {
        let level = self.request.level;
        let mut end = self.situation.grid.clone();
        if level == Level::Result {
            self.steps.iter().for_each(|step| step.deduction.effect.apply(&mut end));
        }
        fields! {
            Common::new(&self.situation, self, level, voice);
            level: u8 = level as u8,
            #[serde(skip_serializing_if = "is_false")]
            alternatives: bool = self.are_alternatives(),
            #[serde(skip_serializing_if = "Option::is_none")]
            cells: Option<Vec<Cell>> = self.maps_solvable_cells().then(|| self.solvable_cells().iter().collect()),
            steps: Vec<StepJson> = StepJson::all(self.told_steps(), level, voice),
            position: String = library_line(&end),
        }
    }
}

impl Json for Trace {
    fn json(&self, voice: Voice) -> impl Serialize {
        fields! {
            Common::new(&self.situation, self, Level::Result, voice);
            solution: Option<Solution> = self.solution,
            by_logic: bool = self.by_logic(),
            steps: Vec<StepJson> = StepJson::all(&self.steps, Level::Result, voice),
        }
    }
}

#[derive(Serialize)]
struct SeStepJson {
    #[serde(flatten)]
    step: StepJson,
    se: Option<DifficultyJson>,
}

#[derive(Serialize)]
struct DifficultyJson {
    difficulty: Tenths,
    name: String,
}

impl Json for SeTrace {
    fn json(&self, voice: Voice) -> impl Serialize {
        let trace = self.trace();
        let rated = |(step, difficulty): (&Step, &Option<Difficulty>)| SeStepJson {
            step: StepJson::new(step, Level::Result, voice),
            se: difficulty.map(|Difficulty { tenths, name }| DifficultyJson {
                difficulty: Tenths(tenths),
                name: name.told(voice),
            }),
        };
        fields! {
            Common::new(&trace.situation, self, Level::Result, voice);
            solution: Option<Solution> = trace.solution,
            by_logic: bool = trace.by_logic(),
            se: Option<SeRating> = self.rating(),
            standard: bool = self.is_standard(),
            steps: Vec<SeStepJson> = trace.steps.iter().zip(&self.difficulties).map(rated).collect(),
        }
    }
}

impl Json for Why {
    fn json(&self, voice: Voice) -> impl Serialize {
        fields! {
            Common::new(&self.situation, self, Level::Result, voice);
            cell: Cell = self.cell,
            steps: Vec<StepJson> = StepJson::all(&self.steps, Level::Result, voice),
        }
    }
}

/// A puzzle with its rating, or with the reason why it has none.
#[derive(Serialize)]
pub(crate) struct RatingJson<'a> {
    puzzle: Puzzle,
    solutions: SolutionCount,
    #[serde(flatten)]
    rating: RatingFields<'a>,
    text: String,
}

impl<'a> RatingJson<'a> {
    pub(crate) fn new(situation: &Situation, rating: Option<&'a Rating>, voice: Voice) -> Self {
        let text = rating.map(|rating| rating.explain(voice));
        Self {
            puzzle: situation.puzzle(),
            solutions: situation.solutions(),
            rating: RatingFields(rating),
            text: text.or_else(|| situation.complaint(voice)).unwrap_or_default(),
        }
    }
}

#[derive(Serialize)]
#[serde(untagged)]
enum DefectJson {
    None { clash: Vec<Candidate> },
    Many { swap: Vec<Cell>, shared: Puzzle },
}

#[derive(Serialize)]
struct SlipJson {
    #[serde(flatten)]
    slip: Slip,
    puzzle: Puzzle,
    text: String,
}

impl Json for Situation {
    fn json(&self, voice: Voice) -> impl Serialize {
        let defect = self.defect().map(|defect| match defect {
            Defect::Repeats(repeats) => {
                let each = |cell| Candidate::new(cell, repeats[0].digit);
                DefectJson::None { clash: repeats[0].cells.iter().take(2).map(each).collect() }
            }
            Defect::Clash(givens) => DefectJson::None { clash: givens.givens().collect() },
            Defect::Ambiguity { swap, shared, .. } => {
                DefectJson::Many { swap: swap.iter().collect(), shared }
            }
        });
        let told = |slip: Slip| SlipJson {
            slip,
            puzzle: slip.corrected(self.puzzle()),
            text: slip.explain(voice),
        };
        fields! {
            Common::new(self, self, Level::Result, voice);
            #[serde(flatten)]
            defect: Option<DefectJson> = defect,
            #[serde(skip_serializing_if = "Vec::is_empty")]
            slips: Vec<SlipJson> = self.slips().into_iter().map(told).collect(),
        }
    }
}
