//! The search over whole paths. `docs/paths.md` gives the method.

mod basics;
mod beam;
mod kind;
mod route;
mod survey;
mod target;

pub(super) use basics::Basics;
use beam::Beam;
pub use kind::{PathKind, UnknownPathKind};
use survey::Survey;
pub(super) use target::Target;
use whydoku_grid::{Grid, Solution};

use super::pipeline::{Pipeline, WhenStuck};
use super::remake::restated;
use super::rounds::Rounds;
use crate::catalogue::Grade;
use crate::step::{Step, recall_lemmas};

/// The work that a search may take for each move, by the hardest technique that it may use.
fn budget_per_move(ceiling: Grade) -> usize {
    match ceiling {
        Grade::Extreme => EXTREME_BUDGET,
        Grade::Master => MASTER_BUDGET,
        _ => EXPERT_BUDGET,
    }
}

/// A player skims the basics. So when finished paths are compared, this many words of a basic step
/// count as one word of a move.
const SKIMMING: usize = 3;

const EXPERT_BUDGET: usize = 3_500_000;
const MASTER_BUDGET: usize = 13_000_000;
const EXTREME_BUDGET: usize = 25_000_000;

/// A way from a position to a target, in a puzzle of which one solution is known.
pub(super) struct Journey<'a> {
    pub(super) pipeline: &'a Pipeline,
    pub(super) start: &'a Grid,
    pub(super) solution: &'a Solution,
    pub(super) target: Target,
}

impl Journey<'_> {
    /// The steps of the best path of that kind, or none if the target is out of reach.
    ///
    /// `walk` makes the steps of a path, from a pipeline and what to do where that is stuck. For
    /// the easiest path, those are every technique and backtracking. For the others they are
    /// the basics and the moves that the search has chosen.
    pub(super) fn steps(
        &self,
        kind: PathKind,
        walk: impl Fn(&Pipeline, WhenStuck<'_>) -> Vec<Step>,
        may_backtrack: bool,
    ) -> Vec<Step> {
        let Self { pipeline, start, solution, target } = *self;
        let walk =
            |some: &Pipeline, when_stuck: WhenStuck<'_>| recall_lemmas(walk(some, when_stuck));
        let easiest = walk(pipeline, &mut |grid| {
            let guess = may_backtrack.then(|| pipeline.backtrack(grid, solution))??;
            Some(Step::new(grid, guess))
        });
        let cost_to_beat = kind.cost_of_moves(&easiest);
        if kind == PathKind::Easiest || !pipeline.unique || cost_to_beat == 0 {
            return easiest;
        }
        let grade = Rounds::play(pipeline, start, Grade::Extreme).grade();
        let ceiling = if kind == PathKind::Short { grade } else { Grade::Extreme };
        let within = pipeline.narrowed(|technique| technique.grade() <= ceiling);
        let basics = Basics::of(pipeline, *solution);
        let settled = basics.settled(start);
        let routes = if target.is_reached(&settled) {
            vec![Default::default()]
        } else {
            let survey =
                Survey { pipeline: &within, basics: &basics, solution, kind, target, work: 0 };
            Beam::new(survey, settled, budget_per_move(ceiling), cost_to_beat).search()
        };
        let only_basics = pipeline.basics();
        let paths = routes.iter().map(|route| {
            let mut moves = route.moves.iter();
            walk(&only_basics, &mut |grid| Some(restated(&moves.next()?.pinned().0, grid)))
        });
        let limit = words_of_moves(&easiest);
        let is_fair = |steps: &Vec<Step>| {
            kind.cost_of_moves(steps) <= cost_to_beat
                && (kind != PathKind::Short || words_of_moves(steps) <= limit)
        };
        let contenders = [easiest].into_iter().chain(paths.filter(is_fair));
        let rank = |steps: &Vec<Step>| {
            let is_too_hard = steps.iter().any(|step| step.technique().grade() > ceiling);
            let basics = steps.iter().filter(|step| step.technique().is_basic());
            let basics: usize = basics.map(|step| step.deduction.words(&step.before)).sum();
            (is_too_hard, kind.cost_of_moves(steps) + basics / SKIMMING)
        };
        contenders.min_by_key(rank).unwrap_or_default()
    }
}

fn words_of_moves(steps: &[Step]) -> usize {
    let moves = steps.iter().filter(|step| !step.technique().is_basic());
    moves.map(|step| step.deduction.words(&step.before)).sum()
}
