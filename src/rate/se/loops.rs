//! Unique rectangles and loops, as the scale defines and orders them.

use super::found::{Basis, Found};
use super::order::{cell_choices, choices, shared_houses};
use crate::grid::{CandidateSet, Cell, CellSet, Digit, DigitSet, Grid, House, HouseKind, HouseSet};
use crate::step::Effect;

/// Cells that could swap two digits if they held nothing else.
pub(super) struct UniqueLoop {
    pub(super) cells: Vec<Cell>,
    pub(super) digits: DigitSet,
    pub(super) way_out: WayOut,
}

/// How the candidates that avoid a deadly pattern lead to a removal.
#[derive(Clone, Copy)]
pub(super) enum WayOut {
    /// They are all in one cell.
    OneCell,
    /// They are all of one digit.
    OneDigit,
    /// They count as one cell of a subset with `others`.
    Subset { house: House, others: CellSet, digits: DigitSet, hidden: bool },
    /// They are in two cells, one of which must hold `digit` for `house`.
    Locked { house: House, digit: Digit },
}

impl WayOut {
    /// The usual number of the type.
    pub(super) fn number(self) -> u8 {
        match self {
            Self::OneCell => 1,
            Self::OneDigit => 2,
            Self::Subset { .. } => 3,
            Self::Locked { .. } => 4,
        }
    }
}

pub(super) fn find(grid: &Grid) -> Option<Found> {
    let mut search = Search {
        grid,
        digits: DigitSet::EMPTY,
        holders: CellSet::EMPTY,
        path: Vec::new(),
        best: None,
    };
    for start in grid.cells_with(2) {
        search.digits = grid.candidates(start);
        search.holders =
            search.digits.iter().fold(CellSet::ALL, |cells, digit| cells & grid.places(digit));
        search.extend(start, Progress::default());
    }
    search.best.map(|(_, found)| found)
}

#[derive(Clone, Copy, Default)]
struct Progress {
    came_by: Option<HouseKind>,
    roofs: usize,
    /// The extra digits of the path, and of the cells tried before those of the path.
    extras_seen: DigitSet,
    cells: CellSet,
    /// The houses of the cells at even places, and at odd ones.
    houses: [HouseSet; 2],
}

struct Search<'a> {
    grid: &'a Grid,
    digits: DigitSet,
    /// The cells that have both digits.
    holders: CellSet,
    path: Vec<Cell>,
    best: Option<((u8, bool, u8), Found)>,
}

impl Search<'_> {
    fn extend(&mut self, cell: Cell, mut progress: Progress) {
        let same_parity = &mut progress.houses[self.path.len() % 2];
        if same_parity.intersects(cell.house_set()) {
            return;
        }
        *same_parity |= cell.house_set();
        progress.cells.insert(cell);
        self.path.push(cell);
        if self.path.len() >= 4 && progress.houses[0] == progress.houses[1] {
            self.use_loop(progress.cells);
        } else {
            for house in
                cell.houses().into_iter().filter(|house| Some(house.kind()) != progress.came_by)
            {
                for next in (house.cells() & self.holders) - progress.cells {
                    let extras = self.grid.candidates(next) - self.digits;
                    progress.extras_seen |= extras;
                    let roofs = progress.roofs + usize::from(!extras.is_empty());
                    if extras.is_empty() || roofs <= 2 || progress.extras_seen.len() == 1 {
                        self.extend(
                            next,
                            Progress { came_by: Some(house.kind()), roofs, ..progress },
                        );
                    }
                }
            }
        }
        self.path.pop();
    }

    fn use_loop(&mut self, cells: CellSet) {
        let (grid, digits) = (self.grid, self.digits);
        let roofs = cells.filter(|cell| grid.candidates(cell) != digits);
        let extras = grid.candidates_in(roofs) - digits;
        if roofs.len() == 1 {
            return self.offer(WayOut::OneCell, 0, CandidateSet::product(roofs, digits));
        }
        if extras.len() == 1 {
            self.offer(WayOut::OneDigit, 0, CandidateSet::product(roofs.common_peers(), extras));
        }
        if roofs.len() != 2 {
            return;
        }
        for size in (extras.len()..=4).filter(|_| extras.len() >= 2) {
            for house in shared_houses(roofs) {
                self.try_naked_set(house, roofs, extras, size);
                self.try_hidden_set(house, roofs, extras, size);
            }
        }
        let locked = digits.iter().find_map(|digit| {
            let house =
                shared_houses(roofs).find(|&house| grid.places_in(house, digit) == roofs)?;
            Some((house, digit))
        });
        if let Some((house, digit)) = locked {
            let removals = CandidateSet::product(roofs, digits.without(digit));
            self.offer(WayOut::Locked { house, digit }, 0, removals);
        }
    }

    fn try_naked_set(&mut self, house: House, roofs: CellSet, extras: DigitSet, size: usize) {
        let grid = self.grid;
        let empty = house.cells() & grid.empty_cells();
        let in_both = roofs.iter().fold(extras, |common, roof| common & grid.candidates(roof));
        for others in cell_choices(empty - roofs, size - 1).filter(|_| empty.len() >= 2 * size) {
            let digits = grid.candidates_in(others) | in_both;
            if digits.len() == size && extras.is_subset(digits) {
                let way_out = WayOut::Subset { house, others, digits, hidden: false };
                self.offer(
                    way_out,
                    size - 1,
                    CandidateSet::product(empty - roofs - others, digits),
                );
            }
        }
    }

    fn try_hidden_set(&mut self, house: House, roofs: CellSet, extras: DigitSet, size: usize) {
        let grid = self.grid;
        let empty = house.cells() & grid.empty_cells();
        let free = grid.candidates_in(empty) - extras - self.digits;
        for chosen in choices(free.bits().into(), size - 2).filter(|_| empty.len() > 2 * size) {
            let digits = self.digits | DigitSet::from_bits(chosen as u16);
            let others = (empty - roofs).filter(|cell| grid.candidates(cell).intersects(digits));
            if others.len() == size - 1 {
                let way_out = WayOut::Subset { house, others, digits, hidden: true };
                self.offer(way_out, size - 2, CandidateSet::product(others, !digits));
            }
        }
    }

    fn offer(&mut self, way_out: WayOut, surcharge: usize, removals: CandidateSet) {
        let base = match self.path.len() {
            4 => 45,
            6 => 46,
            8 => 47,
            _ => 50,
        };
        let cost = base + surcharge as u8;
        // The original's rounding lets six cells win these ties.
        let favoured = self.path.len() == 6 && matches!(cost, 47 | 49);
        let rank = (cost, !favoured, way_out.number());
        let effect = Effect::remove(removals & *self.grid.all_candidates());
        if !effect.is_empty() && self.best.as_ref().is_none_or(|(best, _)| rank < *best) {
            let unique_loop = UniqueLoop { cells: self.path.clone(), digits: self.digits, way_out };
            self.best = Some((rank, Found { cost, effect, basis: Basis::Loop(unique_loop) }));
        }
    }
}
