//! The scale's order of techniques, and the solve that follows it.

use super::aligned::AlignedSearch;
use super::chain::{ChainRow, ChainSearch};
use super::found::Found;
use super::{basic, bug, loops, wings};
use crate::grid::Grid;
use crate::search::View;
use crate::step::Technique;

#[derive(Clone, Copy)]
enum Row {
    Single(Technique),
    /// The catalogue's pattern, where it leaves a hidden single.
    Direct(Technique),
    /// The catalogue's pattern.
    Plain(Technique),
    Wing(Technique),
    Loops,
    Bug,
    Aligned(usize),
    Chains(ChainRow),
}

const fn chains(row: ChainRow) -> (u8, Row) {
    (row.base(), Row::Chains(row))
}

/// Each row with its least cost. The first that finds anything supplies the step, even if a later
/// row has a cheaper one.
const ROWS: [(u8, Row); 33] = [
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
    (42, Row::Wing(Technique::XyWing)),
    (44, Row::Wing(Technique::XyzWing)),
    (45, Row::Loops),
    (50, Row::Plain(Technique::NakedQuad)),
    (52, Row::Plain(Technique::Jellyfish)),
    (54, Row::Plain(Technique::HiddenQuad)),
    (56, Row::Bug),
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

pub(super) struct Solver {
    grid: Grid,
    /// Rows that cost more are not tried.
    ceiling: u8,
    aligned: AlignedSearch,
    chains: ChainSearch,
}

impl Solver {
    pub(super) fn new(grid: &Grid, ceiling: u8) -> Self {
        let (aligned, chains) = Default::default();
        Self { grid: grid.clone(), ceiling, aligned, chains }
    }

    pub(super) fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Makes the next step, if there is one.
    pub(super) fn advance(&mut self) -> Option<Found> {
        let view = View::new(&self.grid);
        let mut rows = ROWS.iter().take_while(|&&(cost, _)| cost <= self.ceiling);
        let found = rows.find_map(|&(cost, row)| match row {
            Row::Single(technique) => basic::single(technique, cost, &view),
            Row::Direct(technique) => basic::direct(technique, cost, &view),
            Row::Plain(technique) => basic::plain(technique, cost, &view),
            Row::Wing(technique) => wings::find(technique, cost, &view),
            Row::Loops => loops::find(&view),
            Row::Bug => bug::find(&view),
            Row::Aligned(size) => self.aligned.find(size, cost, &view),
            Row::Chains(row) => self.chains.best(row, &view).map(Found::from),
        })?;
        found.effect.apply(&mut self.grid);
        Some(found)
    }
}
