//! Two intersections and a hidden pair on the same two cells are one idea: a locked pair.

use whydoku_techniques::step::pattern::intersection::Intersection;
use whydoku_techniques::step::pattern::subset::Subset;
use whydoku_techniques::step::{Deduction, Effect, Pattern};

use super::pipeline::Pipeline;
use super::remake::{Latitude, Rerun};
use crate::catalogue::Technique;
use crate::step::Step;

/// `run`, with the hidden pair first and one naked pair in place of the two intersections.
pub(super) fn with_locked_pairs(pipeline: &Pipeline, mut run: Vec<Step>) -> Vec<Step> {
    let mut last = 0;
    while last < run.len() {
        let is_pair = run[last].technique() == Technique::HiddenPair
            && pipeline.order.contains(&Technique::NakedPair);
        match is_pair.then(|| merged(&run[..=last])).flatten() {
            Some((first, steps)) => _ = run.splice(first..=last, steps),
            None => last += 1,
        }
    }
    run
}

/// For a run that ends in a hidden pair: where its intersections begin, and the steps to make
/// from there instead.
fn merged(run: &[Step]) -> Option<(usize, Vec<Step>)> {
    let (last, earlier) = run.split_last()?;
    let Pattern::Subset(pair) = last.deduction.pattern else { return None };
    let mut on_pair = earlier.iter().enumerate().filter_map(|(at, step)| {
        let Pattern::Intersection(found) = step.deduction.pattern else { return None };
        (pair.digits.contains(found.digit) && found.places(&step.before).is_subset(pair.cells))
            .then_some((at, found))
    });
    let ((first, Intersection { base, cover, .. }), (second, other)) =
        (on_pair.next()?, on_pair.next()?);
    if other.base != base {
        return None;
    }
    let removed = [first, second].map(|at| run[at].deduction.effect.eliminations);
    let locked = [
        Deduction { pattern: Subset { house: base, ..pair }.into(), ..last.deduction.clone() },
        Deduction {
            technique: Technique::NakedPair.twin(),
            pattern: Subset { house: cover, hidden: false, ..pair }.into(),
            effect: Effect::remove(removed[0] | removed[1]),
        },
    ];
    let others = || (first..earlier.len()).filter(|&at| at != first && at != second);
    // The pair goes where any of its three steps was, whichever works.
    let steps = [first, second, earlier.len()].into_iter().find_map(|place| {
        let mut rerun = Rerun::new(&run[first].before);
        let mut make = |step: &Step| rerun.make(step, &step.needs(), Latitude::Strict);
        others().filter(|&at| at < place).try_for_each(|at| make(&run[at]))?;
        for (deduction, found_in) in locked.iter().zip([last.before.clone(), last.after()]) {
            make(&Step::new(&found_in, deduction.clone()))?;
        }
        others().filter(|&at| at > place).try_for_each(|at| make(&run[at]))?;
        (rerun.grid == last.after()).then_some(rerun.steps)
    })?;
    Some((first, steps))
}
