//! What every technique must come with beside its finder, which `techniques/tests` tests.

mod experts;
mod forms;
mod teaching;
mod words;

use super::Technique;

/// The techniques that search for patterns: all but backtracking.
fn searching() -> impl Iterator<Item = Technique> {
    Technique::ALL.iter().copied().filter(|&one| one != Technique::Backtracking)
}
