//! Takes steps out of a run until none can be spared.
//!
//! A slice keeps whatever first established each fact. But a fact may be established twice, and a
//! pattern may have another form that does without it, so each step is tried for size.

use whydoku_grid::Grid;
use whydoku_techniques as techniques;
use whydoku_techniques::search::{Goal, View};
use whydoku_techniques::step::{Needs, Pattern};

use super::Pipeline;
use super::locked_pair::with_locked_pairs;
use super::slice::slice;
use super::spare::{found_again, is_proved, words_follow_the_grid};
use crate::catalogue::{Family, Grade};
use crate::step::Step;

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
            return with_locked_pairs(pipeline, run);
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
            still_valid(pipeline, step, &grid).or_else(|| reworked(pipeline, step, &grid, reworks))
        {
            grid = moved.after();
            rest.push(moved);
        }
    }
    goal.are_met(&grid).then(|| [&run[..spared], &rest].concat())
}

/// The step in a grid with more candidates, if both its proof and its words hold there.
fn still_valid(pipeline: &Pipeline, step: &Step, grid: &Grid) -> Option<Step> {
    let moved = step.moved_to(grid);
    let shape = step.deduction.pattern.shape();
    let keeps_name = Needs { false_candidates: shape.absent(), filled: shape.filled() };
    if moved.deduction.effect.is_empty() || !keeps_name.are_met(grid) {
        return None;
    }
    if matches!(step.deduction.pattern, Pattern::Guess(_)) || step.needs().are_met(grid) {
        return Some(moved);
    }
    match is_proved(&moved) {
        true if words_follow_the_grid(&moved) => Some(moved),
        true => found_again(pipeline, &moved),
        false => None,
    }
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
    let found =
        choices.into_iter().flat_map(|choice| techniques::find(choice.twin(), &view, Goal::All));
    let alike = found.filter(|other| {
        other.effect.placements == effect.placements
            && other.effect.targets().intersects(&effect.targets())
    });
    let best = alike.min_by_key(|other| (effect.targets() - other.effect.targets()).len())?;
    Some(Step::new(grid, best).pinned())
}
