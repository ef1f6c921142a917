//! What is left when patterns give out. Backtracking needs the solution, so the pipeline does it.

mod template;

use crate::search::{Flow, GO_ON, Sink, View};
use crate::step::Technique;

pub(super) fn find(technique: Technique, view: &View<'_>, sink: &mut Sink) -> Flow {
    if technique == Technique::Template { template::find(view, sink) } else { GO_ON }
}
