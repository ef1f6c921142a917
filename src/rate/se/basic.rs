//! Singles, intersections, subsets and fish: the catalogue finds them, and the scale picks one.

use super::found::{Basis, Found};
use super::order::house_rank;
use crate::grid::{Candidate, CellSet, Digit, Grid, House, HouseKind};
use crate::search::{Goal, View};
use crate::step::pattern::intersection::Intersection;
use crate::step::pattern::single::Single;
use crate::step::pattern::subset::Subset;
use crate::step::{Deduction, Effect, Pattern, Technique};
use crate::techniques;

const HIDDEN_SINGLE_IN_LINE: u8 = 15;

/// The catalogue scans rows before columns, and the scale columns before rows. Either way the same
/// singles are placed before anything harder is tried, so no rating can tell.
pub(super) fn single(technique: Technique, cost: u8, view: &View<'_>) -> Option<Found> {
    let deduction = techniques::find(technique, view, Goal::One).pop()?;
    let cost = match deduction.pattern {
        Pattern::Single(Single::Hidden(house, _)) if house.kind() != HouseKind::Box => {
            HIDDEN_SINGLE_IN_LINE
        }
        _ => cost,
    };
    Some(Found::catalogued(cost, deduction))
}

pub(super) fn plain(technique: Technique, cost: u8, view: &View<'_>) -> Option<Found> {
    let deduction = in_scan_order(technique, view).find_map(|mut deduction| {
        let counts = match deduction.pattern {
            Pattern::Subset(Subset { house, cells, hidden, .. }) => {
                let in_house =
                    |digit| (digit, deduction.effect.eliminations[digit] & house.cells());
                for (digit, cells) in Digit::all().map(in_house).collect::<Vec<_>>() {
                    deduction.effect.eliminations[digit] = cells;
                }
                let empty = (house.cells() & view.empty_cells()).len();
                empty >= 2 * cells.len() + usize::from(hidden) && !deduction.effect.is_empty()
            }
            Pattern::Fish(ref fish) => view.holding(fish.digit).len() + 2 * fish.base.len() <= 9,
            _ => true,
        };
        counts.then_some(deduction)
    })?;
    Some(Found::catalogued(cost, deduction))
}

pub(super) fn direct(technique: Technique, cost: u8, view: &View<'_>) -> Option<Found> {
    in_scan_order(technique, view).find_map(|deduction| {
        let (house, single) = match deduction.pattern {
            Pattern::Intersection(Intersection { digit, base, cover }) => {
                let mut others = base.kind().houses().filter(|&house| house != base);
                others.find_map(|house| last_outside(view, house, digit, cover.cells()))
            }
            Pattern::Subset(Subset { house, cells, digits, .. }) => {
                (!digits).iter().find_map(|digit| last_outside(view, house, digit, cells))
            }
            _ => None,
        }?;
        let basis = Basis::Direct(deduction, house, single);
        Some(Found { cost, effect: Effect::place(single), basis })
    })
}

/// The single that is left in `house` if `digit` goes from `cleared`, and was not one before.
fn last_outside(
    grid: &Grid,
    house: House,
    digit: Digit,
    cleared: CellSet,
) -> Option<(House, Candidate)> {
    let places = grid.places_in(house, digit);
    let cell = (places - cleared).single().filter(|_| places.intersects(cleared))?;
    Some((house, Candidate::new(cell, digit)))
}

fn in_scan_order(technique: Technique, view: &View<'_>) -> impl Iterator<Item = Deduction> {
    let mut deductions = techniques::find(technique, view, Goal::All);
    deductions.sort_by_key(|deduction| place_in_scan(&deduction.pattern));
    deductions.into_iter()
}

/// Sets compare as their bit masks do, which is colex order.
fn place_in_scan(pattern: &Pattern) -> (u16, u128, usize) {
    match *pattern {
        Pattern::Intersection(Intersection { digit, base, cover }) => {
            let by_rows = base.kind() == HouseKind::Row || cover.kind() == HouseKind::Row;
            (by_rows.into(), (9 * base.offset() + cover.offset()) as u128, digit.index())
        }
        Pattern::Subset(Subset { house, cells, digits, hidden }) => {
            (house_rank(house), if hidden { digits.bits().into() } else { cells.bits() }, 0)
        }
        Pattern::Fish(ref fish) => {
            let by_rows = fish.base.iter().any(|line| line.kind() == HouseKind::Row);
            (by_rows.into(), fish.base.bits().into(), fish.digit.index())
        }
        _ => (0, 0, 0),
    }
}
