//! Nodes, the strong links that a technique allows between them, and the weak links.

use rustc_hash::FxHashMap;

use super::matrix::Matrix;
use crate::grid::{CellSet, Grid};
use crate::step::pattern::chain::{Ground, Link, Node};

/// Collects strong links, simplest first.
#[derive(Default)]
pub(crate) struct Links {
    nodes: Vec<Node>,
    numbers: FxHashMap<Node, usize>,
    grounds: Vec<Ground>,
    /// Two nodes and a ground, by number.
    edges: Vec<[u32; 3]>,
}

impl Links {
    /// Links each of `nodes`, nine at most, to each other one.
    pub(crate) fn add(&mut self, ground: Ground, nodes: impl IntoIterator<Item = Node>) {
        let mut added = [0; 9];
        for (count, node) in nodes.into_iter().enumerate() {
            added[count] = *self.numbers.entry(node).or_insert_with(|| {
                self.nodes.push(node);
                self.nodes.len() - 1
            }) as u32;
            let edge = |&earlier: &u32| [earlier, added[count], self.grounds.len() as u32];
            self.edges.extend(added[..count].iter().map(edge));
        }
        self.grounds.push(ground);
    }

    pub(super) fn has_sets(&self) -> bool {
        self.grounds.iter().any(|ground| matches!(ground, Ground::Set(_)))
    }
}

/// Which weak links a chain may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum WeakLinks {
    /// Only those of one digit in a house. The ends of a chain have the same digit too.
    InHouses,
    /// Also those of two digits in a cell.
    Anywhere,
}

pub(super) struct Graph {
    pub(super) nodes: Vec<Node>,
    grounds: Vec<Ground>,
    edges: Vec<[u32; 3]>,
    /// For each node, the far end and the ground of each of its links. Few searches need this.
    exits: std::cell::OnceCell<Vec<Vec<[u32; 2]>>>,
    pub(super) strong: Matrix,
    pub(super) weak: Matrix,
    /// The pairs that exclude some open candidate together, and so make useful ends.
    pub(super) useful: Matrix,
}

impl Graph {
    pub(super) fn new(grid: &Grid, links: Links, weak_links: WeakLinks) -> Self {
        let Links { nodes, grounds, edges, .. } = links;
        let [mut strong, weak, useful] = std::array::from_fn(|_| Matrix::new(nodes.len()));
        edges.iter().for_each(|&[one, other, _]| strong.join(one as usize, other as usize));
        let mut graph =
            Self { nodes, grounds, edges, exits: Default::default(), strong, weak, useful };
        let seen = |node: &Node| node.cells.common_peers() & grid.places(node.digit);
        let seen: Vec<CellSet> = graph.nodes.iter().map(seen).collect();
        graph.relate_in_houses(&seen);
        if weak_links == WeakLinks::Anywhere {
            graph.relate_in_cells(grid, &seen);
        }
        graph
    }

    fn relate_in_houses(&mut self, seen: &[CellSet]) {
        let mut by_digit: [Vec<(usize, CellSet, CellSet)>; 9] = Default::default();
        for (one, (node, &sees)) in self.nodes.iter().zip(seen).enumerate() {
            let alike = &mut by_digit[node.digit.index()];
            alike.push((one, node.cells, sees));
            for &(other, cells, also_sees) in &*alike {
                if cells.is_subset(sees) {
                    self.weak.join(one, other);
                }
                if sees.intersects(also_sees) {
                    self.useful.join(one, other);
                }
            }
        }
    }

    /// Relates each single candidate to the nodes of the other digits of its cell.
    fn relate_in_cells(&mut self, grid: &Grid, seen: &[CellSet]) {
        let singles = self.nodes.iter().enumerate();
        let mut by_cell: [Vec<usize>; 81] = std::array::from_fn(|_| Vec::new());
        for (one, cell) in singles.filter_map(|(one, node)| Some((one, node.cells.single()?))) {
            for &other in &by_cell[cell.index()] {
                self.weak.join(one, other);
                if grid.candidates(cell).len() > 2 {
                    self.useful.join(one, other);
                }
            }
            if grid.candidates(cell).len() > 1 {
                self.useful.join(one, one);
            }
            by_cell[cell.index()].push(one);
        }
        for (one, sees) in seen.iter().enumerate() {
            for &other in sees.iter().flat_map(|cell| &by_cell[cell.index()]) {
                if self.nodes[other].digit != self.nodes[one].digit {
                    self.useful.join(one, other);
                }
            }
        }
    }

    /// The strong links from a node, simplest first, each with the number of its far end.
    pub(super) fn links_from(&self, from: usize) -> impl Iterator<Item = (usize, Link)> {
        let exits = self.exits.get_or_init(|| {
            let mut exits = vec![Vec::new(); self.nodes.len()];
            for &[one, other, ground] in &self.edges {
                exits[one as usize].push([other, ground]);
                exits[other as usize].push([one, ground]);
            }
            exits
        });
        exits[from].iter().map(move |&[to, ground]| {
            let (to, ground) = (to as usize, self.grounds[ground as usize]);
            (to, Link { from: self.nodes[from], to: self.nodes[to], ground })
        })
    }
}
