//! Cuts a run of steps down to those that a goal depends on.

use whydoku_grid::{CandidateSet, CellSet, Grid};
use whydoku_techniques::step::Needs;

use super::remake::replayed;
use crate::step::Step;

/// The steps that `goal` depends on, each moved to the position that those before it leave.
pub(super) fn slice(steps: Vec<Step>, mut goal: Needs) -> Vec<Step> {
    let Some(start) = steps.first().map(|first| first.before.clone()) else { return steps };
    let with_gains = |step: Step| {
        let effect = &step.deduction.effect;
        let false_candidates = effect.falsified() & *step.before.all_candidates();
        let filled = effect.placements.cells();
        (step, Needs { false_candidates, filled })
    };
    let kept = goal.slice(steps.into_iter().map(with_gains), |step, _, needs| {
        let step = step.pinned();
        add_needs_of(&step, &start, needs);
        step
    });
    replayed(&start, kept)
}

/// Adds what a pinned step rests on.
fn add_needs_of(step: &Step, start: &Grid, needs: &mut Needs) {
    let own = step.needs();
    // If a placement that is kept anyway rules a candidate out, the step that first removed it need
    // not be kept for that.
    let placed = step.before.digits().entries().filter(|entry| needs.filled.contains(entry.cell));
    let for_free = placed.collect::<CandidateSet>().rivals();
    needs.false_candidates |= (own.false_candidates & *start.all_candidates()) - for_free;
    needs.filled |= own.filled;
}

/// Drops the removals that the way to the solution never uses.
pub(crate) fn prune(steps: Vec<Step>) -> Vec<Step> {
    if steps.iter().all(|step| !step.deduction.effect.placements.is_empty()) {
        return steps;
    }
    slice(steps, Needs::filled(CellSet::ALL))
}
