use crate::search::{Flow, GO_ON, Sink, View};
use crate::step::Technique;

pub(super) fn find(_: Technique, _: &View<'_>, _: &mut Sink) -> Flow {
    GO_ON
}
