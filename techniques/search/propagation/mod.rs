//! Propagation with reasons: suppose a candidate, place the singles that follow, and keep the
//! part of the story that matters.
//!
//! A [`ConstraintBoard`] only propagates, which is cheap. A [`Trial`] also records why, and gives an
//! [`Argument`]. [`Nesting`] lets a trial make suppositions of its own, and [`Implications`]
//! follows only the links that the grid shows as it stands.

mod argument;
mod board;
mod implications;
mod inner_patterns;
pub mod latin_square;
mod lemma;
mod lemma_argument;
mod nesting;
mod shared_endings;
mod trial;

pub use argument::Argument;
pub(crate) use board::ConstraintBoard;
pub(crate) use implications::{Implications, Path, Tree};
pub(crate) use inner_patterns::InnerPatterns;
pub use latin_square::latin_square;
pub(crate) use lemma::Lemma;
pub(crate) use lemma_argument::{Corollary, LemmaArgument};
pub(crate) use nesting::Nesting;
pub(crate) use shared_endings::polished;
pub(crate) use trial::Trial;

/// What a line of argument counts for. Removals that lead nowhere make for long solutions, so
/// a line costs more the further its result is from giving a digit.
pub(crate) fn price_of_line(remoteness: usize) -> usize {
    2 + remoteness.min(2)
}
