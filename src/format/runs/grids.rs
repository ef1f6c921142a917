//! Nine rows that are all spelled alike.

use super::record::{Cells, Record, cells, first_line};
use crate::puzzle::Puzzle;

/// A title is a line or two, and `.sdk` has a few headers. Rules and empty lines count too.
const MOST_LINES_ABOVE: usize = 12;

fn is_cell(byte: u8) -> bool {
    byte.is_ascii_digit() || byte == b'.'
}

pub(super) fn read(text: &[u8]) -> Option<Record> {
    let mut cursor = Cursor { text, lines: 0, bytes: 0 };
    cursor.skip(MOST_LINES_ABOVE, |line| is_rule(line) || is_title(line));
    let lines_above = cursor.lines;
    let (model, length) = first_line(cursor.rest())?;
    let places = places(model)?;
    let model = &cursor.rest()[..length];
    let mut symbols = [0; 81];
    for (index, cells) in symbols.chunks_mut(9).enumerate() {
        if matches!(index, 3 | 6) {
            cursor.skip(1, is_rule);
        }
        let row = cursor.rest().get(..length)?;
        let agrees = |(&own, &model)| (own == model) | (is_cell(own) & is_cell(model));
        if length > 10 && !row.iter().zip(model).fold(true, |all, pair| all & agrees(pair)) {
            return None;
        }
        if row[length - 1] != b'\n' {
            return None;
        }
        cells.iter_mut().zip(places).for_each(|(cell, place)| *cell = row[place]);
        (cursor.lines, cursor.bytes) = (cursor.lines + 1, cursor.bytes + length);
    }
    let Cells::Puzzle(puzzle) = cells(&symbols)? else { return None };
    let Cursor { lines, bytes, .. } = cursor;
    keeps_the_rules(&puzzle).then_some(Record { puzzle, lines_above, lines, bytes })
}

struct Cursor<'a> {
    text: &'a [u8],
    lines: usize,
    bytes: usize,
}

impl<'a> Cursor<'a> {
    fn rest(&self) -> &'a [u8] {
        &self.text[self.bytes..]
    }

    fn skip(&mut self, most: usize, is_skipped: impl Fn(&[u8]) -> bool) {
        for _ in 0..most {
            let line = self.rest().first().filter(|&&first| !is_cell(first));
            match line.and_then(|_| first_line(self.rest())) {
                Some((line, length)) if is_skipped(line) => {
                    (self.lines, self.bytes) = (self.lines + 1, self.bytes + length);
                }
                _ => break,
            }
        }
    }
}

/// An empty line or a border. Nine dashes may be an empty row, but not among dots or zeros.
fn is_rule(line: &[u8]) -> bool {
    line.iter()
        .fold(true, |all, byte| all & matches!(byte, b' ' | b'-' | b'+' | b'|' | b'*' | b'='))
}

/// Words with too few digits for a row, and nothing that could make them a move or a header.
fn is_title(line: &[u8]) -> bool {
    let is_harmless =
        |&byte: &u8| byte.is_ascii_alphanumeric() || matches!(byte, b' ' | b'#' | b':');
    let starts_well = matches!(line, [b'#', b' ', ..] | [b'A'..=b'W', b'a'..=b'w', ..]);
    let cells = line.iter().filter(|byte| matches!(byte, b'0'..=b'9' | b'x' | b'X')).count();
    starts_well && cells < 8 && line.iter().all(is_harmless)
}

/// Where the nine cells of a row are, if they stand singly, in threes or all together.
fn places(row: &[u8]) -> Option<[usize; 9]> {
    let (mut places, mut count) = ([0; 9], 0);
    for (at, &byte) in row.iter().enumerate() {
        if is_cell(byte) {
            *places.get_mut(count)? = at;
            count += 1;
        } else if !matches!(byte, b' ' | b'|' | b',' | b'\t') {
            return None;
        }
    }
    let touches = |index: usize| places[index] + 1 == places[index + 1];
    let is_grouped_in =
        |size: usize| (0..8).all(|index| touches(index) == (index % size < size - 1));
    (count == 9 && [9, 1, 3].into_iter().any(is_grouped_in)).then_some(places)
}

/// Rows that have slipped out of step, because one is missing, nearly always repeat a digit.
fn keeps_the_rules(puzzle: &Puzzle) -> bool {
    // A sum of bits equals their union only if none repeats. An empty cell has no bit.
    let (mut columns, mut boxes) = ([[0_u16; 9]; 2], [[0_u16; 9]; 2]);
    for (row, values) in puzzle.digits().values().chunks_exact(9).enumerate() {
        for (column, &value) in values.iter().enumerate() {
            let (bit, block) = (1 << value >> 1, row / 3 * 3 + column / 3);
            columns[0][column] += bit;
            columns[1][column] |= bit;
            boxes[0][block] += bit;
            boxes[1][block] |= bit;
        }
    }
    columns[0] == columns[1] && boxes[0] == boxes[1]
}
