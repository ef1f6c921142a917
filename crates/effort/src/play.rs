//! The model player's games.

use std::iter::Sum;

use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use whydoku_grid::{CandidateSet, Grid, Solution};

use super::singles::{Sight, Singles};

/// Which move is seen first is chance, so several games are averaged. The seed is fixed.
const GAMES: usize = 32;

/// A step beyond singles, to which the player turns when no single is open.
pub struct PatternStep {
    pub removed: CandidateSet,
    /// How long it takes to find, where an intersection counts 1.
    pub weight: f64,
}

/// What it takes to place a digit, or several.
#[derive(Clone, Copy, Debug, Default)]
pub struct Work {
    pub digits: f64,
    /// The cells looked at before a move is seen.
    pub looks: f64,
    /// Steps beyond singles, each counted by its weight.
    pub patterns: f64,
    pub open_moves: f64,
}

impl Work {
    fn add(&mut self, other: &Self, share: f64) {
        self.digits += other.digits * share;
        self.looks += other.looks * share;
        self.patterns += other.patterns * share;
        self.open_moves += other.open_moves * share;
    }
}

impl<'a> Sum<&'a Self> for Work {
    fn sum<I: Iterator<Item = &'a Self>>(parts: I) -> Self {
        let mut total = Self::default();
        parts.for_each(|part| total.add(part, 1.0));
        total
    }
}

/// The mean work for the first digit, the second, and so on.
pub fn average_game(
    start: &Grid,
    solution: &Solution,
    patterns: &[PatternStep],
    sight: Sight,
) -> Vec<Work> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(0);
    let mut turns = vec![Work::default(); start.empty_cells().len()];
    let mut singles = Singles::new(start, solution, sight);
    for _ in 0..GAMES {
        let mut game = Game { patterns, empty_cells: turns.len(), singles: &mut singles };
        game.singles.restart(start);
        for turn in &mut turns {
            turn.add(&game.place_digit(random.random()), 1.0 / GAMES as f64);
        }
    }
    turns
}

struct Game<'a> {
    /// The steps beyond singles that have not been called on yet.
    patterns: &'a [PatternStep],
    empty_cells: usize,
    singles: &'a mut Singles,
}

impl Game<'_> {
    /// `luck`, from 0 to 1, decides which of the open moves is seen first.
    fn place_digit(&mut self, luck: f64) -> Work {
        let mut patterns = 0.0;
        while self.singles.moves().is_empty() {
            patterns += self.use_pattern();
        }
        let moves = self.singles.moves();
        let visibility: f64 = moves.iter().map(|&(_, visibility)| visibility).sum();
        let looks = self.empty_cells as f64 / visibility;
        let mut left = luck * visibility;
        let seen = moves.iter().find(|(_, visibility)| {
            left -= visibility;
            left < 0.0
        });
        let (seen, open_moves) = (seen.unwrap_or(&moves[0]).0, moves.len() as f64);
        self.singles.place(seen);
        self.empty_cells -= 1;
        Work { digits: 1.0, looks, patterns, open_moves }
    }

    /// Makes the next step of the solve, and returns its weight if it was still of any use.
    fn use_pattern(&mut self) -> f64 {
        let step = self.patterns.split_off_first().expect("singles finish what the steps leave");
        let is_news = self.singles.remove(&step.removed);
        if is_news { step.weight } else { 0.0 }
    }
}
