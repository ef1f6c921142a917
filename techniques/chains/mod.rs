//! Chains of alternating strong and weak links. They differ only in the links that they may use.

mod alternating;
mod remote_pair;

use crate::search::paths::{Form, Links, Paths, Query, WeakLinks};
use crate::search::{Flow, GO_ON, Sink, View};
use crate::step::Technique;

pub(super) fn find(technique: Technique, view: &View<'_>, sink: &mut Sink) -> Flow {
    match technique {
        Technique::RemotePair => remote_pair::find(view, sink),
        Technique::XChain => search_simple(Links::default().in_houses(view), 2, view, sink),
        // Two such cells would be a naked pair.
        Technique::XyChain => {
            search_simple(Links::default().in_cells(view, view.cells_with(2)), 3, view, sink);
        }
        Technique::ContinuousLoop => alternating::find_plain(Form::Loop, view, sink),
        Technique::DiscontinuousLoop => alternating::find_plain(Form::BrokenLoop, view, sink),
        Technique::Aic => alternating::find_plain(Form::Open, view, sink),
        Technique::GroupedContinuousLoop => alternating::find_grouped(Form::Loop, view, sink),
        Technique::GroupedDiscontinuousLoop => {
            alternating::find_grouped(Form::BrokenLoop, view, sink)
        }
        _ => alternating::find_grouped(Form::Open, view, sink),
    }
    GO_ON
}

/// Chains with one kind of strong link, that end in the digit with which they begin.
fn search_simple(links: Links, shortest: usize, view: &View<'_>, sink: &mut Sink) {
    let paths = Paths::new(view, links, WeakLinks::InHouses);
    paths.search(&Query::at_least(shortest, Form::Open), view, sink);
}
