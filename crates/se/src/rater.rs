//! The scale's order of techniques, and the solve that follows it.

use whydoku_grid::Grid;
use whydoku_techniques::search::{LastMiss, View};
use whydoku_techniques::step::Technique;

use super::allowed::Allowed;
use super::chain::ChainSearch;
use super::found::Found;
use super::row::ChainRow;
use super::{aligned, basic, bug, loops};

#[derive(Clone, Copy)]
enum Row {
    Single(Technique),
    /// The catalogue's pattern, where it leaves a hidden single.
    Direct(Technique),
    /// The catalogue's pattern.
    Plain(Technique),
    Loops,
    Bug(Technique),
    Aligned(usize),
    Chains(ChainRow),
}

impl Row {
    /// The techniques of the catalogue as which the row's steps are told.
    fn techniques(&self) -> &[Technique] {
        match self {
            Self::Single(one) | Self::Direct(one) | Self::Plain(one) | Self::Bug(one) => {
                std::slice::from_ref(one)
            }
            Self::Loops => &loops::TECHNIQUES,
            Self::Aligned(_) => &[Technique::AlignedExclusion],
            Self::Chains(row) => row.techniques(),
        }
    }

    fn is_open(&self, allowed: Allowed) -> bool {
        allowed.has_any(self.techniques())
            && (!matches!(self, Self::Direct(_)) || allowed.has(Technique::HiddenSingle))
    }
}

const fn chains(row: ChainRow) -> (u8, Row) {
    (row.base(), Row::Chains(row))
}

/// Each row with its least cost. The first that finds anything supplies the step, even if a later
/// row has a cheaper one.
const ROWS: [(u8, Row); 36] = [
    (10, Row::Single(Technique::FullHouse)),
    (12, Row::Single(Technique::HiddenSingle)),
    (17, Row::Direct(Technique::Pointing)),
    (19, Row::Direct(Technique::Claiming)),
    (20, Row::Direct(Technique::HiddenPair)),
    (23, Row::Single(Technique::NakedSingle)),
    (25, Row::Direct(Technique::HiddenTriple)),
    (26, Row::Plain(Technique::Pointing)),
    (28, Row::Plain(Technique::Claiming)),
    (30, Row::Plain(Technique::NakedPair)),
    (32, Row::Plain(Technique::XWing)),
    (34, Row::Plain(Technique::HiddenPair)),
    (36, Row::Plain(Technique::NakedTriple)),
    (38, Row::Plain(Technique::Swordfish)),
    (40, Row::Plain(Technique::HiddenTriple)),
    (42, Row::Plain(Technique::XyWing)),
    (44, Row::Plain(Technique::XyzWing)),
    (45, Row::Loops),
    (50, Row::Plain(Technique::NakedQuad)),
    (52, Row::Plain(Technique::Jellyfish)),
    (54, Row::Plain(Technique::HiddenQuad)),
    (56, Row::Bug(Technique::Bug1)),
    (57, Row::Bug(Technique::Bug2)),
    (57, Row::Bug(Technique::Bug4)),
    (57, Row::Bug(Technique::Bug3)),
    (62, Row::Aligned(2)),
    chains(ChainRow::Linear),
    (75, Row::Aligned(3)),
    chains(ChainRow::Nishio),
    chains(ChainRow::Multiple),
    chains(ChainRow::Dynamic),
    chains(ChainRow::Plus),
    chains(ChainRow::NestedLinear),
    chains(ChainRow::NestedMultiple),
    chains(ChainRow::NestedDynamic),
    chains(ChainRow::NestedTwice),
];

pub(super) fn least_costs() -> impl Iterator<Item = u8> {
    ROWS.iter().map(|&(cost, _)| cost)
}

/// Whether the scale loses nothing by keeping to `allowed`.
pub fn has_every_row(allowed: Allowed) -> bool {
    ROWS.iter().flat_map(|(_, row)| row.techniques()).all(|&technique| allowed.has(technique))
}

/// Finds the steps of one solve. What it learns in one position, it uses in the next.
pub struct Rater {
    allowed: Allowed,
    /// Rows that cost more are not tried.
    ceiling: u8,
    misses: [LastMiss; ROWS.len()],
    chains: ChainSearch,
}

impl Rater {
    pub fn new(allowed: Allowed, ceiling: u8) -> Self {
        Self {
            allowed,
            ceiling,
            misses: [LastMiss::default(); ROWS.len()],
            chains: ChainSearch::default(),
        }
    }

    /// Gives up the search for chains after that many nodes, instead of the usual number.
    pub fn with_budget(self, nodes: u64) -> Self {
        Self { chains: ChainSearch::with_budget(nodes), ..self }
    }

    pub fn next_step(&mut self, grid: &Grid) -> Option<Found> {
        let (view, allowed, ceiling) = (View::new(grid), self.allowed, self.ceiling);
        let rows = ROWS.iter().zip(&mut self.misses).take_while(|((cost, _), _)| *cost <= ceiling);
        let mut rows = rows.filter(|((_, row), _)| row.is_open(allowed));
        rows.find_map(|(&(cost, row), miss)| match row {
            Row::Single(technique) => basic::single(technique, cost, &view),
            Row::Direct(technique) => {
                miss.retry(grid, |new| basic::direct(technique, cost, &view, new))
            }
            Row::Plain(technique) => {
                miss.retry(grid, |new| basic::plain(technique, cost, &view, new))
            }
            Row::Loops => miss.retry(grid, |new| loops::find(grid, allowed, new)),
            Row::Bug(technique) => bug::find(technique, cost, &view),
            Row::Aligned(size) => {
                miss.retry(grid, |new| aligned::find(size, cost, grid, new.cells))
            }
            Row::Chains(row) => self.chains.best(row, grid, allowed).map(Found::Chain),
        })
    }
}
