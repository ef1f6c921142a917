//! How hard the puzzle of a game is.

use serde::Serialize;

use super::{BoardQuestion, NamedGrade};
use crate::api::{Context, Result};
use crate::catalogue::{Grade, Technique};
use crate::diagnose::Situation;
use crate::render::html;

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct RatingJson {
    /// Null if the puzzle is not proper.
    grade: Option<NamedGrade>,
    /// Markup.
    text: String,
    techniques: Vec<UsedTechnique>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct UsedTechnique {
    id: Technique,
    name: String,
    /// How many steps use it.
    count: usize,
}

pub(super) fn rate(
    BoardQuestion { board }: BoardQuestion,
    &Context { voice, ref solver }: &Context,
) -> Result<RatingJson> {
    let situation = Situation::of(&board.puzzle());
    let Some(rating) = solver.rate_situation(&situation) else {
        let text = html::paragraphs(&situation.complaint(voice).unwrap_or_default());
        return Ok(RatingJson { grade: None, text, techniques: Vec::new() });
    };
    let used =
        |&(id, count): &(Technique, usize)| UsedTechnique { id, name: id.name(voice), count };
    Ok(RatingJson {
        grade: Some(NamedGrade::new(rating.grade(), voice)),
        text: html::paragraphs(&rating.explain(voice)),
        techniques: rating.techniques().iter().map(used).collect(),
    })
}

pub(super) fn grade(
    BoardQuestion { board }: BoardQuestion,
    context: &Context,
) -> Result<Option<Grade>> {
    let rating = context.solver.rate_situation(&Situation::of(&board.puzzle()));
    Ok(rating.map(|rating| rating.grade()))
}
