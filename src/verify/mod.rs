//! Reads the JSON of a trace, a hint or a `why`, and has the checker go through its steps.

#[cfg(test)]
mod tests;

use serde::Deserialize;
use serde_json::value::RawValue;

use crate::check::{Flaw, Premises, Replay, Statement};
use crate::diagnose::SolutionCount;
use crate::grid::{Candidate, Grid, Position, Puzzle};
use crate::proof::Proof;

/// The version of the JSON that this release writes, and the latest that it reads.
pub(crate) const JSON_VERSION: u32 = 1;

#[derive(Deserialize)]
#[serde(expecting = "the output of trace --json or hint --json")]
struct Document<'a> {
    version: Option<u32>,
    puzzle: Option<String>,
    start: String,
    #[serde(borrow)]
    steps: Vec<&'a RawValue>,
    #[serde(default)]
    alternatives: bool,
    #[serde(default)]
    marks_are_puzzle: bool,
    solutions: Option<SolutionCount>,
    solution: Option<String>,
    position: Option<String>,
    by_logic: Option<bool>,
}

#[derive(Deserialize)]
#[serde(expecting = "a step")]
struct WrittenStep {
    technique: String,
    #[serde(default)]
    placements: Vec<Candidate>,
    #[serde(default)]
    eliminations: Vec<Candidate>,
    #[serde(default)]
    assumes_unique: bool,
    proof: Proof,
}

/// What an accepted document amounts to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verified {
    /// How many steps were accepted.
    pub steps: usize,
    /// How many of them assume that the puzzle has one solution. That is not checked.
    pub assuming_unique: usize,
    /// How many of them prove nothing, but choose among several solutions.
    pub choices: usize,
}

/// Why a document was not accepted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct VerifyError {
    pub(crate) step: Option<usize>,
    pub(crate) objection: Objection,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Objection {
    Unreadable(String),
    LaterVersion(usize),
    MalformedStep(String),
    Flaw(Flaw),
    ChoiceNotAllowed,
    NotUnique,
    /// The field of that name disagrees with the start and the steps.
    Disagrees(&'static str),
}

impl VerifyError {
    /// The number of the step at fault, from 1, if a step is.
    pub fn step(&self) -> Option<usize> {
        self.step
    }

    /// Whether the text is no such document at all, as opposed to one with a faulty proof.
    pub fn is_unreadable(&self) -> bool {
        matches!(self.objection, Objection::Unreadable(_) | Objection::LaterVersion(_))
    }
}

impl From<Objection> for VerifyError {
    fn from(objection: Objection) -> Self {
        Self { step: None, objection }
    }
}

/// Checks every proof in one JSON object from `trace`, `hint` or `why`, taking its `start` on
/// trust. The checker shares no code with the techniques.
///
/// ```
/// use whydoku::{Solver, Voice, verify};
///
/// let position =
///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
/// let json = Solver::new().trace(&position).to_json(Voice::default());
/// assert_eq!(verify(&json)?.steps, 51);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn verify(json: &str) -> Result<Verified, VerifyError> {
    let document: Document<'_> =
        serde_json::from_str(json).map_err(|error| Objection::Unreadable(error.to_string()))?;
    if let Some(later) = document.version.filter(|&version| version > JSON_VERSION) {
        return Err(Objection::LaterVersion(later as usize).into());
    }
    let start: Position =
        document.start.parse().map_err(|error| Objection::Unreadable(format!("start: {error}")))?;
    let mut end = start.to_grid();
    let premises = Premises {
        givens: start.givens,
        placed: start.placed,
        struck: end.struck().iter().collect(),
        marks_are_puzzle: document.marks_are_puzzle,
    };
    // A position that contradicts itself is a fault only if a step is drawn from it.
    let mut replay = Replay::new(&premises);
    let (mut verified, mut backtracks) = (Verified::default(), false);
    for (index, raw) in document.steps.iter().enumerate() {
        let accepted = accept(raw, &document, &mut replay);
        let step =
            accepted.map_err(|objection| VerifyError { step: Some(index + 1), objection })?;
        step.eliminations.iter().for_each(|&gone| end.eliminate(gone));
        step.placements.iter().for_each(|&digit| end.place(digit));
        verified.steps += 1;
        verified.assuming_unique += usize::from(step.assumes_unique);
        verified.choices += usize::from(matches!(step.proof, Proof::Choice(_)));
        backtracks |= step.technique == "backtracking";
    }
    let digits = replay.ok().map(|replay| replay.digits());
    match disagreement(&document, &start, &end, digits, backtracks) {
        Some(field) => Err(Objection::Disagrees(field).into()),
        None => Ok(verified),
    }
}

fn accept(
    raw: &RawValue,
    document: &Document<'_>,
    replay: &mut Result<Replay, Flaw>,
) -> Result<WrittenStep, Objection> {
    let step: WrittenStep = serde_json::from_str(raw.get())
        .map_err(|error| Objection::MalformedStep(without_place(&error)))?;
    let has_many = document.solutions == Some(SolutionCount::Many);
    if matches!(step.proof, Proof::Choice(_)) && !(has_many && step.technique == "backtracking") {
        return Err(Objection::ChoiceNotAllowed);
    }
    if step.assumes_unique && document.solutions.is_some_and(|count| count != SolutionCount::One) {
        return Err(Objection::NotUnique);
    }
    let WrittenStep { placements, eliminations, assumes_unique, proof, .. } = &step;
    let statement = Statement { placements, eliminations, assumes_unique: *assumes_unique, proof };
    let replay = replay.as_mut().map_err(|flaw| Objection::Flaw(flaw.clone()))?;
    let outcome = if document.alternatives {
        replay.clone().apply(&statement)
    } else {
        replay.apply(&statement)
    };
    outcome.map_err(Objection::Flaw)?;
    Ok(step)
}

/// A place within one step would be mistaken for a place in the file.
fn without_place(error: &serde_json::Error) -> String {
    let text = error.to_string();
    text.rsplit_once(" at line ").map_or(text.clone(), |(cause, _)| cause.to_owned())
}

/// The first field that says something other than what the steps show.
fn disagreement(
    document: &Document<'_>,
    start: &Position,
    end: &Grid,
    digits: Option<Puzzle>,
    backtracks: bool,
) -> Option<&'static str> {
    let is_end =
        |text: &String| text.parse::<Position>().is_ok_and(|position| position.to_grid() == *end);
    let is_solved = digits.is_some_and(|digits| digits.givens().count() == 81);
    let is_solution = |text: &String| is_solved && text.parse().ok() == digits;
    let claims = [
        ("puzzle", document.puzzle.as_ref().is_none_or(|text| text.parse() == Ok(start.givens))),
        ("position", document.position.as_ref().is_none_or(is_end)),
        ("solution", document.solution.as_ref().is_none_or(is_solution)),
        ("by_logic", document.by_logic != Some(true) || (is_solved && !backtracks)),
    ];
    claims.into_iter().find(|&(_, holds)| !holds).map(|(field, _)| field)
}
