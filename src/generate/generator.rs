use std::ops::RangeInclusive;

use super::layout::Layout;
use super::search::{BUDGET, Search};
use super::target::Target;
use super::{GenerateError, Spent, Symmetry, pattern, stream};
use crate::grid::{Cell, Puzzle};
use crate::solve::Solver;
use crate::step::{Grade, Technique};

/// Makes puzzles with exactly one solution that meet every condition it was given.
///
/// ```
/// use whydoku::{Generator, Grade, Solver, Symmetry};
///
/// let generator = Generator::new().grade(Grade::Medium).symmetry(Symmetry::Rotate180);
/// let puzzle = generator.generate(2024, 0)?;
/// assert_eq!(Solver::new().rate(&puzzle.into()).unwrap().grade(), Grade::Medium);
/// assert_eq!(generator.generate(2024, 0)?, puzzle);
/// assert_ne!(generator.generate(2024, 1)?, puzzle);
/// # Ok::<(), whydoku::GenerateError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Generator {
    solver: Solver,
    target: Target,
    layout: Layout,
}

impl Default for Generator {
    fn default() -> Self {
        Self::new()
    }
}

impl Generator {
    /// Random puzzles of any difficulty, with no given to spare.
    pub fn new() -> Self {
        let layout = Layout::Symmetric(Symmetry::None);
        Self { solver: Solver::new(), target: Target::default(), layout }
    }

    /// Judges grades, techniques and minutes by this solver's techniques.
    pub fn solver(self, solver: Solver) -> Self {
        Self { solver, ..self }
    }

    /// Only puzzles of this grade.
    pub fn grade(mut self, grade: Grade) -> Self {
        self.target.grade = Some(grade);
        self
    }

    /// Only puzzles that need this technique and nothing harder.
    pub fn technique(mut self, technique: Technique) -> Self {
        self.target.technique = Some(technique);
        self
    }

    /// Only puzzles whose Sudoku Explainer rating is in this range of tenths: `30..=45` stands
    /// for 3.0 to 4.5.
    pub fn er(mut self, tenths: RangeInclusive<u8>) -> Self {
        self.target.er = Some(tenths);
        self
    }

    /// Only puzzles that take a typical player this long.
    pub fn minutes(mut self, minutes: RangeInclusive<f64>) -> Self {
        self.target.minutes = Some(minutes);
        self
    }

    /// Arranges the givens symmetrically, in place of any pattern.
    pub fn symmetry(self, symmetry: Symmetry) -> Self {
        Self { layout: Layout::Symmetric(symmetry), ..self }
    }

    /// Puts the givens in exactly these cells, in place of any symmetry.
    pub fn pattern(self, cells: impl IntoIterator<Item = Cell>) -> Self {
        Self { layout: Layout::Pattern(cells.into_iter().collect()), ..self }
    }

    /// The puzzle at `index` in the series of `seed`. It depends on nothing else, so any thread
    /// or machine makes the same one with the same version of this crate.
    ///
    /// # Errors
    ///
    /// If the conditions contradict one another, or the search uses up its fixed budget of work,
    /// which takes some seconds.
    pub fn generate(&self, seed: u64, index: u64) -> Result<Puzzle, GenerateError> {
        self.generate_within(BUDGET, seed, index)
    }

    pub(super) fn generate_within(
        &self,
        budget: u64,
        seed: u64,
        index: u64,
    ) -> Result<Puzzle, GenerateError> {
        let solver = self.judge();
        self.target.check(&solver)?;
        if let Layout::Pattern(cells) = self.layout {
            pattern::check(cells)?;
        }
        let search = Search {
            target: &self.target,
            layout: self.layout,
            pipeline: solver.pipeline(true),
            random: stream(seed, index),
            spent: Spent::default(),
            budget,
        };
        search.run().ok_or(GenerateError::NotFound)
    }

    /// The solver that rates the puzzles.
    pub(crate) fn judge(&self) -> Solver {
        match self.target.technique {
            Some(wanted) => wanted.given_a_turn(&self.solver),
            None => self.solver.clone(),
        }
    }
}
