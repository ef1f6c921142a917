mod aligned_exclusion;

use crate::search::{Flow, GO_ON, Sink, View};
use crate::step::Technique;

pub(super) fn find(technique: Technique, view: &View<'_>, sink: &mut Sink) -> Flow {
    match technique {
        Technique::AlignedExclusion => aligned_exclusion::find(view, sink),
        _ => GO_ON,
    }
}
