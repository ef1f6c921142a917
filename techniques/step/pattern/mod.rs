//! The shapes that techniques find, one to a file.

use whydoku_check::proof::Rule;
use whydoku_grid::{CandidateSet, CellSet, Grid};

use super::{Cost, Effect, Highlights};

/// What every pattern can derive from itself.
///
/// A trace drops the steps that it never uses, so `grid` may hold more candidates and fewer
/// digits than the grid in which the pattern was found. Whatever the proof rests on is the same.
pub trait Shape: Cost {
    /// Rules that show all of `effect`, which may be only a part of what was found.
    fn proof(&self, grid: &Grid, effect: &Effect) -> Vec<Rule>;

    fn highlights(&self, grid: &Grid) -> Highlights;

    /// The picture of the argument for `effect`, where that matters.
    fn highlights_for(&self, grid: &Grid, _effect: &Effect) -> Highlights {
        self.highlights(grid)
    }

    /// The picture for a player who has yet to find `effect`.
    fn outline_highlights(&self, grid: &Grid, effect: &Effect) -> Highlights {
        self.highlights_for(grid, effect).without(&effect.targets())
    }

    /// The candidates that must be gone for the words to be true, where the proof asks less.
    fn absent(&self) -> CandidateSet {
        CandidateSet::EMPTY
    }

    /// The cells that must be filled for the pattern to deserve its name.
    fn filled(&self) -> CellSet {
        CellSet::EMPTY
    }
}

macro_rules! patterns {
    ($($module:ident::$name:ident,)*) => {
        /// Any pattern.
        #[derive(Clone, Debug)]
        pub enum Pattern {
            $($name($module::$name),)*
        }

        $(impl From<$module::$name> for Pattern {
            fn from(pattern: $module::$name) -> Self {
                Self::$name(pattern)
            }
        })*

        impl Pattern {
            pub fn shape(&self) -> &dyn Shape {
                match self {
                    $(Self::$name(pattern) => pattern,)*
                }
            }
        }
    };
}

pub mod aligned;
pub mod als;
pub mod balance;
pub mod chain;
pub mod colouring;
pub mod deadly;
pub mod exocet;
pub mod fish;
pub mod forcing;
pub mod guarded;
pub mod guess;
pub mod intersection;
pub mod one_digit;
pub mod single;
pub mod subset;
pub mod template;
pub mod wing;

patterns! {
    aligned::Aligned,
    als::Als,
    balance::Balance,
    chain::Chain,
    colouring::Colouring,
    deadly::Deadly,
    exocet::Exocet,
    fish::Fish,
    forcing::Forcing,
    guarded::Guarded,
    guess::Guess,
    intersection::Intersection,
    one_digit::OneDigit,
    single::Single,
    subset::Subset,
    template::Template,
    wing::Wing,
}
