//! The puzzles themselves, in a section for each grade.

use super::font::{QUIET, Style};
use super::grid::Square;
use super::page::{Align, Page, Section};
use super::paper::Frame;
use super::{Book, BookPuzzle, PerPage};
use crate::explain::{Voice, duration, say};

/// The least room between two columns of puzzles, and between two rows.
const GAP: [f32; 2] = [22.0, 10.0];
/// A longer label is cut short.
const MOST_LABEL_LINES: usize = 3;

fn by_grade(book: &Book) -> impl Iterator<Item = &[BookPuzzle]> {
    book.puzzles.chunk_by(|one, next| one.grade == next.grade)
}

pub(super) fn page_count(book: &Book, per_page: PerPage) -> usize {
    let (columns, rows) = per_page.columns_and_rows();
    by_grade(book).map(|puzzles| puzzles.len().div_ceil(columns * rows)).sum()
}

/// `references` has the pages of each puzzle's hint and solution.
pub(super) fn sections(
    book: &Book,
    frame: Frame,
    per_page: PerPage,
    references: &[[usize; 2]],
) -> Vec<Section> {
    let (slots, voice) = (Slots::new(book, frame, per_page), book.voice);
    let mut number = 0;
    let section = |puzzles: &[BookPuzzle]| {
        let first = number + 1;
        let page = |puzzles: &[BookPuzzle]| {
            let mut page = Page::default();
            for (slot, puzzle) in puzzles.iter().enumerate() {
                number += 1;
                slots.draw(&mut page, slot, puzzle, number, references[number - 1], voice);
            }
            page
        };
        let pages = puzzles.chunks(slots.columns * slots.rows).map(page).collect();
        let grade = puzzles[0].grade;
        let numbers = say!(voice, "book-numbers", first, last = number, count = puzzles.len());
        Section { heading: say!(voice, "book-grade", grade), grade: Some(grade), numbers, pages }
    };
    by_grade(book).map(section).collect()
}

/// The places of the puzzles on a page. Each has a caption above its grid and notes below.
struct Slots {
    frame: Frame,
    columns: usize,
    rows: usize,
    side: f32,
    caption: Style,
    note: Style,
    /// The most lines that a label in the book takes.
    label_lines: usize,
}

impl Slots {
    fn new(book: &Book, frame: Frame, per_page: PerPage) -> Self {
        let (columns, rows) = per_page.columns_and_rows();
        let widest = frame.column_width(columns, GAP[0]) * if rows == 1 { 0.94 } else { 1.0 };
        let scale = (widest.min(frame.height / rows as f32) / 230.0).clamp(0.85, 1.3);
        let (caption, note) = (Style::bold(13.0 * scale), Style::regular(7.5 * scale));
        let mut slots = Self { frame, columns, rows, side: 0.0, caption, note, label_lines: 0 };
        // Room for the labels narrows the grids, and then the labels may need more of it.
        loop {
            let tallest = (frame.height + GAP[1]) / rows as f32 - GAP[1] - slots.trimmings();
            slots.side = widest.min(tallest);
            let lines = book.puzzles.iter().map(|puzzle| slots.label(puzzle).len()).max();
            match lines.filter(|&lines| lines > slots.label_lines) {
                Some(lines) => slots.label_lines = lines,
                None => return slots,
            }
        }
    }

    fn label(&self, puzzle: &BookPuzzle) -> Vec<String> {
        self.note.clipped(&puzzle.label, self.side, MOST_LABEL_LINES)
    }

    fn above(&self) -> f32 {
        self.caption.size * 1.25
    }

    /// The height of all that is not grid.
    fn trimmings(&self) -> f32 {
        self.above() + (self.label_lines as f32 + 1.4) * self.note.leading()
    }

    /// Two columns reach the margins if they can, and spare height is shared around the rows.
    fn square(&self, slot: usize) -> Square {
        let (column, row) = ((slot % self.columns) as f32, (slot / self.columns) as f32);
        let (columns, rows) = (self.columns as f32, self.rows as f32);
        let spare = self.frame.width - columns * self.side;
        let between = if self.columns == 1 { 0.0 } else { spare.min(2.5 * GAP[0]) };
        let x = (spare - between) / 2.0 + column * (self.side + between);
        let height = self.side + self.trimmings();
        let spare = self.frame.height - rows * (height + GAP[1]) + GAP[1];
        let y = row * (height + GAP[1]) + spare * (row + 0.35) / rows;
        Square { corner: [x, y + self.above()], side: self.side }
    }

    fn draw(
        &self,
        page: &mut Page,
        slot: usize,
        puzzle: &BookPuzzle,
        number: usize,
        [hint, solution]: [usize; 2],
        voice: Voice,
    ) {
        let square = self.square(slot);
        let ([left, top], [right, bottom]) = (square.corner, square.at(9.0, 9.0));
        let baseline = top - self.caption.size * 0.45;
        page.text([left, baseline], Align::Start, self.caption, number);
        let time = Style::regular(self.note.size * 1.15).in_grey(QUIET);
        page.text([right, baseline], Align::End, time, duration(puzzle.minutes, voice));
        square.draw_lines(page);
        square.draw_digits(page, puzzle.givens.digits(), &puzzle.givens);
        let below = bottom + self.note.leading() * 0.4;
        let below = page.lines([left, below], Align::Start, self.note, &self.label(puzzle));
        let pages = say!(voice, "book-references", hint, solution);
        page.lines([left, below], Align::Start, self.note.in_grey(QUIET), &[pages]);
    }
}
