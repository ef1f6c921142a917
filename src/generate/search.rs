//! Draws random puzzles, climbs from the nearest, and in the end turns to the stored ones.

use rand::seq::IndexedRandom;

use super::draft::Draft;
use super::examples::stock;
use super::layout::Layout;
use super::target::{Miss, Target};
use super::{Random, Spent};
use crate::grid::Puzzle;
use crate::solve::Pipeline;

/// The work after which the stored puzzles are tried as well, and after which the search ends.
const FRESH_BUDGET: u64 = 5_000;
pub(super) const BUDGET: u64 = 100_000;

/// Common requests are met within this many draws, and so get an unbiased sample.
const DRAWS: usize = 16;
/// A climb ends after this many moves that bring it no nearer.
const PATIENCE: usize = 150;

pub(super) struct Search<'a> {
    pub(super) target: &'a Target,
    pub(super) layout: Layout,
    pub(super) pipeline: Pipeline,
    pub(super) random: Random,
    pub(super) spent: Spent,
    pub(super) budget: u64,
}

/// A draft and its miss; with none, the search is over.
type Judged = (Draft, Option<Miss>);

impl Search<'_> {
    pub(super) fn run(mut self) -> Option<Puzzle> {
        let mut stored = None;
        while self.has_budget() {
            if self.spent.0 > FRESH_BUDGET {
                let stored = stored.get_or_insert_with(|| stock(self.target, self.layout));
                let adopt = |search: &mut Self| {
                    search.layout.adopt(stored.choose(&mut search.random)?, &mut search.random)
                };
                if let Some(found) = self.attempt(adopt) {
                    return Some(self.tidied(found).puzzle());
                }
            }
            let fresh =
                |search: &mut Self| search.layout.fresh(&mut search.random, &mut search.spent);
            if let Some(found) = self.attempt(fresh) {
                return Some(found.puzzle());
            }
        }
        None
    }

    fn has_budget(&self) -> bool {
        self.spent.0 < self.budget
    }

    fn judge(&mut self, draft: Draft) -> Judged {
        (draft, self.target.miss(&self.pipeline, &draft, &mut self.spent))
    }

    fn attempt(&mut self, mut draw: impl FnMut(&mut Self) -> Option<Draft>) -> Option<Draft> {
        let mut nearest: Option<(Draft, Miss)> = None;
        for _ in 0..DRAWS {
            let Some(draft) = draw(self) else { break };
            let (_, Some(miss)) = self.judge(draft) else { return Some(draft) };
            nearest = nearest.filter(|&(_, least)| least <= miss).or(Some((draft, miss)));
            if !self.has_budget() {
                return None;
            }
        }
        let (draft, miss) = nearest?;
        self.climb(draft, miss)
    }

    /// Takes every move that is no worse, since most changes leave a rating as it was.
    fn climb(&mut self, mut draft: Draft, mut miss: Miss) -> Option<Draft> {
        let mut idle = 0;
        while idle < PATIENCE && self.has_budget() {
            idle += 1;
            let next = self.layout.next(&draft, miss.too_hard, &mut self.random, &mut self.spent);
            match next.map(|next| self.judge(next)) {
                Some((found, None)) if miss.too_hard => return Some(self.tidied(found)),
                Some((found, None)) => return Some(found),
                Some((next, Some(next_miss))) if next_miss <= miss => {
                    idle = if next_miss < miss { 0 } else { idle };
                    (draft, miss) = (next, next_miss);
                }
                _ => {}
            }
        }
        None
    }

    /// Takes out the givens that the target does not need. Under a limit of time they all stay,
    /// or every puzzle would end up at that limit.
    fn tidied(&mut self, draft: Draft) -> Draft {
        let (Layout::Symmetric(symmetry), None) = (self.layout, &self.target.minutes) else {
            return draft;
        };
        let Self { target, pipeline, random, spent, .. } = self;
        draft.thinned(symmetry, random, |thinner| target.miss(pipeline, thinner, spent).is_none())
    }
}
