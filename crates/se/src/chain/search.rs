//! The search of one position for the chains of one row.

use super::branching::Branching;
use super::context::Context;
use super::graph::CandidateGraph;
use super::linear;
use super::reach::{Links, Pass, Reach};
use super::selection::Selection;
use crate::row::ChainRow;

/// Offers every chain of `row`, and returns the explorations that it made.
///
/// `reach` is that of pass XY. The rows that need it work it out, and leave it for one another.
pub(super) fn offer_chains<'a>(
    row: ChainRow,
    graph: &'a CandidateGraph,
    reach: &mut Option<Reach>,
    context: &mut Context,
    selection: &mut Selection,
) -> Branching<'a> {
    let mut branching = Branching::new(graph, row);
    // Setting up a position costs about as much as deriving a few nodes for each candidate.
    context.spend(8 * graph.len());
    match row {
        ChainRow::Linear => {
            let links = Links::new(graph, Pass::XY);
            linear::find(&links, reach.insert(Reach::new(&links)), selection);
        }
        ChainRow::Nishio => branching.find_nishio(context, selection),
        ChainRow::Multiple => {
            let reach = reach.get_or_insert_with(|| Reach::new(&Links::new(graph, Pass::XY)));
            branching.find_multiple(reach, context, selection);
        }
        _ => branching.find_dynamic(context, selection),
    }
    branching
}
