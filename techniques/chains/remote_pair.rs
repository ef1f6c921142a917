//! Remote pair: a chain of cells that all have the same two candidates.

use crate::grid::Grid;
use crate::search::Sink;
use crate::search::paths::{Form, Links, Paths, Query, WeakLinks};

/// The ends hold different digits only if the number of cells is even, and two are a naked pair.
const FEWEST_CELLS: usize = 4;

pub(super) fn find(grid: &Grid, sink: &mut Sink) {
    let mut bivalue = grid.cells_with(2);
    while let Some(cell) = bivalue.first() {
        let alike =
            grid.candidates(cell).iter().fold(bivalue, |alike, digit| alike & grid.places(digit));
        bivalue -= alike;
        if alike.len() >= FEWEST_CELLS {
            let paths =
                Paths::new(grid, Links::default().in_cells(grid, alike), WeakLinks::InHouses);
            paths.search(&Query::at_least(FEWEST_CELLS, Form::Mirrored), grid, sink);
        }
    }
}
