//! The search for nets that use a lemma.

use whydoku_grid::{Candidate, CandidateSet, CellSet};

use super::guardians::SIZE_OF_CHAINS;
use super::propagation::{ConstraintBoard, Corollary, Lemma, LemmaArgument, price_of_line};
use super::{Sink, View};
use crate::step::pattern::forcing::Forcing;
use crate::step::{Effect, Pattern};

const WORK_PER_NET: usize = 400;

/// Reports the candidates whose shortest refutation uses the `corollaries`. Where there is no net
/// at all, it tries the `key_cells` two at a time.
pub(crate) fn report<P: Into<Pattern>>(
    corollaries: &[Corollary],
    key_cells: CellSet,
    view: &View<'_>,
    sink: &mut Sink,
    pattern: impl Fn(Forcing) -> P,
) {
    let board = view.cached::<ConstraintBoard>();
    let lemma = Lemma::new(corollaries, view, &board);
    let price = |candidate| price_of_line(board.remoteness(candidate));
    let consider = |candidate: Candidate, argument: LemmaArgument<'_>, sink: &mut Sink| {
        let argument = argument.trimmed(view.all_candidates());
        if argument.uses_lemma() {
            let size = SIZE_OF_CHAINS + argument.lines() * price(candidate);
            sink.consider(argument.effect(), size, || pattern(argument.into_net()));
        }
    };
    let is_wanted =
        |&candidate: &Candidate| sink.wants(&Effect::remove(CandidateSet::of(candidate)), 0);
    let candidates: Vec<Candidate> = board.candidates().filter(is_wanted).collect();
    sink.spend(candidates.len() * WORK_PER_NET);
    let mut is_stuck = !sink.has_its_one_step();
    for &candidate in &candidates {
        let limit = sink.size_limit().saturating_sub(SIZE_OF_CHAINS).div_ceil(price(candidate));
        if let Some(argument) = lemma.refute(candidate, limit) {
            is_stuck = false;
            consider(candidate, argument, sink);
        }
    }
    for candidate in
        candidates.into_iter().filter(|candidate| is_stuck && key_cells.contains(candidate.cell))
    {
        let others = (key_cells & view.empty_cells()).without(candidate.cell);
        let arguments = others.iter().filter_map(|cell| lemma.refute_by_cases(candidate, cell));
        if let Some(shortest) = arguments.min_by_key(LemmaArgument::lines) {
            consider(candidate, shortest, sink);
        }
    }
}
