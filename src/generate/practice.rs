//! Positions in which one technique is the next step.

use rand::seq::IteratorRandom;

use super::draft::Draft;
use super::target::up_to;
use super::{Symmetry, examples, stream};
use crate::grid::{Grid, Position, Shuffle};
use crate::solve::{Pipeline, Solver};
use crate::step::{Grade, Technique};

impl Technique {
    /// A position with full pencil marks in which this technique is the next step. The same seed
    /// gives the same position.
    ///
    /// It comes from a new puzzle if the technique is common, and is a stored example reshuffled
    /// if not. A few techniques find nothing that an earlier one would miss; in their positions
    /// that one applies as well.
    ///
    /// ```
    /// use whydoku::{HintRequest, Solver, Technique};
    ///
    /// let position = Technique::XyWing.practice(7);
    /// let hint = Solver::new().hint(&position, &HintRequest::default());
    /// assert_eq!(hint.steps()[0].technique(), Technique::XyWing);
    /// ```
    pub fn practice(self, seed: u64) -> Position {
        let mut random = stream(seed, 0);
        let pipeline = up_to(self, &Solver::new().pipeline(true));
        let is_in_order = Solver::new().techniques().contains(&self) && self.stand_ins().is_empty();
        // The harder the tier, the longer each puzzle takes to look through.
        let tries = if self.grade() <= Grade::Hard { 400 } else { 100 };
        let fresh = (0..tries).take_while(|_| is_in_order).find_map(|_| {
            let draft = Draft::full(&mut random).thinned(Symmetry::None, &mut random, |_| true);
            first_use(self, &pipeline, draft.grid())
        });
        let stored = || {
            let example = examples(self).choose(&mut random).expect("every technique has examples");
            Shuffle::random(&mut random).grid(&example)
        };
        fresh.unwrap_or_else(stored).to_position()
    }

    /// The earlier techniques that between them find all, or all but a vanishing part, of what
    /// this one finds. It can be needed only when they are left out.
    pub(crate) fn stand_ins(self) -> &'static [Self] {
        &[]
    }
}

/// The position in which the solve of `grid` first turns to `technique`.
pub(super) fn first_use(technique: Technique, pipeline: &Pipeline, mut grid: Grid) -> Option<Grid> {
    loop {
        let found = pipeline.deduce(&grid)?;
        if found.technique == technique {
            return Some(grid);
        }
        found.effect.apply(&mut grid);
    }
}
