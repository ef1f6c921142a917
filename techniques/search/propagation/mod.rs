//! Propagation with reasons: suppose a candidate, place the singles that follow, and keep the
//! part of the story that matters.
//!
//! A [`ConstraintBoard`] only propagates, which is cheap. A [`Trial`] also records why, and gives
//! an [`Argument`]. Every net is a trial. They differ in the moves that they may make besides
//! singles: [`InnerPatterns`], the corollaries of a lemma ([`Trigger`]), and suppositions of their
//! own ([`Nesting`]). [`Implications`] follows only the links that the grid shows as it stands.

mod argument;
mod board;
mod implications;
mod inner_patterns;
mod latin_square;
mod lemma;
mod nesting;
mod shared_endings;
mod trial;

pub(crate) use argument::{Argument, InnerDeduction};
pub(crate) use board::ConstraintBoard;
pub(crate) use implications::{Implications, Path, Tree};
pub(crate) use inner_patterns::InnerPatterns;
pub use latin_square::latin_square;
pub(crate) use lemma::Trigger;
pub(crate) use nesting::Nesting;
pub(crate) use shared_endings::polished;
pub(crate) use trial::Trial;

/// The price of each line of an argument. A removal that leads nowhere makes for a long solution,
/// so the price rises with the removal's [remoteness](ConstraintBoard::remoteness) from a single.
pub(crate) fn price_of_line(remoteness: usize) -> usize {
    2 + remoteness.min(2)
}
