//! Solving with the finders alone, which is far quicker than asking for hints.

use whydoku::Technique;
use whydoku::mining::twin;
use whydoku_grid::Grid;
use whydoku_techniques::step::{self, Deduction};

/// Techniques, in the order in which they are tried.
pub(super) struct Order(pub(super) Vec<step::Technique>);

impl FromIterator<Technique> for Order {
    fn from_iter<I: IntoIterator<Item = Technique>>(techniques: I) -> Self {
        Self(techniques.into_iter().map(twin).collect())
    }
}

impl Order {
    /// The simplest step of the first technique that has one.
    pub(super) fn deduce(&self, grid: &Grid) -> Option<Deduction> {
        whydoku_techniques::deduce(self.0.iter().copied(), grid)
    }

    /// The position in which no technique has a step.
    pub(super) fn stalled(&self, mut grid: Grid) -> Grid {
        while let Some(found) = self.deduce(&grid) {
            found.effect.apply(&mut grid);
        }
        grid
    }
}
