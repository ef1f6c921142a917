//! ALS-XZ, ALS-XY-Wing and ALS chains: two sets, three or more, each linked to the next.

use crate::search::paths::{Form, Links, Paths, Query, WeakLinks};
use crate::search::{Derived, Goal, Sink, View};

struct LinkedSets(Paths);

impl Derived for LinkedSets {
    fn derive(view: &View<'_>) -> Self {
        let links = Links::default().in_cells(view, view.cells_with(2)).in_sets(view);
        Self(Paths::new(view, links, WeakLinks::InHouses))
    }
}

pub(super) fn find_xz(view: &View<'_>, sink: &mut Sink) {
    search(&Query::exactly(2, Form::Open), view, sink);
    // Two sets that are doubly linked form a loop.
    search(&Query::exactly(2, Form::Loop), view, sink);
}

pub(super) fn find_xy_wing(view: &View<'_>, sink: &mut Sink) {
    search(&Query::exactly(3, Form::Open), view, sink);
}

pub(super) fn find_chain(view: &View<'_>, sink: &mut Sink) {
    // A chain that doubles back holds a shorter one, which the usual order would find first.
    let may_revisit = sink.is_asked_by_name() && sink.goal() == Goal::All;
    search(&Query { may_revisit, ..Query::at_least(4, Form::Open) }, view, sink);
}

fn search(query: &Query, view: &View<'_>, sink: &mut Sink) {
    view.cached::<LinkedSets>().0.search(query, view, sink);
}
