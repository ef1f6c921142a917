//! How far the basics get after each of several steps.

use whydoku_grid::{Grid, Solution};

use super::Pipeline;
use super::path::Basics;
use crate::step::Step;

/// What is left of the puzzle after a step that finishes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Finish {
    /// Nothing but singles.
    Singles,
    /// Singles, intersections and subsets.
    Basics,
}

/// The `steps` of `grid`, those first after which the basics get furthest. Of steps that get as
/// far, the simpler stays ahead.
pub(super) fn by_progress(
    steps: Vec<Step>,
    grid: &Grid,
    pipeline: &Pipeline,
    solution: Solution,
) -> (Vec<Step>, Vec<Option<Finish>>) {
    let (basics, singles) =
        (Basics::of(pipeline, solution), Basics::of(&pipeline.singles(), solution));
    let (after_basics, after_singles) = (basics.settled(grid), singles.settled(grid));
    let measured = steps.into_iter().map(|step| {
        let play = |basics: &Basics, settled: &Grid| {
            basics.after(settled, &step.deduction.effect.limited_to(settled.all_candidates()))
        };
        let end = play(&basics, &after_basics);
        let finish = end.is_solved().then(|| match play(&singles, &after_singles).is_solved() {
            true => Finish::Singles,
            false => Finish::Basics,
        });
        ((end.empty_cells().len(), end.all_candidates().len(), finish), step)
    });
    let mut measured: Vec<_> = measured.collect();
    measured.sort_by_cached_key(|&(left, _)| left);
    measured.into_iter().map(|((.., finish), step)| (step, finish)).unzip()
}
