//! Makes a step anew on another board.
//!
//! A step is found on one board and is often shown on another. Once an earlier step is left out,
//! the candidates that it removed are back, and the later step may have lost its proof, or kept
//! its proof while its words have turned false. Whatever reorders or shortens a run comes here:
//! [`remade`] decides whether a step survives, and [`restate`] what it says on its new board.
//! Steps come [pinned](Step::pinned), that is with the proof that they had where they were found.

use whydoku_grid::Grid;
use whydoku_techniques as techniques;
use whydoku_techniques::search::{Goal, Options, View};
use whydoku_techniques::step::pattern::forcing::Forcing;
use whydoku_techniques::step::pattern::guarded::{Guarded, Usage};
use whydoku_techniques::step::{Deduction, Effect, Needs, Pattern};

use super::pipeline::Pipeline;
use crate::catalogue::{Family, Grade, Technique};
use crate::step::Step;

/// What may be done for a step whose needs the new board does not meet.
#[derive(Clone, Copy)]
pub(super) enum Latitude<'a> {
    /// Nothing.
    Strict,
    /// If it is a move and its proof still holds, it may be told by another pattern.
    Reword(&'a Pipeline),
    /// Any step may be reworded. If that fails, a single may place its digit instead, or, with
    /// `patterns`, another pattern of its technique may do some of its work.
    Replace { pipeline: &'a Pipeline, patterns: bool },
}

/// Steps that are made anew one after another, and the board that they leave.
pub(super) struct Rerun {
    pub(super) grid: Grid,
    pub(super) steps: Vec<Step>,
}

impl Rerun {
    pub(super) fn new(start: &Grid) -> Self {
        Self { grid: start.clone(), steps: Vec::new() }
    }

    /// Adds a pinned step that rests on `needs`, unless it cannot be [`remade`] here.
    pub(super) fn make(&mut self, step: &Step, needs: &Needs, how: Latitude<'_>) -> Option<()> {
        let step = remade(step, needs, &self.grid, how)?;
        step.deduction.effect.apply(&mut self.grid);
        self.steps.push(step);
        Some(())
    }
}

/// Pinned steps, made one after another from `start`. The caller vouches that the needs of each
/// are met when its turn comes.
pub(super) fn replayed(start: &Grid, mut steps: Vec<Step>) -> Vec<Step> {
    let mut grid = start.clone();
    for step in &mut steps {
        restate(step, &grid);
        step.deduction.effect.apply(&mut grid);
    }
    steps
}

/// A pinned step on a board where its proof is known to hold, or is about to be checked.
pub(super) fn restated(step: &Step, grid: &Grid) -> Step {
    let mut step = step.clone();
    restate(&mut step, grid);
    step
}

/// The step keeps its pattern and its proof, and loses the results that are no news on `grid`.
/// It gains none, even where its pattern rules out a candidate that has come back.
fn restate(step: &mut Step, grid: &Grid) {
    step.before = grid.clone();
    step.deduction.effect = step.deduction.effect.limited_to(grid.all_candidates());
}

/// A pinned step that rests on `needs`, or what may stand in for it, on `grid`.
fn remade(step: &Step, needs: &Needs, grid: &Grid, how: Latitude<'_>) -> Option<Step> {
    let moved = restated(step, grid);
    let (fits, is_news) = (needs.are_met(grid), !moved.deduction.effect.is_empty());
    match how {
        Latitude::Strict => (fits && is_news).then_some(moved),
        Latitude::Reword(_) if fits => Some(moved),
        // A single, an intersection or a subset needs every candidate gone that it names.
        Latitude::Reword(_) if step.technique().is_basic() => None,
        Latitude::Reword(pipeline) => reworded(pipeline, moved),
        Latitude::Replace { pipeline, patterns } => {
            let kept = match step.deduction.pattern {
                _ if !is_news || !keeps_its_name(step, grid) => None,
                // Backtracking can be proved on any board.
                Pattern::Guess(_) => Some(moved),
                _ if fits => Some(moved),
                _ => reworded(pipeline, moved),
            };
            kept.or_else(|| replaced(pipeline, step, grid, patterns))
        }
    }
}

/// Whether `grid` has what the words claim beyond the proof, as that a house is all but full.
fn keeps_its_name(step: &Step, grid: &Grid) -> bool {
    let shape = step.deduction.pattern.shape();
    Needs { false_candidates: shape.absent(), filled: shape.filled() }.are_met(grid)
}

/// The step in words that are true of its new board, if the checker still accepts its proof.
/// A backtrack has no pinned proof, and is refused: it stays where logic gave out.
fn reworded(pipeline: &Pipeline, moved: Step) -> Option<Step> {
    if moved.fixed_rules.is_none() || moved.check().is_err() {
        return None;
    }
    if words_follow_the_grid(&moved) { Some(moved) } else { found_again(pipeline, &moved) }
}

/// Whether the step's words are sure to be true on any board where its proof holds.
///
/// Most patterns say "these are all the candidates of this cell", which a candidate that has come
/// back makes false. A net is worded from the board, with a reason for each candidate that goes,
/// so it stays true unless it has gained a case or a guardian.
pub(super) fn words_follow_the_grid(step: &Step) -> bool {
    match &step.deduction.pattern {
        Pattern::Forcing(Forcing::Cases(split, branches)) => {
            split.open_in(&step.before).len() == branches.len()
        }
        Pattern::Forcing(_) => true,
        Pattern::Guarded(Guarded { pattern, guardians, usage: Usage::Net(_), .. }) => {
            (pattern.ways_out() & *step.before.all_candidates()) == *guardians
        }
        _ => false,
    }
}

/// A step of its board with the same results, or else with most of them. It may be of the same
/// family, or a wing or a chain, but of no higher grade.
fn found_again(pipeline: &Pipeline, step: &Step) -> Option<Step> {
    let (own, effect, grid) = (step.technique(), step.deduction.effect, &step.before);
    if own.grade() == Grade::Extreme {
        return None;
    }
    let kin = pipeline.order.iter().copied().filter(|&other| {
        let is_chain = matches!(other.family(), Family::Wings | Family::Chains);
        other != own && other.grade() <= own.grade() && (is_chain || other.family() == own.family())
    });
    let options = Options { targets: effect.targets(), ..Options::in_order(Goal::All) };
    let view = View::new(grid);
    let search = |technique: Technique| techniques::search(technique.twin(), &view, options);
    let mut others = Vec::new();
    for other in [own].into_iter().chain(kin).flat_map(search) {
        if other.effect == effect {
            return Some(Step::new(grid, other).pinned());
        }
        others.push(other);
    }
    nearest(&effect, others.into_iter(), grid)
}

/// A single or, with `patterns`, a pattern of the same technique that does the work of `step`.
fn replaced(pipeline: &Pipeline, step: &Step, grid: &Grid, patterns: bool) -> Option<Step> {
    let (own, effect) = (step.technique(), &step.deduction.effect);
    let mut choices =
        if effect.placements.is_empty() { Vec::new() } else { pipeline.singles().order };
    if patterns && own.family() != Family::Singles && own.grade() < Grade::Extreme {
        choices.push(own);
    }
    let view = View::new(grid);
    let search = |technique: Technique| techniques::find(technique.twin(), &view, Goal::All);
    nearest(effect, choices.into_iter().flat_map(search), grid)
}

/// Of the deductions that place the digits of `wanted`, the first that has most of its results.
fn nearest(wanted: &Effect, found: impl Iterator<Item = Deduction>, grid: &Grid) -> Option<Step> {
    let targets = wanted.targets();
    let alike = found.filter(|other| {
        other.effect.placements == wanted.placements && other.effect.targets().intersects(&targets)
    });
    let best = alike.min_by_key(|other| (targets - other.effect.targets()).len())?;
    Some(Step::new(grid, best).pinned())
}

/// The deductions that may stand in for `lost`, a move of a path whose own pattern is gone: all
/// that share a result with it, by the first of three techniques to have any.
///
/// The search for a path counts its work and weighs the results, so it brings its own `search`.
pub(super) fn substitutes(
    lost: &Deduction,
    options: Options,
    mut search: impl FnMut(Technique, Options) -> Vec<Deduction>,
) -> Option<Vec<Deduction>> {
    let options = Options { targets: lost.effect.targets(), ..options };
    let techniques = [Technique::ForcingNet, Technique::of(lost.technique), Technique::GroupedAic];
    techniques.into_iter().map(|one| search(one, options)).find(|found| !found.is_empty())
}
