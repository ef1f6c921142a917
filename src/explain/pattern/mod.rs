//! The words for each pattern, one to a file.

mod aligned;
mod als;
mod balance;
mod chain;
mod colouring;
mod deadly;
mod exocet;
mod fish;
mod forcing;
mod guarded;
mod guess;
mod intersection;
mod lemma;
mod one_digit;
mod single;
mod subset;
mod template;
mod wing;

use whydoku_grid::Grid;
use whydoku_techniques::step::{Effect, Pattern};

use super::{Line, Lines, Voice};
use crate::catalogue::Technique;

/// The circumstances in which a pattern is told.
#[derive(Clone, Copy)]
pub(super) struct Telling<'a> {
    pub(super) voice: Voice,
    pub(super) grid: &'a Grid,
    pub(super) technique: Technique,
    pub(super) effect: &'a Effect,
}

impl Telling<'_> {
    pub(super) fn outline(&self, pattern: &Pattern) -> Vec<Line> {
        let picture = pattern.shape().outline_highlights(self.grid, self.effect);
        let mut lines = Lines::new(self.grid, picture);
        narrator(pattern).outline(self, &mut lines);
        lines.finish()
    }

    pub(super) fn reason(&self, pattern: &Pattern) -> Vec<Line> {
        let picture = pattern.shape().highlights_for(self.grid, self.effect);
        let mut lines = Lines::new(self.grid, picture);
        narrator(pattern).reason(self, &mut lines);
        lines.finish()
    }
}

/// A pattern tells itself a sentence at a time, each a [`piece!`](super::piece). The board shows
/// what the sentence names, in the roles of the pattern's highlights unless the piece has its own.
pub(super) trait Narrate {
    /// The pattern alone, for a player who wants to find the result. It singles out no target.
    fn outline(&self, telling: &Telling<'_>, lines: &mut Lines<'_>);

    /// Sentences that name the cells, give the reason and end in the result.
    fn reason(&self, telling: &Telling<'_>, lines: &mut Lines<'_>);
}

pub(super) fn narrator(pattern: &Pattern) -> &dyn Narrate {
    match pattern {
        Pattern::Aligned(pattern) => pattern,
        Pattern::Als(pattern) => pattern,
        Pattern::Balance(pattern) => pattern,
        Pattern::Chain(pattern) => pattern,
        Pattern::Colouring(pattern) => pattern,
        Pattern::Deadly(pattern) => pattern,
        Pattern::Exocet(pattern) => pattern,
        Pattern::Fish(pattern) => pattern,
        Pattern::Forcing(pattern) => pattern,
        Pattern::Guarded(pattern) => pattern,
        Pattern::Guess(pattern) => pattern,
        Pattern::Intersection(pattern) => pattern,
        Pattern::OneDigit(pattern) => pattern,
        Pattern::Single(pattern) => pattern,
        Pattern::Subset(pattern) => pattern,
        Pattern::Template(pattern) => pattern,
        Pattern::Wing(pattern) => pattern,
    }
}
