//! Tight sets: n cells whose candidates lie in only n links, where a link is one digit of one
//! house.
//!
//! A *scheme* counts each candidate in one of its three houses. Whatever digit a cell takes, it
//! uses up the link of that candidate, and no two cells can use the same link. So a tight set uses
//! up all its links, and no cell outside it may have them.
//!
//! To find such sets, a matching gives each cell a link of its own. A cell *leans on* the cells
//! that were given its other links. A set is tight just if its cells have no link to spare and lean
//! only on one another.

mod screen;

pub use screen::promising;

use whydoku_grid::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, House, HouseKind};

/// For each digit, the cells where it is counted in its row and in its column. Elsewhere it is
/// counted in its box.
pub(crate) type Scheme = [[CellSet; 2]; 9];

const LINKS: usize = 27 * 9;

/// A matching of cells to links, which is kept from one scheme to the next.
pub struct Matching<'a> {
    grid: &'a Grid,
    scheme: Scheme,
    /// For each candidate, the number of its link.
    links: [[u8; 9]; 81],
    holders: [Option<Cell>; LINKS],
    /// The digit by which each cell is matched.
    taken: [Option<Digit>; 81],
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

/// The scheme that counts the `home` digits in rows, and the others in columns.
pub fn by_lines(home: DigitSet) -> Scheme {
    let kind = |digit| if home.contains(digit) { HouseKind::Row } else { HouseKind::Column };
    std::array::from_fn(|index| all_in(kind(Digit::from_index(index))))
}

impl<'a> Matching<'a> {
    pub fn new(grid: &'a Grid) -> Self {
        // No real scheme counts a candidate in both lines, so the first one changes every digit.
        let scheme = [[CellSet::ALL; 2]; 9];
        Self { grid, scheme, links: [[0; 9]; 81], holders: [None; LINKS], taken: [None; 81] }
    }

    /// Visits the smallest tight set round each cell, unless that is the whole grid.
    pub fn each_tight_set(&mut self, scheme: &Scheme, mut visit: impl FnMut(CellSet)) {
        if !self.switch_to(scheme) {
            return;
        }
        let (mut leans_on, mut loose) = ([CellSet::EMPTY; 81], CellSet::EMPTY);
        let empty = self.grid.empty_cells();
        for cell in empty {
            for digit in self.grid.candidates(cell) {
                match self.holders[self.link(cell, digit)] {
                    Some(holder) => leans_on[cell.index()].insert(holder),
                    None => loose.insert(cell),
                }
            }
        }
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

    fn link(&self, cell: Cell, digit: Digit) -> usize {
        self.links[cell.index()][digit.index()].into()
    }

    /// Whether every cell could be given a link, as it can in any position with a solution.
    fn switch_to(&mut self, scheme: &Scheme) -> bool {
        for digit in DigitSet::ALL.filter(|it| self.scheme[it.index()] != scheme[it.index()]) {
            for cell in self.grid.places(digit) {
                if self.taken[cell.index()] == Some(digit) {
                    self.holders[self.link(cell, digit)] = None;
                    self.taken[cell.index()] = None;
                }
                let house = house_in(scheme, Candidate::new(cell, digit));
                self.links[cell.index()][digit.index()] = (house.index() * 9 + digit.index()) as u8;
            }
        }
        self.scheme = *scheme;
        let mut cells = self.grid.empty_cells().iter();
        cells.all(|cell| {
            self.taken[cell.index()].is_some() || self.give_link(cell, &mut CellSet::of(cell))
        })
    }

    /// Gives `cell` a free link, or one whose holder can move to another.
    fn give_link(&mut self, cell: Cell, asked: &mut CellSet) -> bool {
        let digits = self.grid.candidates(cell);
        let free = digits.iter().find(|&digit| self.holders[self.link(cell, digit)].is_none());
        let Some(digit) = free.or_else(|| {
            digits.iter().find(|&digit| {
                let holder = self.holders[self.link(cell, digit)].filter(|&it| !asked.contains(it));
                holder.is_some_and(|holder| {
                    asked.insert(holder);
                    self.give_link(holder, asked)
                })
            })
        }) else {
            return false;
        };
        self.holders[self.link(cell, digit)] = Some(cell);
        self.taken[cell.index()] = Some(digit);
        true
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
