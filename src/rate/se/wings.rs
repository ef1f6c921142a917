//! XY-Wing and XYZ-Wing.

use super::found::{Basis, Found};
use super::order::peers_among;
use crate::grid::{Cell, CellSet, Grid};
use crate::step::{Effect, Technique};

pub(super) struct Wing {
    pub(super) pivot: Cell,
    pub(super) wings: [Cell; 2],
}

pub(super) fn find(technique: Technique, cost: u8, grid: &Grid) -> Option<Found> {
    let pairs = grid.cells_with(2);
    let pivots = if technique == Technique::XyWing { pairs } else { grid.cells_with(3) };
    for pivot in pivots {
        for one in peers_among(pivot, pairs) {
            for other in peers_among(pivot, pairs) {
                let [p, x, y] = [pivot, one, other].map(|cell| grid.candidates(cell));
                let Some(digit) = (x & y).single() else { continue };
                if (x | y) != p.with(digit) || (p.len() == 2 && p.contains(digit)) {
                    continue;
                }
                let holders = CellSet::from_iter([pivot, one, other]) & grid.places(digit);
                let targets = holders.common_peers() & grid.places(digit);
                if !targets.is_empty() {
                    let basis = Basis::Wing(Wing { pivot, wings: [one, other] });
                    return Some(Found {
                        cost,
                        effect: Effect::remove_digit(digit, targets),
                        basis,
                    });
                }
            }
        }
    }
    None
}
