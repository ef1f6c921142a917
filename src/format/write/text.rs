//! Positions as lines and as grids of text.

use std::fmt::{self, Write as _};

use whydoku_grid::{Cell, Digit, Digits};

use crate::format::game::{self, is_begun};
use crate::format::lines::library;
use crate::format::slot::{self, Slot};
use crate::puzzle::{Marks, Position};

impl Position {
    /// What `Format::Position` writes.
    pub(crate) fn to_line(&self) -> String {
        position_line(&game::for_reading_back(self, false))
    }

    /// What `Format::Line` writes: the givens, or the candidates of a Sukaku.
    pub(crate) fn puzzle_line(&self) -> String {
        if self.is_sukaku() { candidates_line(self) } else { self.givens.to_string() }
    }
}

/// The shortest line that loses nothing: digits, or a library line, or a word for each cell.
pub(super) fn position_line(position: &Position) -> String {
    if !position.has_marks() {
        return fmt::from_fn(|f| library::write_digits(position, f)).to_string();
    }
    let is_full = position.meaning == Some(Marks::Full) && position.givens_known;
    if is_full && Position::of(&position.to_grid()) == *position {
        return position.to_string();
    }
    words(position).join(" ")
}

/// The position with the digits that fit in every cell whose marks do not already say so.
pub(super) fn with_candidates(position: &Position) -> Position {
    let mut filled = position.with_meaning();
    let (open, are_notes) = (filled.to_unmarked_grid(), filled.meaning == Some(Marks::Partial));
    for cell in open.empty_cells() {
        let marks = &mut filled.marks[cell.index()];
        if marks.is_none() || are_notes {
            *marks = Some(open.candidates(cell));
        }
    }
    filled
}

pub(super) fn symbols(digits: &Digits) -> Vec<String> {
    digits.to_string().chars().map(String::from).collect()
}

/// A word for each cell. Signs keep a placed digit and a lone candidate apart from a given.
pub(super) fn words(position: &Position) -> Vec<String> {
    let sign = if could_be_misread(position) { "=" } else { "" };
    let word = |cell| match Slot::of(position, cell) {
        Slot::Empty => ".".to_owned(),
        Slot::Digit(digit) | Slot::Given(digit) => format!("{sign}{digit}"),
        Slot::Placed(digit) => format!("+{digit}"),
        Slot::Marks(digits) if digits.len() < 2 => format!("({})", marks(position, cell)),
        Slot::Marks(_) => marks(position, cell),
    };
    Cell::all().map(word).collect()
}

/// Whether the givens are known, but written bare they would be read as another puzzle.
fn could_be_misread(position: &Position) -> bool {
    let bare = slot::position(Cell::all().map(|cell| Slot::of(position, cell)));
    position.givens_known && !bare.givens_known && bare.puzzle_grid() != position.puzzle_grid()
}

/// Nine characters for each cell, with a dot for each digit that it lacks.
fn candidates_line(position: &Position) -> String {
    let filled = with_candidates(position);
    let place = |cell, digit| {
        let has = filled.digit(cell) == Some(digit) || filled.marks(cell).any(|it| it == digit);
        if has { Digit::to_char(digit) } else { '.' }
    };
    Cell::all().flat_map(|cell| Digit::all().map(move |digit| place(cell, digit))).collect()
}

fn marks(position: &Position, cell: Cell) -> String {
    position.marks(cell).map(Digit::to_char).collect()
}

pub(super) fn write_framed(words: &[String], out: &mut String) -> fmt::Result {
    let width =
        |column: usize| words.iter().skip(column).step_by(9).map(String::len).max().unwrap_or(1);
    let widths: [usize; 9] = std::array::from_fn(width);
    let dashes = widths.chunks(3).map(|stack| "-".repeat(stack.iter().sum::<usize>() + 4));
    let rule = format!("+{}+\n", dashes.collect::<Vec<_>>().join("+"));
    for (index, word) in words.iter().enumerate() {
        let above = if index % 27 == 0 { rule.as_str() } else { "" };
        let before = if index % 3 == 0 { "| " } else { "" };
        let after = if index % 9 == 8 { "|\n" } else { "" };
        write!(out, "{above}{before}{word:0$} {after}", widths[index % 9])?;
    }
    out.write_str(&rule)
}

fn write_rows(words: &[String], separator: &str, out: &mut String) -> fmt::Result {
    words.chunks(9).try_for_each(|row| writeln!(out, "{}", row.join(separator)))
}

pub(super) fn write_sdk(position: &Position, out: &mut String) -> fmt::Result {
    if !is_begun(position) {
        return write_rows(&symbols(position.puzzle().digits()), "", out);
    }
    for (heading, digits) in [("Puzzle", *position.givens.digits()), ("State", position.board())] {
        writeln!(out, "[{heading}]")?;
        write_rows(&symbols(&digits), "", out)?;
    }
    if position.has_marks() {
        out.write_str("[PencilMarks]\n")?;
        write_rows(&Cell::all().map(|cell| marks(position, cell)).collect::<Vec<_>>(), ",", out)?;
    }
    Ok(())
}

pub(super) fn write_ss(puzzle: &Digits, out: &mut String) -> fmt::Result {
    for (index, row) in symbols(puzzle).chunks(9).enumerate() {
        if matches!(index, 3 | 6) {
            out.write_str("-----------\n")?;
        }
        writeln!(out, "{}", row.chunks(3).map(<[String]>::concat).collect::<Vec<_>>().join("|"))?;
    }
    Ok(())
}
