//! Solving with the finders alone, which is far quicker than asking for hints.

use whydoku::Technique;
use whydoku_grid::Grid;
use whydoku_techniques::search::{Goal, View};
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
        let view = View::new(grid);
        self.0.iter().find_map(|&it| whydoku_techniques::find(it, &view, Goal::One).pop())
    }

    /// The position in which no technique has a step.
    pub(super) fn stalled(&self, mut grid: Grid) -> Grid {
        while let Some(found) = self.deduce(&grid) {
            found.effect.apply(&mut grid);
        }
        grid
    }
}

/// The technique as the finders know it.
pub(super) fn twin(technique: Technique) -> step::Technique {
    let mut all = step::Technique::ALL.iter().copied();
    all.find(|twin| twin.id() == technique.id()).expect("both lists come from one catalogue")
}
