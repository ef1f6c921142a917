//! A digit whose places in some houses are covered by as many others.

mod basic;

use crate::search::{Flow, GO_ON, Sink, View};
use crate::step::Technique;

pub(super) fn find(technique: Technique, view: &View<'_>, sink: &mut Sink) -> Flow {
    match technique {
        Technique::XWing => basic::find(2, view, sink),
        Technique::Swordfish => basic::find(3, view, sink),
        Technique::Jellyfish => basic::find(4, view, sink),
        _ => GO_ON,
    }
}
