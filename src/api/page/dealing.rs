//! New puzzles, to play and to print.

use std::num::NonZeroU64;

use serde::Deserialize;

use super::PagePosition;
use crate::api::generate::GenerateOptions;
use crate::api::{CallError, Context, Result};
use crate::catalogue::Grade;
use crate::generate::{Generator, Symmetry};
use crate::render::html;

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct DealQuestion {
    grade: Grade,
    seed: u64,
}

pub(super) fn deal(
    DealQuestion { grade, seed }: DealQuestion,
    context: &Context,
) -> Result<PagePosition> {
    let generator = Generator::new().grade(grade).symmetry(Symmetry::Rotate180);
    let puzzle = generator
        .generate(seed, 0)
        .map_err(|error| CallError::request(error.explain(context.voice)))?;
    Ok(PagePosition::of(&puzzle.into()))
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct PrintQuestion {
    grades: Vec<Grade>,
    count: NonZeroU64,
    seed: u64,
}

/// The markup of a sheet of new puzzles.
pub(super) fn print(
    PrintQuestion { grades, count, seed }: PrintQuestion,
    &Context { voice, ref solver }: &Context,
) -> Result<String> {
    let (grade, count, symmetry) = (grades.into(), Some(count), Some(Symmetry::Rotate180));
    let options = GenerateOptions { seed, count, grade, symmetry, ..Default::default() };
    let puzzles = options.make(solver).map_err(|error| CallError::request(error.explain(voice)))?;
    Ok(html::sheet_content(&puzzles, voice))
}
