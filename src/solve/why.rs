//! The steps behind one fact.

use super::Solver;
use super::shorten::shorten;
use super::slice::{Needs, slice};
use crate::brute;
use crate::diagnose::Situation;
use crate::grid::{Candidate, CandidateSet, Cell, CellSet, Digit, Grid, Position};
use crate::proof::Claim;
use crate::step::{Effect, Step};

/// Why a cell holds its digit, or why it cannot hold another.
#[derive(Clone, Debug)]
pub struct Why {
    pub(crate) situation: Situation,
    pub(crate) cell: Cell,
    pub(crate) verdict: Verdict,
    pub(crate) steps: Vec<Step>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// The position has no solution.
    Blocked,
    /// The position shows it as it stands.
    Evident(Claim),
    /// The steps show it.
    Shown(Claim),
    /// All of several solutions agree on it, but the techniques do not get there.
    Unshown(Claim),
    /// Solutions differ: these two digits are both possible.
    Open(Digit, Digit),
}

impl Why {
    /// The position asked about, with its count of solutions and its mistakes.
    pub fn situation(&self) -> &Situation {
        &self.situation
    }

    /// The steps that the fact depends on, and no others.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }
}

impl Solver {
    /// Why `cell` holds the digit that it does or, given a `digit`, why it is or is not that.
    pub fn why(&self, position: &Position, cell: Cell, digit: Option<Digit>) -> Why {
        let situation = Situation::of(position);
        let (verdict, steps) = self.account_for(&situation, cell, digit);
        Why { situation, cell, verdict, steps }
    }

    fn account_for(
        &self,
        situation: &Situation,
        cell: Cell,
        digit: Option<Digit>,
    ) -> (Verdict, Vec<Step>) {
        let Some(solution) = situation.reachable_solution() else {
            return (Verdict::Blocked, Vec::new());
        };
        let (start, unique) = (&situation.grid, situation.is_unique());
        let candidate = Candidate::new(cell, digit.unwrap_or(solution.digit(cell)));
        let claim = Claim { candidate, holds: solution.contains(candidate) };
        if !start.has(candidate) {
            return (Verdict::Evident(claim), Vec::new());
        }
        let (goal, denial) = if claim.holds {
            (Needs::filled(CellSet::of(cell)), Effect::remove(CandidateSet::of(candidate)))
        } else {
            (Needs::falsified(candidate), Effect::place(candidate))
        };
        if let Some(other) = brute::solve(&denial.applied_to(start)) {
            return (Verdict::Open(solution.digit(cell), other.digit(cell)), Vec::new());
        }
        let pipeline = self.pipeline(unique);
        let (mut grid, mut run): (Grid, Vec<Step>) = (start.clone(), Vec::new());
        while !goal.are_met(&grid) {
            let direct = || pipeline.deduce_towards(&grid, &goal);
            let next = direct().or_else(|| pipeline.deduce(&grid));
            let Some(next) =
                next.or_else(|| pipeline.backtrack(&grid, &solution).filter(|_| unique))
            else {
                return (Verdict::Unshown(claim), Vec::new());
            };
            run.push(Step::new(&grid, next));
            grid = run[run.len() - 1].after();
        }
        (Verdict::Shown(claim), shorten(&pipeline, slice(run, goal), goal))
    }
}
