//! Takes steps out of a run until none can be spared.
//!
//! A slice keeps whatever first established each fact. But a fact may be established twice, and a
//! pattern may have another form that does without it, so each step is tried for size.

use super::Pipeline;
use super::slice::{Needs, slice};
use crate::grid::Grid;
use crate::search::{Goal, View};
use crate::step::{Family, Grade, Pattern, Step};
use crate::techniques;

/// In longer runs, searching afresh for every broken pattern would take seconds.
const MOST_STEPS_TO_REWORK: usize = 30;

/// `run`, which reaches `goal`, with no step that it can do without.
pub(super) fn shorten(pipeline: &Pipeline, mut run: Vec<Step>, goal: Needs) -> Vec<Step> {
    loop {
        let length = run.len();
        for spared in (0..length).rev() {
            if let Some(shorter) = without(pipeline, &run, spared, goal) {
                run = slice(shorter, goal);
            }
        }
        if run.len() == length {
            return run;
        }
    }
}

/// The run with one step left out, if the others can still be made to reach the goal.
fn without(pipeline: &Pipeline, run: &[Step], spared: usize, goal: Needs) -> Option<Vec<Step>> {
    let mut grid = run.get(spared)?.before.clone();
    let mut rest = Vec::new();
    let reworks = run.len() <= MOST_STEPS_TO_REWORK;
    for step in &run[spared + 1..] {
        if let Some(moved) =
            still_valid(step, &grid).or_else(|| reworked(pipeline, step, &grid, reworks))
        {
            grid = moved.after();
            rest.push(moved);
        }
    }
    goal.are_met(&grid).then(|| [&run[..spared], &rest].concat())
}

fn still_valid(step: &Step, grid: &Grid) -> Option<Step> {
    let mut moved = Step { before: grid.clone(), ..step.clone() };
    let deduction = &mut moved.deduction;
    deduction.effect = deduction.effect.limited_to(grid.all_candidates());
    let shape = deduction.pattern.shape();
    let keeps_name =
        Needs { false_candidates: shape.absent(), filled: shape.filled() }.are_met(grid);
    let needs_nothing = matches!(deduction.pattern, Pattern::Guess(_));
    let has_effect = !deduction.effect.is_empty();
    (keeps_name && has_effect && (needs_nothing || moved.check().is_ok())).then_some(moved)
}

/// Another pattern of the same technique, or any single, that does most of the same work.
fn reworked(pipeline: &Pipeline, step: &Step, grid: &Grid, any_technique: bool) -> Option<Step> {
    let (technique, effect) = (step.technique(), &step.deduction.effect);
    let mut choices =
        if effect.placements.is_empty() { Vec::new() } else { pipeline.singles().order };
    if any_technique && technique.family() != Family::Singles && technique.grade() < Grade::Extreme
    {
        choices.push(technique);
    }
    let view = View::new(grid);
    let found = choices.into_iter().flat_map(|choice| techniques::find(choice, &view, Goal::All));
    let alike = found.filter(|other| {
        other.effect.placements == effect.placements
            && other.effect.targets().intersects(&effect.targets())
    });
    let best = alike.min_by_key(|other| (effect.targets() - other.effect.targets()).len())?;
    Some(Step::new(grid, best).pinned())
}
