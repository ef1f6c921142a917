//! How long a person takes. A model player looks over the empty cells until one of the open
//! moves catches the eye, so the fewer and the subtler the moves, the longer the search.

#[cfg(feature = "tools")]
pub mod fitting;
mod play;
mod singles;

use play::{Sight, Work};
use whydoku_grid::{Grid, Solution};

use crate::step::Step;

/// Fitted to people's times by `cargo xtask fit`, which fails if these fall out of date.
const SIGHT: Sight = Sight { second_look: 0.45, naked: 0.1 };
const PACE: Pace = Pace { digit: 2.9, look: 0.57, pattern: 29.0 };

/// Seconds for each unit of [`Work`].
#[derive(Clone, Copy, Debug)]
struct Pace {
    digit: f64,
    look: f64,
    pattern: f64,
}

impl Pace {
    fn seconds(&self, work: &Work) -> f64 {
        self.digit * work.digits + self.look * work.looks + self.pattern * work.patterns
    }
}

/// The time that a typical player needs, and what it goes on.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Effort {
    /// The seconds spent on each digit, in the order of play.
    pub(crate) seconds: Vec<f64>,
    /// The part of the time that goes on techniques beyond singles, from 0 to 1.
    pub(crate) pattern_share: f64,
    /// The cells that can be filled at once, at the median point of the solve.
    pub(crate) usual_moves: usize,
}

impl Effort {
    /// `steps` is a solve of `start`; the player turns to it whenever no single is open.
    pub(crate) fn of(start: &Grid, solution: &Solution, steps: &[Step]) -> Self {
        let turns = play::average_game(start, solution, steps, SIGHT);
        let total: Work = turns.iter().sum();
        let mut moves: Vec<f64> = turns.iter().map(|turn| turn.open_moves).collect();
        moves.sort_by(f64::total_cmp);
        Self {
            seconds: turns.iter().map(|turn| PACE.seconds(turn)).collect(),
            pattern_share: PACE.pattern * total.patterns / PACE.seconds(&total).max(1.0),
            usual_moves: moves.get(moves.len() / 2).map_or(0, |moves| moves.round() as usize),
        }
    }

    /// To a tenth of a minute.
    pub(crate) fn minutes(&self) -> f64 {
        (self.seconds.iter().fold(0.0, |total, seconds| total + seconds) / 6.0).round() / 10.0
    }

    /// The number of digits placed before the one that takes longest.
    pub(crate) fn slowest(&self) -> usize {
        let digits = (0..self.seconds.len()).rev();
        digits.max_by(|&one, &other| self.seconds[one].total_cmp(&self.seconds[other])).unwrap_or(0)
    }
}
