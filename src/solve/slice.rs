//! Cuts a run of steps down to those that a goal depends on.

use crate::grid::{CandidateSet, CellSet, Grid};
use crate::proof::{Proof, Rule};
use crate::step::{Pattern, Step, premises};

/// What must be so: candidates that are false, and cells that are filled.
#[derive(Clone, Copy, Default)]
pub(super) struct Needs {
    pub(super) false_candidates: CandidateSet,
    pub(super) filled: CellSet,
}

impl Needs {
    pub(super) fn filled(cells: CellSet) -> Self {
        Self { filled: cells, ..Self::default() }
    }
}

/// The steps that `goal` depends on, each moved to the position that those before it leave.
pub(super) fn slice(steps: Vec<Step>, goal: Needs) -> Vec<Step> {
    let Some(start) = steps.first().map(|first| first.before.clone()) else { return steps };
    let mut needs = goal;
    let mut kept = Vec::new();
    for mut step in steps.into_iter().rev() {
        let effect = step.deduction.effect;
        let is_needed = effect.placements.cells().intersects(needs.filled)
            || (effect.falsified() & *step.before.all_candidates())
                .intersects(&needs.false_candidates);
        if is_needed {
            add_needs_of(&mut step, &start, &mut needs);
            kept.push(step);
        }
    }
    kept.reverse();
    replayed(&start, kept)
}

/// Adds what `step` rests on, and pins the proof from which that was read.
fn add_needs_of(step: &mut Step, start: &Grid, needs: &mut Needs) {
    let rules: Option<Vec<Rule>> = match step.deduction.pattern {
        Pattern::Guess(_) => None,
        _ => match step.proof() {
            Proof::Rules(rules) => Some(rules),
            Proof::Choice(_) => None,
        },
    };
    // Backtracking may say that no technique applies only if every step before it stays.
    let gone = *start.all_candidates() - *step.before.all_candidates();
    let premises = rules.as_ref().map_or(gone, |rules| premises(&step.before, rules) & gone);
    // A digit that is placed anyway makes a removal of one of its rivals needless.
    let placed_anyway =
        step.before.digits().givens().filter(|entry| needs.filled.contains(entry.cell));
    let for_free: CandidateSet = placed_anyway.map(|entry| entry.rivals()).collect();
    needs.false_candidates |= if rules.is_some() { premises - for_free } else { premises };
    needs.filled |= step.deduction.pattern.shape().filled();
    step.fixed_rules = rules;
}

/// The same deductions, made one after another from `start`.
pub(super) fn replayed(start: &Grid, mut steps: Vec<Step>) -> Vec<Step> {
    let mut grid = start.clone();
    for step in &mut steps {
        step.before = grid.clone();
        step.deduction.effect.apply(&mut grid);
    }
    steps
}

/// Drops the removals that the way to the solution never uses.
pub(crate) fn prune(steps: Vec<Step>) -> Vec<Step> {
    if steps.iter().all(|step| !step.deduction.effect.placements.is_empty()) {
        return steps;
    }
    slice(steps, Needs::filled(CellSet::ALL))
}
