//! The layouts of one digit: ways to take one of its open places in every row that still needs
//! it, with no two in a column or a box.

use std::ops::ControlFlow;

use whydoku_grid::CellSet;

/// The rows that have any of `places`, as cells.
fn rows_of(places: CellSet) -> CellSet {
    places.iter().map(|cell| cell.row().cells()).collect()
}

/// Visits each way to extend `taken` by one cell of `room` in each of `rows`.
fn extend<B>(
    taken: CellSet,
    room: CellSet,
    rows: CellSet,
    visit: &mut impl FnMut(CellSet) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let Some(row) = rows.first().map(|cell| cell.row().cells()) else { return visit(taken) };
    let mut choices = (room & row).iter();
    choices.try_for_each(|cell| extend(taken.with(cell), room - cell.peers(), rows - row, visit))
}

/// Every layout within `places`. An empty grid has 46,656.
pub fn all(places: CellSet) -> Vec<CellSet> {
    let mut layouts = Vec::new();
    let _: ControlFlow<()> = extend(CellSet::EMPTY, places, rows_of(places), &mut |layout| {
        layouts.push(layout);
        ControlFlow::Continue(())
    });
    layouts
}

/// The `places` that no layout uses.
pub fn unused_places(places: CellSet) -> CellSet {
    let (rows, mut fitting, mut unknown) = (rows_of(places), places, places);
    while let Some(cell) = unknown.first() {
        let (room, rest) = (fitting - cell.peers(), rows - cell.row().cells());
        match extend(CellSet::of(cell), room, rest, &mut ControlFlow::Break) {
            ControlFlow::Break(layout) => unknown -= layout,
            ControlFlow::Continue(()) => {
                unknown.remove(cell);
                fitting.remove(cell);
            }
        }
    }
    places - fitting
}
