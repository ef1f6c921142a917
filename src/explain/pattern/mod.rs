//! The words for each pattern, one to a file.

mod aligned;
mod als;
mod chain;
mod colouring;
mod deadly;
mod fish;
mod forcing;
mod guess;
mod intersection;
mod one_digit;
mod single;
mod subset;
mod template;
mod wing;

use super::Voice;
use crate::grid::Grid;
use crate::step::{Effect, Pattern, Technique};

/// The circumstances in which a pattern is told.
#[derive(Clone, Copy)]
pub(super) struct Telling<'a> {
    pub(super) voice: Voice,
    pub(super) grid: &'a Grid,
    pub(super) technique: Technique,
    pub(super) effect: &'a Effect,
}

pub(super) trait Narrate {
    /// The pattern alone, for a player who wants to find the result. It names no target.
    fn outline(&self, telling: &Telling<'_>) -> String;

    /// Whole sentences that name the cells, give the reason and end in the result. A long
    /// argument takes a line to a link, indented by two spaces for each level.
    fn reason(&self, telling: &Telling<'_>) -> String;

    /// The same in Eureka notation, where experts have one.
    fn eureka(&self, _: &Telling<'_>) -> Option<String> {
        None
    }
}

pub(super) fn narrator(pattern: &Pattern) -> &dyn Narrate {
    match pattern {
        Pattern::Aligned(pattern) => pattern,
        Pattern::Als(pattern) => pattern,
        Pattern::Chain(pattern) => pattern,
        Pattern::Colouring(pattern) => pattern,
        Pattern::Deadly(pattern) => pattern,
        Pattern::Fish(pattern) => pattern,
        Pattern::Forcing(pattern) => pattern,
        Pattern::Guess(pattern) => pattern,
        Pattern::Intersection(pattern) => pattern,
        Pattern::OneDigit(pattern) => pattern,
        Pattern::Single(pattern) => pattern,
        Pattern::Subset(pattern) => pattern,
        Pattern::Template(pattern) => pattern,
        Pattern::Wing(pattern) => pattern,
    }
}
