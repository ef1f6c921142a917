//! What an exocet removes as it stands, and what it offers to a net.

use whydoku_grid::{Candidate, CandidateSet, Cell, CellSet, DigitSet, Grid};

use crate::search::propagation::InnerDeduction;
use crate::step::pattern::exocet::{Argument, Exocet, Finding, Junior, Reason};
use crate::step::{Deduction, Effect, Technique};

/// Applies the rules, the plainest first, until none removes anything more.
pub(super) fn findings(junior: &Junior, grid: &Grid) -> Vec<Finding> {
    let (mut grid, mut findings) = (grid.clone(), Vec::new());
    loop {
        let (possible, open) = (grid.possible(), *grid.all_candidates());
        let rules = of_digits(junior, &possible).into_iter();
        let mirrors =
            junior.targets.into_iter().flat_map(|target| of_mirror(junior, target, &possible));
        let mut rules = rules.chain(mirrors).chain(of_sure_digits(junior, &possible));
        let Some((reason, removed)) = rules.find(|(_, removed)| removed.intersects(&open)) else {
            return findings;
        };
        drop(rules);
        grid.eliminate_all(&removed);
        findings.push(Finding { reason, effect: Effect::remove(removed & open) });
    }
}

type Rules = Vec<(Reason, CandidateSet)>;

fn digits_in(cells: CellSet, possible: &CandidateSet) -> DigitSet {
    cells.iter().map(|cell| possible.digits_at(cell)).collect()
}

fn of_digits(junior: &Junior, possible: &CandidateSet) -> Rules {
    let (base, targets) = (junior.base, junior.target_cells());
    let mut rules =
        vec![(Reason::NotInBase, CandidateSet::product(targets, !digits_in(base, possible)))];
    for digit in junior.digits {
        let cover = junior.cover(digit);
        if cover.len() < 2 {
            rules.push((Reason::OneCover(digit), CandidateSet::of_digit(digit, base | targets)));
        }
        for target in targets.filter(|target| cover.contains(junior.across(target))) {
            let candidate = Candidate::new(target, digit);
            rules.push((Reason::CrossLineCover(candidate), CandidateSet::of(candidate)));
        }
    }
    rules.push((Reason::NotInTargets, CandidateSet::product(base, !digits_in(targets, possible))));
    rules
}

fn of_mirror(junior: &Junior, target: Cell, possible: &CandidateSet) -> Rules {
    let (mirror, own) = (junior.mirror(target), possible.digits_at(target));
    let unmirrored = CandidateSet::product(CellSet::of(target), !digits_in(mirror, possible));
    let mut rules = vec![(Reason::NotInMirror(target), unmirrored)];
    if let Some(cell) = mirror.filter(|cell| possible.digits_at(cell).intersects(own)).single() {
        rules.push((
            Reason::MirrorCell { target, cell },
            CandidateSet::product(CellSet::of(cell), !own),
        ));
    }
    for digit in digits_in(mirror, possible) - own {
        let mut houses = mirror.common_houses().iter();
        if let Some(house) = houses.find(|house| possible[digit] & house.cells() == mirror) {
            let others = CandidateSet::product(mirror, !own.with(digit));
            rules.push((Reason::LockedInMirror { target, house, digit }, others));
        }
    }
    rules
}

/// The rules for digits that are sure to be in the base.
fn of_sure_digits(junior: &Junior, possible: &CandidateSet) -> Rules {
    let mut rules = Vec::new();
    let digits = digits_in(junior.base, possible);
    if digits.len() == 2 {
        let mut removed = CandidateSet::product(junior.in_sight(), digits);
        digits.iter().for_each(|digit| removed[digit] |= junior.rest_of_cover(digit));
        rules.push((Reason::OnlyTwoDigits(digits), removed));
    }
    for cell in junior.base | junior.target_cells() {
        if let Some(digit) =
            possible.digits_at(cell).single().filter(|&it| junior.digits.contains(it))
        {
            rules.extend(of_held_digit(junior, Candidate::new(cell, digit)));
        }
    }
    rules
}

fn of_held_digit(
    junior: &Junior,
    held @ Candidate { cell, digit }: Candidate,
) -> [(Reason, CandidateSet); 2] {
    let mut seen = junior.in_sight();
    if !junior.base.contains(cell) {
        seen.insert(junior.other_target(cell));
    }
    [(Reason::Held(held), seen), (Reason::CoverUsedUp(held), junior.rest_of_cover(digit))]
        .map(|(reason, cells)| (reason, CandidateSet::of_digit(digit, cells)))
}

/// "The targets hold the digits of the base", as it bears on each digit.
pub(super) fn corollaries(junior: &Junior) -> Vec<InnerDeduction> {
    let mut corollaries = Vec::new();
    let mut add = |given: Option<Candidate>, gone, reason, effect| {
        let argument = Argument::Findings(vec![Finding { reason, effect }]);
        let pattern = Exocet { junior: *junior, argument, is_known: true }.into();
        let deduction = Deduction { technique: Technique::Exocet, pattern, effect };
        corollaries.push(InnerDeduction { given: CandidateSet::from_iter(given), gone, deduction });
    };
    for digit in junior.digits {
        let [base, targets] =
            [junior.base, junior.target_cells()].map(|it| CandidateSet::of_digit(digit, it));
        add(None, base, Reason::NotInBase, Effect::remove(targets));
        add(None, targets, Reason::NotInTargets, Effect::remove(base));
        for held in (base | targets).iter() {
            for (reason, removed) in of_held_digit(junior, held) {
                let removed = removed - held.rivals();
                if !removed.is_empty() {
                    add(Some(held), CandidateSet::EMPTY, reason, Effect::remove(removed));
                }
            }
            let other_pair = if base.contains(held) { targets } else { base };
            add(Some(held), other_pair, Reason::Unmatched(held), Effect::default());
            for last in other_pair.iter() {
                let gone = other_pair - CandidateSet::of(last);
                add(Some(held), gone, Reason::LastPlace(held), Effect::place(last));
            }
        }
    }
    corollaries
}
