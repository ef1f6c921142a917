//! What a position amounts to: whether its puzzle is proper, what its marks mean, and what the
//! player has got wrong.

mod corrections;
mod improper;
mod lone_digits;
mod marks;
mod mistakes;
mod slips;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub(crate) use corrections::{Correction, Shift};
use improper::Findings;
pub(crate) use improper::{Defect, VERY_MANY};
pub use lone_digits::GivensMismatch;
pub(crate) use mistakes::{Cause, DeadEnd};
pub use mistakes::{Mistake, MistakeKind};
pub(crate) use slips::Slip;

use whydoku_brute::{self as brute, Solutions};
use whydoku_grid::{CellSet, FEWEST_GIVENS, Grid, Solution};

use crate::puzzle::{Marks, Position, Puzzle};

/// How many solutions a puzzle has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Solutions"))]
#[serde(rename_all = "lowercase")]
pub enum SolutionCount {
    /// The givens contradict one another.
    None,
    /// The puzzle is proper.
    One,
    /// Two or more.
    Many,
}

/// A position, looked over as a teacher would before giving any advice.
///
/// ```
/// use whydoku::{Position, Situation, SolutionCount};
///
/// // The player has put a 2 in r1c3.
/// let position: Position =
///     "53+2.7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
/// let situation = Situation::of(&position);
/// assert_eq!(situation.solutions(), SolutionCount::One);
/// assert_eq!(situation.mistakes()[0].cell().to_string(), "r1c3");
/// # Ok::<(), whydoku::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Situation {
    pub(crate) position: Position,
    /// The puzzle alone: its givens, and its marks if they are the puzzle.
    pub(crate) puzzle: Grid,
    /// The player's position, from which steps start.
    pub(crate) grid: Grid,
    pub(crate) solutions: Solutions,
    /// What the marks were taken to mean; `None` if there are none.
    pub(crate) marks: Option<Marks>,
    mistakes: Vec<Mistake>,
    /// Worked out when first asked for. Words, pictures and JSON all ask.
    findings: Findings,
}

impl Situation {
    /// Counts the solutions, tells full marks from partial ones, and finds the mistakes.
    pub fn of(position: &Position) -> Self {
        let marks_are_all_there_is = !position.givens_known;
        let position = lone_digits::resolved(position);
        let mut puzzle = position.givens.to_grid();
        let solutions = brute::solutions(&position.givens);
        if matches!(solutions, Solutions::Many(..))
            && position.has_marks()
            && position.meaning != Some(Marks::Partial)
            && (marks_are_all_there_is || puzzle.given_cells().len() < FEWEST_GIVENS)
            && let only @ Solutions::One(_) = brute::solutions(&position.to_grid())
        {
            puzzle = position.to_grid();
            puzzle.take_marks_as_puzzle();
            let (grid, marks) = (puzzle.clone(), Some(Marks::Full));
            let (mistakes, findings) = Default::default();
            return Self { position, puzzle, grid, solutions: only, marks, mistakes, findings };
        }
        let marks = position.has_marks().then(|| marks::meaning(&position, &solutions));
        let is_full = marks == Some(Marks::Full);
        let grid = if is_full { position.to_grid() } else { position.to_unmarked_grid() };
        let mistakes = mistakes::find(&position, is_full, &solutions);
        Self { position, puzzle, grid, solutions, marks, mistakes, findings: Findings::default() }
    }

    /// The givens.
    pub fn puzzle(&self) -> Puzzle {
        Puzzle::of(&self.puzzle)
    }

    /// How many solutions the puzzle has, whatever the player has entered.
    pub fn solutions(&self) -> SolutionCount {
        match self.solutions {
            Solutions::None => SolutionCount::None,
            Solutions::One(_) => SolutionCount::One,
            Solutions::Many(..) => SolutionCount::Many,
        }
    }

    /// The solution of the puzzle, or one of several.
    pub fn solution(&self) -> Option<Solution> {
        match self.solutions {
            Solutions::None => None,
            Solutions::One(solution) | Solutions::Many(solution, _) => Some(solution),
        }
    }

    /// The player's mistakes: wrong digits first, then wrong marks.
    pub fn mistakes(&self) -> &[Mistake] {
        &self.mistakes
    }

    /// What the pencil marks were taken to mean, if there are any.
    pub fn marks(&self) -> Option<Marks> {
        self.marks
    }

    pub(crate) fn is_unique(&self) -> bool {
        self.solutions() == SolutionCount::One
    }

    /// Whether there is a solution and no mistake of any kind.
    pub(crate) fn is_sound(&self) -> bool {
        self.solutions != Solutions::None && self.mistakes.is_empty()
    }

    /// Whether there is a solution and no mistake but stale marks, so that advice can be given.
    pub(crate) fn can_go_on(&self) -> bool {
        self.solutions != Solutions::None && self.blocked_cells().is_empty()
    }

    /// The cells with a mistake that stands in the way of the solution. A stale mark does not.
    pub(crate) fn blocked_cells(&self) -> CellSet {
        let blocking = self.mistakes.iter().filter(|one| one.kind() != MistakeKind::ImpossibleMark);
        blocking.map(Mistake::cell).collect()
    }

    /// A solution that the player's position still leads to.
    pub(crate) fn reachable_solution(&self) -> Option<Solution> {
        let is_blocked = !self.blocked_cells().is_empty();
        match self.solutions {
            Solutions::One(solution) if !is_blocked => Some(solution),
            Solutions::Many(..) if !is_blocked => brute::solve(&self.grid),
            _ => None,
        }
    }

    /// Whether the player keeps candidates in most cells, and so can make use of a removal.
    pub(crate) fn keeps_full_marks(&self) -> bool {
        let empty = self.grid.empty_cells();
        let marked = empty.filter(|cell| self.position.marks[cell.index()].is_some());
        self.marks == Some(Marks::Full) && 2 * marked.len() > empty.len()
    }

    /// Whether the meaning of the marks was told from the marks themselves.
    pub(crate) fn marks_are_assumed(&self) -> bool {
        self.marks.is_some() && self.position.meaning.is_none()
    }
}
