//! What a forcing chain or a net asks of a person.

use whydoku_check::proof::Constraint;
use whydoku_grid::Grid;

use super::{Branch, Forcing, Inference};
use crate::step::{Cost, Effect, Pattern};

impl Cost for Forcing {
    fn words(&self, grid: &Grid, effect: &Effect) -> usize {
        let branches = self.branches().iter().map(|branch| words_for_branch(branch, grid));
        let frame = match self {
            Self::Contradiction(_) => 17,
            Self::Cases(..) | Self::EitherWay(_) => {
                20 + self.branches().len() * (12 + effect.eliminations.len())
            }
        };
        frame + branches.sum::<usize>()
    }

    fn links(&self) -> usize {
        let inferences = self.branches().iter().flat_map(|branch| &branch.inferences);
        let links = inferences.map(|inference| match inference {
            Inference::Single(..) => 1,
            Inference::DeadEnd(_) => 0,
            Inference::Inner(inner) => inner.pattern.shape().links().max(1),
        });
        self.branches().len() + links.sum::<usize>()
    }

    fn is_nested(&self) -> bool {
        let mut inferences = self.branches().iter().flat_map(|branch| &branch.inferences);
        inferences.any(|inference| match inference {
            Inference::Inner(inner) => matches!(inner.pattern, Pattern::Forcing(_)),
            Inference::Single(..) | Inference::DeadEnd(_) => false,
        })
    }
}

/// Each line names a cause for the candidates that its constraint has lost, and in a house one
/// cause often accounts for two.
fn words_for_branch(branch: &Branch, grid: &Grid) -> usize {
    let line = |truth: Constraint, kept: usize| {
        let lost = truth.open_in(grid).len().saturating_sub(kept);
        match truth {
            Constraint::Cell(_) => 7 + 7 * lost,
            _ => 14 + 5 * lost,
        }
    };
    let words = branch.inferences.iter().map(|inference| match inference {
        Inference::Single(truth, _) => line(*truth, 1),
        Inference::DeadEnd(truth) => line(*truth, 0) - 1,
        // A net sets out its tridagon once, however often it uses it.
        Inference::Inner(inner) => match inner.recalled() {
            Some(recalled) => recalled.words(grid),
            None => inner.words(grid),
        },
    });
    words.sum()
}
