//! The JSON Schemas of the ratings, which write their JSON by hand.

use crate::{SeRating, Tenths};

whydoku_grid::described_alike! {
    Tenths = f64;
    SeRating = SeRatingJson;
}

/// A rating on the scale of Sudoku Explainer 1.2.1.
#[derive(schemars::JsonSchema)]
#[expect(dead_code, reason = "it only describes `SeRating`")]
struct SeRatingJson {
    /// The hardest step of the solve.
    er: f64,
    /// The hardest step up to the first placed digit.
    ep: f64,
    /// The first step.
    ed: f64,
}
