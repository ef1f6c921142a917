//! How long a person takes. A model player looks over the empty cells until one of the open
//! moves catches the eye, so the fewer and the subtler the moves, the longer the search.
//!
//! It is a crate of its own so that it is optimised in every profile: the fit plays over half a
//! million games.

mod play;
mod singles;

pub use play::{PatternStep, Work, average_game};
pub use singles::Sight;

/// Fitted to people's times by `cargo xtask fit`, which fails if these fall out of date.
pub const SIGHT: Sight = Sight { second_look: 0.45, naked: 0.1 };
pub const PACE: Pace = Pace { digit: 2.9, look: 0.57, pattern: 29.0 };

/// Seconds for each unit of [`Work`].
#[derive(Clone, Copy, Debug)]
pub struct Pace {
    pub digit: f64,
    pub look: f64,
    pub pattern: f64,
}

impl Pace {
    pub fn seconds(&self, work: &Work) -> f64 {
        self.digit * work.digits + self.look * work.looks + self.pattern * work.patterns
    }
}
