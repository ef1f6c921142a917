//! The picture of a forcing argument. Only its outermost level is drawn: an inner argument
//! supposes other digits in the same cells, and would blot it out.

use super::{Cause, Event, Forcing, Scene};
use crate::grid::{Candidate, CandidateSet, CellSet, Grid};
use crate::proof::Constraint;
use crate::step::{Arrow, Highlights, Role};

/// Past this many arrows, a single shows only the latest of its causes.
const LEGIBLE_ARROWS: usize = 24;

/// A constraint that an argument uses, with what is left of it and why.
struct Use {
    left: Option<Candidate>,
    causes: Vec<Cause>,
}

pub(super) fn of(forcing: &Forcing, grid: &Grid) -> Highlights {
    let mut lit = Highlights::default();
    if let Forcing::Cases(split, _) = *forcing {
        lit = with_constraint(lit, Role::Base, split);
    }
    let (mut uses, mut struck) = (Vec::new(), CandidateSet::EMPTY);
    for branch in forcing.branches() {
        lit = lit.candidates(Role::Fin, CandidateSet::of(branch.assume.candidate));
        Scene::new(grid).follow(branch, |scene, event| match event {
            Event::Single(truth, found) => {
                uses.push(Use { left: Some(found), causes: scene.losses(truth) });
            }
            Event::DeadEnd(truth) => {
                lit = with_constraint(std::mem::take(&mut lit), Role::Cover, truth);
                uses.push(Use { left: None, causes: scene.losses(truth) });
            }
            Event::Inner(inner) => struck |= inner.effect.eliminations,
        });
    }
    let causes = uses.iter().flat_map(|used| &used.causes);
    let mut arrows = arrows(&uses, usize::MAX);
    if arrows.len() > LEGIBLE_ARROWS {
        arrows = self::arrows(&uses, 1);
    }
    lit.candidates(Role::On, uses.iter().filter_map(|used| used.left).collect())
        .candidates(Role::Off, struck | causes.map(|cause| cause.victims).collect())
        .links(arrows)
}

fn with_constraint(lit: Highlights, role: Role, constraint: Constraint) -> Highlights {
    match constraint {
        Constraint::Cell(cell) => lit.cells(role, CellSet::of(cell)),
        Constraint::House(house, _) => lit.houses(role, [house]),
        Constraint::Deadly => lit,
    }
}

/// A weak arrow from each cause to a victim, and a strong one from the last victim to the single.
fn arrows(uses: &[Use], causes_shown: usize) -> Vec<Arrow> {
    let mut arrows = Vec::new();
    let mut draw = |from: Option<Candidate>, to: Option<Candidate>, strong| {
        let arrow = from.zip(to).map(|(from, to)| Arrow { from: vec![from], to: vec![to], strong });
        arrows.extend(arrow.filter(|arrow| !arrows.contains(arrow)));
    };
    for Use { left, causes } in uses {
        let victim = |cause: &Cause| cause.victims.iter().next();
        let shown = if left.is_some() { causes_shown } else { causes.len() };
        causes.iter().take(shown).for_each(|cause| draw(cause.by, victim(cause), false));
        draw(causes.first().and_then(victim), *left, true);
    }
    arrows
}
