//! Where the givens may stand, and the moves of the search that respect it.

use super::draft::Draft;
use super::{Random, Spent, Symmetry, pattern};
use crate::grid::{CellSet, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Layout {
    Symmetric(Symmetry),
    Pattern(CellSet),
}

impl Layout {
    /// A random proper puzzle, with no given to spare unless a pattern asks for it.
    pub(super) fn fresh(self, random: &mut Random, spent: &mut Spent) -> Option<Draft> {
        match self {
            Self::Symmetric(symmetry) => {
                spent.0 += 1;
                Some(Draft::full(random).thinned(symmetry, random, |_| true))
            }
            Self::Pattern(cells) => pattern::fresh(cells, random, spent),
        }
    }

    /// A puzzle like `draft`; one with more givens if `easier` and the layout allows.
    pub(super) fn next(
        self,
        draft: &Draft,
        easier: bool,
        random: &mut Random,
        spent: &mut Spent,
    ) -> Option<Draft> {
        match self {
            Self::Symmetric(symmetry) if easier => draft.eased(symmetry, random),
            Self::Symmetric(symmetry) => {
                spent.0 += 1;
                Some(draft.varied(symmetry, random))
            }
            Self::Pattern(_) => pattern::varied(draft, random, spent),
        }
    }

    /// A stored puzzle reshuffled and, for a symmetry, with givens dropped and added to fit.
    pub(super) fn adopt(self, stored: &Puzzle, random: &mut Random) -> Option<Draft> {
        let Self::Symmetric(symmetry) = self else { return None };
        let draft = Draft::of(stored).shuffled(random);
        let givens = symmetry.orbits(draft.givens).into_iter().collect();
        Some(Draft { givens, ..draft }.made_proper(symmetry, random))
    }
}
