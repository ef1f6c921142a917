//! A solve that stays within the puzzle's grade, from which the techniques are counted.

use whydoku_grid::{Grid, Solution};

use crate::catalogue::{Grade, Technique};
use crate::solve::{Pipeline, Rounds, used};
use crate::step::Step;

/// The steps of a solve whose hardest one is of the puzzle's grade.
pub(crate) struct Path {
    pub(crate) grade: Grade,
    pub(crate) steps: Vec<Step>,
    /// Each technique used, with its number of steps, easiest first.
    pub(crate) counts: Vec<(Technique, usize)>,
}

impl Path {
    pub(crate) fn find(pipeline: &Pipeline, start: &Grid, solution: &Solution) -> Self {
        let rounds = Rounds::play(pipeline, start, Grade::Extreme);
        let grade = rounds.grade();
        let within = pipeline.narrowed(|technique| technique.grade() <= grade);
        let steps = used(within.run_after(&rounds.stalls, start, solution), start);
        // One removal can spoil a uniqueness pattern, or complete one, so a solve that goes step
        // by step may need a higher tier than the rounds did, or get by with a lower one.
        let agrees = highest_tier(&steps) == grade;
        let steps = if agrees { steps } else { steps_of_rounds(pipeline, start, solution) };
        Self { grade, counts: counts(pipeline, &steps), steps }
    }

    pub(crate) fn hardest(&self) -> Option<Technique> {
        self.counts.last().map(|&(technique, _)| technique)
    }

    /// For each digit in turn, the highest tier used since the digit before it.
    pub(super) fn tiers(&self) -> Vec<Grade> {
        let placed = |step: &Step| step.deduction.effect.placements.len();
        let mut tiers = Vec::new();
        for run in self.steps.split_inclusive(|step| placed(step) > 0) {
            tiers.extend(std::iter::repeat_n(highest_tier(run), run.last().map_or(0, placed)));
        }
        tiers
    }
}

/// The rounds' own steps, and from where they stall the rest of the solve.
pub(super) fn steps_of_rounds(pipeline: &Pipeline, start: &Grid, solution: &Solution) -> Vec<Step> {
    let (mut steps, rounds) = Rounds::steps(pipeline, start);
    steps.extend(pipeline.run(&rounds.end, solution));
    let pruned = used(steps.clone(), start);
    if highest_tier(&pruned) == rounds.grade() { pruned } else { steps }
}

fn highest_tier(steps: &[Step]) -> Grade {
    steps.iter().map(|step| step.technique().grade()).max().unwrap_or(Grade::Beginner)
}

fn counts(pipeline: &Pipeline, steps: &[Step]) -> Vec<(Technique, usize)> {
    let uses = |technique| steps.iter().filter(|step| step.technique() == technique).count();
    let order = pipeline.order.iter().copied().chain([Technique::Backtracking]);
    order.map(|technique| (technique, uses(technique))).filter(|&(_, uses)| uses > 0).collect()
}
