//! Takes out of a whole solve the steps that it can do without.
//!
//! A slice keeps every removal that a later pattern names. But a net may rule the candidate out
//! under its own supposition, and a set may have room for it.

use whydoku_grid::CandidateSet;
use whydoku_techniques as techniques;
use whydoku_techniques::search::{Goal, Options, View};
use whydoku_techniques::step::pattern::forcing::Forcing;
use whydoku_techniques::step::pattern::guarded::{Guarded, Usage};
use whydoku_techniques::step::{Needs, Pattern};

use super::Pipeline;
use crate::catalogue::{Family, Grade};
use crate::step::Step;

/// `run`, whose steps are pinned and which fills the grid, without the removals that no later
/// step needs.
pub(super) fn without_spares(pipeline: &Pipeline, mut run: Vec<Step>) -> Vec<Step> {
    let places = |step: &Step| !step.deduction.effect.placements.is_empty();
    if run.iter().all(places) {
        return run;
    }
    let mut needs: Vec<Needs> = run.iter().map(Step::needs).collect();
    let mut spared = run.len();
    while spared > 0 {
        spared -= 1;
        if places(&run[spared]) {
            continue;
        }
        if let Some(rest) = without_first(pipeline, &run[spared..], &needs[spared..]) {
            needs.splice(spared.., rest.iter().map(Step::needs));
            run.splice(spared.., rest);
            // A step that was found again may need less of those before it.
            spared = run.len();
        }
    }
    run
}

/// The steps after the first, if they can be made without it.
fn without_first(pipeline: &Pipeline, run: &[Step], needs: &[Needs]) -> Option<Vec<Step>> {
    let mut missed: CandidateSet = run[0].deduction.effect.eliminations;
    for (step, needs) in run.iter().zip(needs).skip(1) {
        if missed.is_empty() {
            break;
        }
        // A basic step needs all that it names, and most removals are made for one.
        if step.technique().is_basic() && needs.false_candidates.intersects(&missed) {
            return None;
        }
        missed -= step.deduction.effect.falsified();
    }
    let mut grid = run[0].before.clone();
    let again = |(step, needs): (&Step, &Needs)| {
        let mut moved = step.moved_to(&grid);
        if !needs.are_met(&grid) {
            if step.technique().is_basic() || !is_proved(&moved) {
                return None;
            }
            if !words_follow_the_grid(&moved) {
                moved = found_again(pipeline, &moved)?;
            }
        }
        grid = moved.after();
        Some(moved)
    };
    run[1..].iter().zip(&needs[1..]).map(again).collect()
}

/// Whether a step that was moved still has its proof. A backtrack has none to lose, and stays
/// where logic gave out.
pub(super) fn is_proved(moved: &Step) -> bool {
    moved.fixed_rules.is_some() && moved.check().is_ok()
}

/// Whether the words stay true wherever the proof holds. Most patterns name all the candidates
/// of their cells, whereas a net says why each one is gone.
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

/// The step that does most of the same: of its technique, or else a wing or a chain of its grade.
pub(super) fn found_again(pipeline: &Pipeline, step: &Step) -> Option<Step> {
    let (own, effect, grid) = (step.technique(), step.deduction.effect, &step.before);
    if own.grade() == Grade::Extreme {
        return None;
    }
    let kin = pipeline.order.iter().copied().filter(|&other| {
        let is_chain = matches!(other.family(), Family::Wings | Family::Chains);
        other != own && other.grade() <= own.grade() && (is_chain || other.family() == own.family())
    });
    let (view, targets) = (View::new(grid), effect.targets());
    let options = Options { targets, ..Options::in_order(Goal::All) };
    let found =
        [own].into_iter().chain(kin).flat_map(|it| techniques::search(it.twin(), &view, options));
    let mut alike = Vec::new();
    for other in found.filter(|other| other.effect.placements == effect.placements) {
        if other.effect == effect {
            return Some(Step::new(grid, other).pinned());
        }
        alike.push(other);
    }
    let best = alike.into_iter().min_by_key(|other| (targets - other.effect.targets()).len())?;
    Some(Step::new(grid, best).pinned())
}
