//! The Sudoku Explainer scale: a fixed order of techniques, each with a cost.
//!
//! `docs/se-scale.md` gives the order, and says how it is made fast.

mod aligned;
mod allowed;
mod basic;
mod bug;
mod chain;
mod found;
mod loops;
mod name;
mod order;
mod rater;
mod rating;
mod row;
#[cfg(feature = "schema")]
mod schema;

pub use allowed::Allowed;
pub use chain::hint::bonus;
pub use name::{Difficulty, SeName};
pub use rater::{Rater, has_every_row};
pub use rating::{SCALE_VERSION, Score, SeRating, Tenths};
pub use row::{ChainRow, Kind};

use whydoku_grid::Grid;

/// Rates a grid that has exactly one solution.
pub fn rate(grid: &Grid) -> SeRating {
    rate_with_reason(grid).0
}

/// The rating, and the name of the first step that is as hard as ER. A finished grid has none.
pub fn rate_with_reason(grid: &Grid) -> (SeRating, Option<SeName>) {
    let score = score(grid, u8::MAX);
    (score.rating, score.hardest)
}

/// Rates a grid that has exactly one solution, but gives up once ER must exceed `ceiling` tenths.
pub fn rate_up_to(grid: &Grid, ceiling: u8) -> Option<SeRating> {
    Some(score(grid, ceiling).rating).filter(|rating| rating.er <= ceiling)
}

/// Whether some step of the scale costs that many tenths. No known puzzle rates above 11.9.
pub fn can_be(er: u8) -> bool {
    matches!(er, 15 | 45..=54 | 56..=62 | 65..=119) || rater::least_costs().any(|cost| cost == er)
}

/// Follows the solve to its end, or to its first step above `ceiling`.
fn score(grid: &Grid, ceiling: u8) -> Score {
    let mut rater = Rater::new(Allowed::ALL, ceiling);
    let (mut grid, mut score) = (grid.clone(), Score::default());
    while !grid.is_solved() && score.rating.er <= ceiling {
        let Some(found) = rater.next_step(&grid) else {
            score.add(Difficulty::STUCK, true);
            break;
        };
        let effect = found.effect();
        score.add(found.difficulty(), !effect.placements.is_empty());
        effect.apply(&mut grid);
    }
    score
}
