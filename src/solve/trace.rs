use super::{Solver, prune};
use crate::diagnose::Situation;
use crate::grid::{Position, Solution};
use crate::step::{Step, Technique};

/// Every step from a position to the solution.
#[derive(Clone, Debug)]
pub struct Trace {
    pub(crate) situation: Situation,
    pub(crate) solution: Option<Solution>,
    pub(crate) steps: Vec<Step>,
}

impl Trace {
    /// The position that was traced, with its count of solutions and its mistakes.
    pub fn situation(&self) -> &Situation {
        &self.situation
    }

    /// The steps, without those that the solution never uses.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Where the steps lead. There is none if the puzzle has no solution or a mistake blocks it.
    pub fn solution(&self) -> Option<Solution> {
        self.solution
    }

    /// Whether the solution was reached with no backtracking.
    pub fn by_logic(&self) -> bool {
        let is_logic = |step: &Step| step.technique() != Technique::Backtracking;
        self.solution.is_some() && self.steps.iter().all(is_logic)
    }
}

impl Solver {
    /// Solves step by step, backtracking where the techniques stall. Of several solutions, it
    /// follows one.
    pub fn trace(&self, position: &Position) -> Trace {
        let situation = Situation::of(position);
        let solution = situation.reachable_solution();
        let run = |solution| self.pipeline(situation.is_unique()).run(&situation.grid, &solution);
        Trace { steps: solution.map(run).map(prune).unwrap_or_default(), solution, situation }
    }
}
