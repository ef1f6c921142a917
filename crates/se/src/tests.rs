//! `whydoku` tests the ratings, with the proofs and the words of their steps.

use whydoku_testing::grid;

use crate::chain::ChainSearch;
use crate::{Allowed, ChainRow, Rater};

/// Arto Inkala's AI Escargot, which needs nested chains.
const ESCARGOT: &str =
    "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";

#[test]
fn what_is_remembered_between_steps_changes_no_step() {
    let (mut grid, mut rater) = (grid(ESCARGOT), Rater::new(Allowed::ALL, u8::MAX));
    while !grid.is_solved() {
        let afresh = Rater::new(Allowed::ALL, u8::MAX).next_step(&grid).unwrap();
        let found = rater.next_step(&grid).unwrap();
        assert_eq!((found.difficulty(), found.effect()), (afresh.difficulty(), afresh.effect()));
        found.effect().apply(&mut grid);
    }
}

#[test]
fn a_spent_budget_gives_no_chain_rather_than_a_wrong_one() {
    let best = |mut search: ChainSearch| {
        search.best(ChainRow::NestedLinear, &grid(ESCARGOT), Allowed::ALL)
    };
    assert!(best(ChainSearch::default()).is_some());
    assert!(best(ChainSearch::with_budget(50_000)).is_none());
}
