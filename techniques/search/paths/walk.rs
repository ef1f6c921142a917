//! Spells out the chains between two nodes that are known to be connected.

use super::graph::LinkGraph;
use super::matrix::{Matrix, members};
use crate::step::pattern::chain::{Basis, Link};

/// The weight of a plain link. A cell more weighs far less, so the shorter chain always wins.
pub(super) const LINK_WEIGHT: usize = 1 << 10;
/// The weight of each further cell in a group or a set.
pub(super) const CELL_WEIGHT: usize = 1 << 3;

fn weight(link: &Link) -> usize {
    let plain = if matches!(link.basis, Basis::House(_)) { 2 } else { 1 };
    LINK_WEIGHT + CELL_WEIGHT * (link.cells().len() - plain)
}

/// A depth-first search that only ever moves towards its goal, and uses no node twice.
pub(super) struct Walk<'a> {
    pub(super) graph: &'a LinkGraph,
    /// The pairs joined by at most 1, 2, … strong links.
    pub(super) reach: &'a [Matrix],
    pub(super) goal: usize,
    pub(super) length: usize,
    pub(super) bounds: Bounds,
    pub(super) links: Vec<Link>,
    /// How many links have been tried.
    pub(super) tried: usize,
}

/// What ends a walk early. Whoever is shown a chain may tighten these.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    /// Only lighter chains are of interest.
    pub(super) weight: usize,
    /// How many more links may be tried.
    pub(super) tries: usize,
    /// Whether a node may be passed again, through another set.
    pub(super) may_revisit: bool,
}

impl Walk<'_> {
    /// Shows each chain from `from` to `visit`, with its weight.
    pub(super) fn extend(
        &mut self,
        from: usize,
        weight_so_far: usize,
        visit: &mut dyn FnMut(&[Link], usize, &mut Bounds),
    ) {
        let (graph, left) = (self.graph, self.length - self.links.len() - 1);
        for exit @ (to, _) in graph.exits(from) {
            if (left == 0) != (to == self.goal) {
                continue;
            }
            let link = graph.link(from, exit);
            let total = weight_so_far + weight(&link);
            if self.bounds.tries == 0 || total + left * LINK_WEIGHT >= self.bounds.weight {
                continue;
            }
            if !self.is_fresh(&link, left == 0) {
                continue;
            }
            self.bounds.tries -= 1;
            self.tried += 1;
            self.links.push(link);
            if left == 0 {
                visit(&self.links, total, &mut self.bounds);
            } else {
                let near_goal = self.reach[left.min(self.reach.len()) - 1].row(self.goal);
                let onward = graph.weak.row(to).iter().zip(near_goal).map(|(a, b)| a & b);
                let goal = self.goal;
                for next in members(onward).filter(|&next| next != goal) {
                    self.extend(next, total, visit);
                }
            }
            self.links.pop();
        }
    }

    /// Whether `link` may follow the links so far. It may reuse none of their sets and, unless the
    /// bounds allow it, none of their nodes. But the last link may end where the first began.
    fn is_fresh(&self, link: &Link, is_last: bool) -> bool {
        self.links.iter().all(|used| {
            let ends = [used.from, used.to];
            let is_new = !ends.contains(&link.from) && (is_last || !ends.contains(&link.to));
            let may_recur = self.bounds.may_revisit && used.basis != link.basis;
            (link.set().is_none() || used.set() != link.set()) && (is_new || may_recur)
        })
    }
}
