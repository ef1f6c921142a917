//! Sets of cells that have only as many links as cells.
//!
//! Once each candidate is assigned to one of its houses, every cell must take a link, that is a
//! digit of a house, of its own. A matching gives each cell one. A cell *leans on* the cells that
//! were given its other links, and a set of cells that lean only on one another is tight.
//!
//! Which sets are tight does not depend on the matching. So any way to fill the grid will serve,
//! and it serves for every scheme.

mod screen;

use crate::brute;
use crate::grid::{Candidate, Cell, CellSet, Digit, Grid, House, HouseKind, Solution};

/// For each digit, the cells where it is counted in its row and in its column. Elsewhere it is
/// counted in its box.
pub(crate) type Scheme = [[CellSet; 2]; 9];

/// A matching of cells to links.
pub(crate) struct Matching<'a> {
    grid: &'a Grid,
    /// For each house and digit, the cell that the filling gives it to.
    holders: [[Cell; 9]; 27],
}

pub(crate) fn house_in(scheme: &Scheme, Candidate { cell, digit }: Candidate) -> House {
    match scheme[digit.index()].map(|cells| cells.contains(cell)) {
        [true, _] => cell.row(),
        [_, true] => cell.column(),
        _ => cell.block(),
    }
}

/// One digit's part of a scheme that counts it in houses of one kind.
pub(crate) fn all_in(kind: HouseKind) -> [CellSet; 2] {
    [HouseKind::Row, HouseKind::Column]
        .map(|line| if line == kind { CellSet::ALL } else { CellSet::EMPTY })
}

impl<'a> Matching<'a> {
    /// There is none if the grid cannot be filled.
    pub(crate) fn new(grid: &'a Grid) -> Option<Self> {
        let filling: Solution = brute::solve(grid)?;
        let mut holders = [[Cell::at(0, 0); 9]; 27];
        for cell in Cell::all() {
            for house in cell.houses() {
                holders[house.index()][filling.digit(cell).index()] = cell;
            }
        }
        Some(Self { grid, holders })
    }

    fn holder(&self, house: House, digit: Digit) -> Cell {
        self.holders[house.index()][digit.index()]
    }

    /// Visits the smallest tight set round each cell, unless that is the whole grid.
    pub(crate) fn each_tight_set(&self, scheme: &Scheme, mut visit: impl FnMut(CellSet)) {
        let (mut leans_on, mut loose) = ([CellSet::EMPTY; 81], CellSet::EMPTY);
        for candidate @ Candidate { cell, digit } in self.grid.all_candidates().iter() {
            let house = house_in(scheme, candidate);
            let holder = self.holder(house, digit);
            // A link is free if the cell that fills it is counted in another of its houses.
            if house_in(scheme, Candidate::new(holder, digit)) == house {
                leans_on[cell.index()].insert(holder);
            } else {
                loose.insert(cell);
            }
        }
        let empty = self.grid.empty_cells();
        let mut untried = empty;
        while let Some(first) = untried.first() {
            let set = closure(first, |cell| leans_on[cell.index()]);
            // The cells that lead back to the first have the same closure.
            let mut alike = CellSet::of(first);
            loop {
                let before = alike;
                for cell in set - alike {
                    if leans_on[cell.index()].intersects(alike) {
                        alike.insert(cell);
                    }
                }
                if alike == before {
                    break;
                }
            }
            untried -= alike;
            if set != empty && !set.intersects(loose) {
                visit(set);
            }
        }
    }
}

fn closure(start: Cell, next: impl Fn(Cell) -> CellSet) -> CellSet {
    let (mut reached, mut newest) = (CellSet::of(start), CellSet::of(start));
    while !newest.is_empty() {
        newest = newest.iter().map(&next).collect::<CellSet>() - reached;
        reached |= newest;
    }
    reached
}
