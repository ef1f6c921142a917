//! A Sudoku grid on a page.

use whydoku_grid::{Candidate, Cell, Digits};

use super::font::{BLACK, Grey, Style};
use super::page::{Page, Point, Segment, Stroke, rectangle};
use crate::puzzle::Puzzle;

/// Digits that the player has written, and the lines between cells.
const ENTRY: Grey = 0.3;
const THIN_LINE: Grey = 0.45;

/// Where a grid stands.
#[derive(Clone, Copy)]
pub(super) struct Square {
    pub(super) corner: Point,
    pub(super) side: f32,
}

impl Square {
    pub(super) fn cell_side(self) -> f32 {
        self.side / 9.0
    }

    /// The point so many cells to the right of the corner, and so many below it.
    pub(super) fn at(self, across: f32, down: f32) -> Point {
        [self.corner[0] + across * self.cell_side(), self.corner[1] + down * self.cell_side()]
    }

    pub(super) fn middle(self, cell: Cell) -> Point {
        self.at(cell.column().offset() as f32 + 0.5, cell.row().offset() as f32 + 0.5)
    }

    pub(super) fn draw_lines(self, page: &mut Page) {
        let thick = (self.side / 150.0).clamp(0.9, 2.4);
        let ruled = |lines: &[f32]| {
            let ends = |&it: &f32| {
                [[self.at(it, 0.0), self.at(it, 9.0)], [self.at(0.0, it), self.at(9.0, it)]]
            };
            let drawn = |[from, to]: [Point; 2]| [Segment::Move(from), Segment::Line(to)];
            lines.iter().flat_map(ends).flat_map(drawn).collect::<Vec<_>>()
        };
        let thin = Stroke::solid((thick * 0.28).max(0.3), THIN_LINE);
        page.path(ruled(&[1.0, 2.0, 4.0, 5.0, 7.0, 8.0]), None, Some(thin));
        let boxes = [ruled(&[3.0, 6.0]), rectangle(self.corner, self.at(9.0, 9.0))].concat();
        page.path(boxes, None, Some(Stroke::solid(thick, BLACK)));
    }

    /// The givens bold, and the other `digits` lighter.
    pub(super) fn draw_digits(self, page: &mut Page, digits: &Digits, givens: &Puzzle) {
        let size = self.cell_side() * 0.6;
        for Candidate { cell, digit } in digits.entries() {
            let style = match givens.digit(cell) {
                Some(_) => Style::bold(size),
                None => Style::regular(size).in_grey(ENTRY),
            };
            page.centred(self.middle(cell), style, digit);
        }
    }
}
