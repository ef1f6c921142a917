//! Which nodes the chains of each length can join.

use std::ops::RangeInclusive;

use super::graph::LinkGraph;
use super::lists::Lists;
use super::matrix::Matrix;

pub(super) struct Reach {
    /// The pairs joined by at most 1, 2, … strong links.
    pub(super) within: Vec<Matrix>,
    /// Whether the last of these added nothing to the one before.
    is_complete: bool,
    /// Of the pairs that could be the ends of a chain or a loop, those that each length joins
    /// first.
    ends: Vec<Vec<(usize, usize)>>,
    /// Those that none has joined yet.
    unjoined: Matrix,
    /// The graph's strong and weak links as lists, which are quicker to follow.
    strong: Lists,
    weak: Lists,
}

impl Reach {
    pub(super) fn new(graph: &LinkGraph) -> Self {
        let mut unjoined = graph.useful.clone();
        unjoined.absorb(&graph.weak);
        Self {
            within: vec![graph.strong.clone()],
            is_complete: graph.nodes.is_empty(),
            ends: vec![unjoined.take_common(&graph.strong)],
            unjoined,
            strong: graph.strong.to_lists(),
            weak: graph.weak.to_lists(),
        }
    }

    /// Lengthens the chains. False if every connected pair is joined by fewer links than `length`.
    pub(super) fn extend_to(&mut self, length: usize) -> bool {
        while self.within.len() < length && !self.is_complete {
            let known = &self.within[self.within.len() - 1];
            let mut further = known.unions(&self.weak).unions(&self.strong);
            self.is_complete = !further.absorb(known);
            self.ends.push(self.unjoined.take_common(&further));
            self.within.push(further);
        }
        length <= self.within.len()
    }

    /// The ends whose shortest chain has one of these `lengths`.
    pub(super) fn ends(
        &self,
        lengths: RangeInclusive<usize>,
    ) -> impl Iterator<Item = (usize, usize)> {
        self.ends.iter().take(*lengths.end()).skip(lengths.start() - 1).flatten().copied()
    }
}
