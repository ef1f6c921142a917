//! A deduction in the position where it is made.

mod recall;

use std::sync::Arc;

pub(crate) use recall::recall_lemmas;
use whydoku_check::Flaw;
use whydoku_check::proof::{Proof, Rule};
use whydoku_grid::{Candidate, CandidateSet, Grid};
use whydoku_techniques::step::{Deduction, Highlights, Needs, Pattern, premises};

use crate::catalogue::{Form, Technique};
use crate::puzzle::Position;

/// One deduction, in the position where it is made.
#[derive(Clone, Debug)]
pub struct Step {
    pub(crate) before: Grid,
    pub(crate) deduction: Deduction,
    /// Set where the step was moved to another position on the strength of these very rules.
    pub(crate) fixed_rules: Option<Arc<[Rule]>>,
}

impl Step {
    pub(crate) fn new(before: &Grid, deduction: Deduction) -> Self {
        Self { before: before.clone(), deduction, fixed_rules: None }
    }

    /// The technique that the step uses.
    pub fn technique(&self) -> Technique {
        Technique::of(self.deduction.technique)
    }

    /// The narrower name of the step's pattern, if it has one.
    pub fn form(&self) -> Option<Form> {
        self.deduction.form().map(Form::of)
    }

    /// The digits that the step places, in reading order.
    pub fn placements(&self) -> Vec<Candidate> {
        self.deduction.effect.placements.in_reading_order()
    }

    /// The candidates that the step removes, in reading order. A placement also removes its
    /// digit from the cells that see it; those are not listed.
    pub fn eliminations(&self) -> Vec<Candidate> {
        self.deduction.effect.eliminations.in_reading_order()
    }

    /// Whether the step holds only in a puzzle with exactly one solution.
    pub fn assumes_unique(&self) -> bool {
        self.technique().assumes_unique()
    }

    /// The position in which the step is made, with full pencil marks.
    pub fn position(&self) -> Position {
        Position::of(&self.before)
    }

    /// The step with its proof worked out and kept, so that it can be moved to another position.
    /// Backtracking is left alone: its proof is costly, and can be had in any position.
    pub(crate) fn pinned(mut self) -> Self {
        let Deduction { pattern, effect, .. } = &self.deduction;
        if self.fixed_rules.is_none() && !matches!(pattern, Pattern::Guess(_)) {
            self.fixed_rules = Some(pattern.shape().proof(&self.before, effect).into());
        }
        self
    }

    pub(crate) fn after(&self) -> Grid {
        self.deduction.effect.applied_to(&self.before)
    }

    pub(crate) fn proof(&self) -> Proof {
        let fixed = self.fixed_rules.as_ref().map(|rules| Proof::Rules(rules.to_vec()));
        fixed.unwrap_or_else(|| self.deduction.proof(&self.before))
    }

    /// What a pinned step rests on.
    pub(crate) fn needs(&self) -> Needs {
        let gone = CandidateSet::ALL - *self.before.all_candidates();
        let Some(rules) = &self.fixed_rules else {
            // The steps before a backtrack stay, to show how far logic went.
            return Needs { false_candidates: gone, ..Needs::default() };
        };
        let shape = self.deduction.pattern.shape();
        let false_candidates = (premises(&self.before, rules) | shape.absent()) & gone;
        Needs { false_candidates, filled: shape.filled() }
    }

    /// Whether the proof needs a candidate to be gone that no filled cell rules out.
    pub(crate) fn rests_on_removals(&self) -> bool {
        let struck = self.before.struck();
        let Deduction { pattern, effect, .. } = &self.deduction;
        let rules = || pattern.shape().proof(&self.before, effect);
        !struck.is_empty() && premises(&self.before, &rules()).intersects(&struck)
    }

    pub(crate) fn highlights(&self) -> Highlights {
        self.deduction.pattern.shape().highlights_for(&self.before, &self.deduction.effect)
    }

    /// Runs the independent checker on this step alone.
    pub(crate) fn check(&self) -> Result<(), Flaw> {
        self.deduction.check(&self.before, &self.proof())
    }
}
