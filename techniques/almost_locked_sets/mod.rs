//! Sets of cells that have one digit too many, and are locked as soon as they lose any.

mod aligned_exclusion;
mod death_blossom;
mod linked_sets;
mod sue_de_coq;

use crate::search::{Flow, GO_ON, Sink, View};
use crate::step::Technique;

pub(super) fn find(technique: Technique, view: &View<'_>, sink: &mut Sink) -> Flow {
    match technique {
        Technique::AlsXz => linked_sets::find_xz(view, sink),
        Technique::AlsXyWing => linked_sets::find_xy_wing(view, sink),
        Technique::AlsChain => linked_sets::find_chain(view, sink),
        Technique::DeathBlossom => death_blossom::find(view, sink),
        Technique::SueDeCoq => sue_de_coq::find(view, sink),
        _ => return aligned_exclusion::find(view, sink),
    }
    GO_ON
}
