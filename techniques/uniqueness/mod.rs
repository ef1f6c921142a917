//! Patterns that would give a second solution, and so cannot come about in a proper puzzle.

mod avoidable;
mod escapes;
mod grave;
mod loops;
mod rectangles;

use crate::search::{Flow, GO_ON, Sink, View};
use crate::step::Technique::{self, *};

pub(super) fn find(technique: Technique, view: &View<'_>, sink: &mut Sink) -> Flow {
    match technique {
        AvoidableRectangle1 => avoidable::three_placed(view, sink),
        AvoidableRectangle2 => avoidable::two_placed(view, sink),
        UniqueLoop => loops::find(view, sink),
        Bug1 | Bug2 | Bug3 | Bug4 => grave::find(technique, view, sink),
        _ => rectangles::find(technique, view, sink),
    }
    GO_ON
}
