//! A few cells, one of which must hold a certain digit.

mod pivoted;
mod w_wing;
mod wxyz_wing;

use crate::search::{Flow, Sink, View};
use crate::step::Technique;

pub(super) fn find(technique: Technique, view: &View<'_>, sink: &mut Sink) -> Flow {
    match technique {
        Technique::XyWing => pivoted::find(2, view, sink),
        Technique::XyzWing => pivoted::find(3, view, sink),
        Technique::WWing => w_wing::find(view, sink),
        _ => wxyz_wing::find(view, sink),
    }
}
