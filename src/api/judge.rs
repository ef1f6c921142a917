//! The verdict on an answer to an exercise.

use serde::{Deserialize, Serialize};
use whydoku_check::proof::Claim;
use whydoku_techniques::step::Effect;

use super::learn::one_subject;
use super::step::StepJson;
use super::{CallError, Context, Envelope, Result, Several};
use crate::catalogue::{Subject, Technique};
use crate::diagnose::Situation;
use crate::explain::{Voice, say};
use crate::format::Entry;
use crate::puzzle::Position;
use crate::solve::{Exercise, Judgement};

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct JudgeOptions {
    /// The technique or form that was to be found.
    technique: String,
    /// The moves, as `r4c5=7` for a digit and `r4c5<>7` for a removal.
    answer: Several<Claim>,
}

/// What an answer to an exercise is worth.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct JudgementJson {
    technique: Technique,
    /// `right`, `partly`, `beside` (true, but not by this technique), `wrong` or `unanswered`.
    verdict: &'static str,
    pub(crate) text: String,
    /// The step that a right answer makes.
    steps: Vec<StepJson>,
}

impl JudgementJson {
    pub(crate) fn new(
        subject: Subject,
        start: &Position,
        claims: &[Claim],
        voice: Voice,
    ) -> Result<Self> {
        let situation = Situation::of(start);
        if !situation.is_unique() || !situation.can_go_on() {
            return Err(CallError::request(say!(voice, "exercise-unsound")));
        }
        let exercise = Exercise::new(subject, &Position::of(&situation.grid));
        if !exercise.has_an_answer() {
            return Err(CallError::request(say!(voice, "hint-none", techniques = vec![subject])));
        }
        let mut answer = Effect::default();
        for &Claim { candidate, holds } in claims {
            if !situation.grid.has(candidate) {
                return Err(CallError::request(say!(voice, "exercise-no-candidate", candidate)));
            }
            let part = if holds { &mut answer.placements } else { &mut answer.eliminations };
            part.insert(candidate);
        }
        if let Some(candidate) = (answer.placements & answer.falsified()).iter().next() {
            return Err(CallError::request(say!(voice, "exercise-at-odds", candidate)));
        }
        let judgement = exercise.judge(&answer);
        let steps = match &judgement {
            Judgement::Right(Some(step)) => vec![StepJson::new(step, voice)],
            _ => Vec::new(),
        };
        let text = exercise.explain(&judgement, voice);
        Ok(Self { technique: subject.technique, verdict: judgement.kind(), text, steps })
    }

    #[cfg(feature = "cli")]
    pub(crate) fn is_right(&self) -> bool {
        self.verdict == Judgement::Right(None).kind()
    }
}

pub(super) fn judge(
    entry: Entry,
    JudgeOptions { technique, answer }: JudgeOptions,
    context: &Context,
) -> Result<Envelope<JudgementJson>> {
    let subject = one_subject(&technique)?;
    let judgement = JudgementJson::new(subject, &entry.position, &answer.0, context.voice)?;
    Ok(Envelope::about(&entry, judgement))
}
