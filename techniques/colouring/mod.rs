//! Candidates in two colours, of which one is all true and the other all false.

mod one_cluster;
mod two_clusters;

use crate::search::digit_facts::Misfits;
use crate::search::{Flow, GO_ON, Sink, View, clusters};
use crate::step::Technique;

pub(super) fn find(technique: Technique, view: &View<'_>, sink: &mut Sink) -> Flow {
    if technique == Technique::Medusa {
        one_cluster::medusa(&clusters::across_digits(view), view, sink);
        return GO_ON;
    }
    for digit in view.cached::<Misfits>().0.digits() {
        let clusters = clusters::of_digit(view, digit);
        match technique {
            Technique::SimpleColors => one_cluster::simple_colors(&clusters, sink),
            _ => two_clusters::multi_colors(&clusters, sink),
        }
    }
    GO_ON
}
