//! Chains and loops that mix the strong links of cells and of houses, with or without groups.

use crate::search::paths::{Form, Links, Paths, Query, WeakLinks};
use crate::search::{Derived, Sink, View};

struct Plain(Paths);
struct Grouped(Paths);
struct WithSets(Paths);

fn plain_links(view: &View<'_>) -> Links {
    Links::default().in_cells(view, view.cells_with(2)).in_houses(view)
}

impl Derived for Plain {
    fn derive(view: &View<'_>) -> Self {
        Self(Paths::new(view, plain_links(view), WeakLinks::Anywhere))
    }
}

impl Derived for Grouped {
    fn derive(view: &View<'_>) -> Self {
        Self(Paths::new(view, plain_links(view).between_groups(view), WeakLinks::Anywhere))
    }
}

impl Derived for WithSets {
    fn derive(view: &View<'_>) -> Self {
        let links = plain_links(view).between_groups(view).in_sets(view).out_of_sets(view);
        Self(Paths::new(view, links, WeakLinks::Anywhere))
    }
}

pub(super) fn find_plain(form: Form, view: &View<'_>, sink: &mut Sink) {
    view.cached::<Plain>().0.search(&Query::at_least(2, form), view, sink);
}

/// Almost locked sets belong to a higher grade, so they join in only on request.
pub(super) fn find_grouped(form: Form, view: &View<'_>, sink: &mut Sink) {
    let query = Query { grouped: true, ..Query::at_least(2, form) };
    view.cached::<Grouped>().0.search(&query, view, sink);
    // Whoever asks for one grouped chain expects groups, not sets, if there is such a chain.
    if sink.is_asked_by_name() && sink.size_limit() == usize::MAX {
        view.cached::<WithSets>().0.search(&query, view, sink);
    }
}
