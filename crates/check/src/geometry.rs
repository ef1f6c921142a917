//! The board in plain arithmetic. Candidate `9 * cell + digit - 1` stands for that digit there.

use std::array;

use whydoku_grid::{Candidate, Cell, Digit, House, HouseKind};

pub(super) fn number(candidate: Candidate) -> usize {
    candidate.cell.index() * 9 + usize::from(candidate.digit.get()) - 1
}

pub(super) fn candidate(number: usize) -> Candidate {
    Candidate::new(Cell::from_index(number / 9), Digit::from_index(number % 9))
}

pub(super) fn in_cell(cell: usize) -> [usize; 9] {
    array::from_fn(|digit| cell * 9 + digit)
}

/// The candidates of `cells` other than `digits`.
pub(super) fn other_digits(cells: &[Cell], digits: &[Digit]) -> Vec<usize> {
    let all = cells.iter().flat_map(|cell| in_cell(cell.index()));
    all.filter(|&number| !digits.contains(&candidate(number).digit)).collect()
}

/// The row, the column and the box of a cell, each from 0 to 8.
pub(super) fn coordinates(cell: Cell) -> [usize; 3] {
    let (row, column) = (cell.index() / 9, cell.index() % 9);
    [row, column, row / 3 * 3 + column / 3]
}

pub(super) fn in_house(house: House, digit: Digit) -> [usize; 9] {
    let (nth, digit) = (usize::from(house.number()) - 1, usize::from(digit.get()) - 1);
    match house.kind() {
        HouseKind::Row => in_row(nth, digit),
        HouseKind::Column => in_column(nth, digit),
        HouseKind::Box => in_box(nth, digit),
    }
}

/// The places of a candidate's digit in its row, in its column and in its box.
pub(super) fn houses_of(number: usize) -> [[usize; 9]; 3] {
    let (row, column, digit) = (number / 81, number / 9 % 9, number % 9);
    [in_row(row, digit), in_column(column, digit), in_box(row / 3 * 3 + column / 3, digit)]
}

fn in_row(row: usize, digit: usize) -> [usize; 9] {
    array::from_fn(|column| row * 81 + column * 9 + digit)
}

fn in_column(column: usize, digit: usize) -> [usize; 9] {
    array::from_fn(|row| row * 81 + column * 9 + digit)
}

fn in_box(nth: usize, digit: usize) -> [usize; 9] {
    array::from_fn(|at| (nth / 3 * 3 + at / 3) * 81 + (nth % 3 * 3 + at % 3) * 9 + digit)
}
