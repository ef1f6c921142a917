//! What a step asks of a person: words to read, and a pattern to find.
//!
//! The search for a short path weighs thousands of steps and tells few of them, so it works
//! from estimates. Each stands beside its pattern, and a test holds it to the English text.

use whydoku_grid::Grid;

use super::Effect;

/// The sentence that recalls a tridagon or an exocet which an earlier step has set out.
pub(super) const WORDS_TO_RECALL: usize = 20;

/// What every pattern says of its own size.
pub trait Cost {
    /// About how many words its reason takes, without the closing list of results.
    fn words(&self, grid: &Grid, effect: &Effect) -> usize;

    /// The placements or strong links in its argument, if it is built of those.
    fn links(&self) -> usize {
        0
    }

    /// What makes it harder to find than others of its technique, counted as so many words.
    fn obscurity(&self) -> usize {
        0
    }

    /// Whether it makes a supposition within a supposition.
    fn is_nested(&self) -> bool {
        false
    }
}
