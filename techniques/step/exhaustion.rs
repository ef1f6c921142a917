//! A proof by exhaustion that a grid has no solution: a depth-first search that writes down its
//! steps as rules. The fast solver keeps no such record.

use whydoku_check::proof::{Claim, Constraint, Rule};
use whydoku_grid::{CandidateSet, Digit, Grid, House};

use super::{Effect, Needs};

/// Rules, and the candidates that must already be false for them to work.
pub(super) struct Refutation {
    pub(super) rules: Vec<Rule>,
    premises: CandidateSet,
}

/// The search, cut down to what the contradiction uses. There is none if `grid` has a solution.
pub(super) fn refute(mut grid: Grid) -> Option<Refutation> {
    let mut moves = Vec::new();
    let empty = loop {
        let tightest = tightest_constraint(&grid)?;
        let options = tightest.open_in(&grid);
        let Some(option) = options.iter().next() else { break tightest };
        let (rule, premises, effect) = if options.len() == 1 {
            (Rule::single(tightest), tightest.members() - options, Effect::place(option))
        } else {
            let Refutation { rules, premises } = refute(Effect::place(option).applied_to(&grid))?;
            let rule = Rule::Suppose { assume: Claim::is(option), rules };
            (rule, premises - option.rivals(), Effect::remove(CandidateSet::of(option)))
        };
        moves.push(((rule, premises), Needs::from(effect.falsified() & *grid.all_candidates())));
        effect.apply(&mut grid);
    };
    let mut needs = Needs::from(empty.members());
    let kept = needs.slice(moves.into_iter(), |(rule, premises), gives, needs| {
        needs.false_candidates = (needs.false_candidates - gives.false_candidates) | premises;
        (rule, premises)
    });
    let rules = kept.into_iter().map(|(rule, _)| rule).chain([Rule::single(empty)]).collect();
    Some(Refutation { rules, premises: needs.false_candidates })
}

/// The unmet constraint with the fewest candidates; none if the grid is full.
fn tightest_constraint(grid: &Grid) -> Option<Constraint> {
    let in_cells =
        grid.empty_cells().iter().map(|cell| (grid.candidates(cell).len(), Constraint::Cell(cell)));
    let in_houses = Digit::all().flat_map(|digit| {
        let placed = grid.holding(digit);
        House::all()
            .filter(move |house| !house.cells().intersects(placed))
            .map(move |house| (grid.places_in(house, digit).len(), Constraint::House(house, digit)))
    });
    in_cells.chain(in_houses).min_by_key(|&(options, _)| options).map(|(_, tightest)| tightest)
}
