//! Lays out the cells of a workbook's sheet as lines of CSV.
//!
//! A cell with neither a value nor a format is not stored, so the edges of a grid may be missing.

use std::collections::BTreeMap;

use whydoku_grid::FEWEST_GIVENS;

use crate::format::slot;

/// Fields by row and column, from 0. A cell that has only a format, such as a border, is empty.
pub(super) type Sheet = BTreeMap<(u32, u32), String>;

/// Cells that are more rows apart are no parts of one grid.
const REACH: u32 = 8;
/// A proper puzzle has digits in at least this many rows, and columns.
const NARROWEST: u32 = 7;
/// Rows are padded to this many fields at most, however far away some other cell is.
const WIDEST_PADDING: u32 = 128;

/// A line for each row.
pub(super) fn lines(mut sheet: Sheet) -> impl Iterator<Item = String> {
    // A stray digit would stretch the sheet, and pass for a damaged puzzle.
    let digits = sheet.iter().filter(|(_, field)| slot::word(field).is_some());
    let is_stray = |&(row, _): &(u32, u32)| around(&sheet, row, REACH).nth(1).is_none();
    for stray in digits.map(|(&place, _)| place).filter(is_stray).collect::<Vec<_>>() {
        sheet.remove(&stray);
    }
    let columns = || sheet.keys().map(|&(_, column)| column);
    let (mut left, mut right) = (0, columns().max().unwrap_or(0));
    let mut bottom = sheet.keys().last().map_or(0, |&(row, _)| row);
    // Where the empty cells of grids are stored, what is not stored is a margin.
    let is_ruled = sheet.values().filter(|field| field.is_empty()).count() > FEWEST_GIVENS;
    if is_ruled {
        left = columns().min().unwrap_or(0);
    } else if bottom.min(right) + 1 >= NARROWEST {
        (bottom, right) = ((bottom + 1).max(8), (right + 1).max(8));
    }
    (0..=bottom).map(move |row| {
        let stored = |row| around(&sheet, row, 0).count();
        let ends_grid = is_ruled && stored(row) == 0 && stored(row.saturating_sub(1)) >= 9;
        if ends_grid || around(&sheet, row, REACH).next().is_none() {
            return String::new();
        }
        let last = around(&sheet, row, 0).next_back().unwrap_or(0);
        let columns = left..=last.max(right.min(left + WIDEST_PADDING));
        let field = |column| sheet.get(&(row, column)).map_or("", String::as_str);
        columns.map(field).collect::<Vec<_>>().join(",")
    })
}

/// The columns of the cells that are stored in `row`, and within `reach` rows of it.
fn around(sheet: &Sheet, row: u32, reach: u32) -> impl DoubleEndedIterator<Item = u32> {
    sheet.range((row.saturating_sub(reach), 0)..(row + reach + 1, 0)).map(|(place, _)| place.1)
}
