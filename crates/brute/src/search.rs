//! Depth-first search, with a puzzle in each lane and the lanes moving in step.
//!
//! A lane's search does not depend on the other lanes or on their number, so every processor
//! finds the same solutions in the same order.

use super::Tally;
use super::guess::{Survey, choose};
use super::lanes::Lanes;
use super::node::{SearchNode, Start, lowest};
use super::refute::Refuter;
use super::vector::{LaneSet, Vector};

/// Dead ends in a row after which a search is taken to be lost in a part with no solution. The
/// hardest proper puzzles seldom meet a quarter of this.
const PATIENCE: u64 = 2000;

/// The search of one puzzle.
#[derive(Default)]
struct Tree {
    /// The index of the puzzle and of its tally.
    puzzle: usize,
    /// The other side of each guess, latest last.
    untried: Vec<SearchNode>,
    dead_ends: u64,
    refuter: Option<Box<Refuter>>,
}

impl Tree {
    /// Once patience has run out, drops the latest nodes for as long as they have no solution.
    #[inline(always)]
    fn prune(&mut self) {
        while self.dead_ends > PATIENCE
            && self
                .untried
                .last()
                .is_some_and(|node| self.refuter.get_or_insert_default().refutes(node))
        {
            self.untried.pop();
        }
    }
}

struct Search<'a, V> {
    lanes: Lanes<V>,
    busy: LaneSet,
    /// Room for the sums behind each guess.
    survey: Survey,
    /// Each lane has a tree of its own, but may end by helping with another's.
    trees: Vec<Tree>,
    tree_of: [usize; u32::BITS as usize],
    /// The trees whose first two solutions are known. Order no longer matters in them.
    open_to_help: LaneSet,
    starts: &'a [&'a dyn Start],
    started: usize,
    tallies: Vec<Tally>,
    limit: u64,
}

/// The tally of each start, counting up to `limit` solutions.
#[inline(always)]
pub(super) fn run<V: Vector>(starts: &[&dyn Start], limit: u64) -> Vec<Tally> {
    let working = if limit == 0 { 0 } else { V::LANES.min(starts.len()) };
    let mut search = Search::<V> {
        lanes: Lanes::new(),
        busy: LaneSet(0),
        survey: Survey::EMPTY,
        trees: (0..working).map(|_| Tree::default()).collect(),
        tree_of: std::array::from_fn(|lane| lane),
        open_to_help: LaneSet(0),
        starts,
        started: 0,
        tallies: vec![Tally::default(); starts.len()],
        limit,
    };
    for lane in 0..working {
        search.start_next_puzzle(lane);
    }
    while search.busy.0 != 0 {
        search.step();
    }
    search.tallies
}

impl<V: Vector> Search<'_, V> {
    #[inline(always)]
    fn step(&mut self) {
        let outcome = self.lanes.sweep(self.busy);
        for lane in outcome.stalled {
            self.guess(lane);
        }
        for lane in outcome.solved {
            self.record(lane);
        }
        for lane in LaneSet(outcome.failed.0 | outcome.solved.0) {
            self.trees[self.tree_of[lane]].dead_ends += 1;
            if !self.backtrack(lane) {
                self.start_next_puzzle(lane);
            }
        }
        if self.started == self.starts.len() {
            for tree in self.open_to_help {
                self.help(tree);
            }
        }
    }

    #[inline(always)]
    fn start_next_puzzle(&mut self, lane: usize) {
        let Some(start) = self.starts.get(self.started) else {
            self.busy.0 &= !(1 << lane);
            return;
        };
        let tree = &mut self.trees[lane];
        (tree.puzzle, tree.dead_ends, tree.refuter) = (self.started, 0, None);
        self.lanes.load(lane, &start.node());
        self.started += 1;
        self.busy.0 |= 1 << lane;
        self.open_to_help.0 &= !(1 << lane);
    }

    /// Tries the lowest digit of a well-chosen cell, and keeps the others for later.
    #[inline(always)]
    fn guess(&mut self, lane: usize) {
        let tree = &mut self.trees[self.tree_of[lane]];
        let node = self.lanes.node(lane);
        // If every cell is filled, the next sweep finds the node solved or broken.
        let Some(cell) = choose::<V>(&node, &mut self.survey) else { return };
        let digit = lowest(node[cell]);
        self.lanes.set(lane, cell, digit);
        tree.untried.push_mut(node)[cell] ^= digit;
        self.tallies[tree.puzzle].guesses += 1;
    }

    #[inline(always)]
    fn record(&mut self, lane: usize) {
        let tree = &mut self.trees[self.tree_of[lane]];
        let tally = &mut self.tallies[tree.puzzle];
        tree.dead_ends = 0;
        match tally.first.get_mut(tally.count.min(2) as usize) {
            Some(slot) => *slot = Some(self.lanes.solution(lane)),
            None => self.open_to_help.0 |= 1 << self.tree_of[lane],
        }
        tally.count = self.limit.min(tally.count + 1);
    }

    /// Moves the lane to the latest untried node of its tree, if there is need and there is one.
    #[inline(always)]
    fn backtrack(&mut self, lane: usize) -> bool {
        let tree = &mut self.trees[self.tree_of[lane]];
        if self.tallies[tree.puzzle].count == self.limit {
            tree.untried.clear();
        }
        tree.prune();
        let Some(node) = tree.untried.last() else { return false };
        self.lanes.load(lane, node);
        tree.untried.pop();
        true
    }

    /// Puts idle lanes to work on a long count.
    #[inline(always)]
    fn help(&mut self, tree: usize) {
        for lane in LaneSet(!self.busy.0 & V::ALL_LANES) {
            self.tree_of[lane] = tree;
            if !self.backtrack(lane) {
                break;
            }
            self.busy.0 |= 1 << lane;
        }
    }
}
