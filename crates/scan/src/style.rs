//! The colours and the weight in which a cell is printed.

use whydoku_grid::{Cell, CellSet};

use super::geometry::{mean, quantile};
use super::patch::{CELL, MARGIN};
use super::picture::Picture;

type Colour = [f32; 3];

/// So much of each side of a cell is passed over, as its lines may be there.
const EDGE: usize = 9;
const INNER: usize = CELL - 2 * EDGE;

pub(super) struct Style {
    pub(super) paper: Colour,
    pub(super) ink: Colour,
    /// The width of a stroke, in pixels.
    pub(super) stroke: f32,
}

pub(super) fn brightness(colour: Colour) -> f32 {
    mean(colour)
}

/// How different two colours look. Light and thin strokes change brightness, so it counts less.
pub(super) fn distance(a: Colour, b: Colour) -> f32 {
    let [red, green, blue] = [0, 1, 2].map(|channel| a[channel] - b[channel]);
    let tint = red.max(green).max(blue) - red.min(green).min(blue);
    tint.hypot(0.7 * (red + green + blue) / 3.0)
}

impl Style {
    pub(super) fn of(straight: &Picture, cell: Cell) -> Self {
        let [left, top] = [cell.index() % 9, cell.index() / 9].map(|at| MARGIN + at * CELL + EDGE);
        let pixel = |index: usize| straight.at(left + index % INNER, top + index / INNER);
        let pixels: Vec<Colour> = (0..INNER * INNER).map(|at| pixel(at).map(f32::from)).collect();
        // A bold digit may cover half the cell, but not its rim.
        let is_rim = |at: &usize| [at % INNER, at / INNER].iter().any(|it| it % (INNER - 1) == 0);
        let rim = || (0..pixels.len()).filter(is_rim).map(|at| pixels[at]);
        let paper = [0, 1, 2].map(|channel| quantile(rim().map(|it| it[channel]), 0.5));
        let depth = |pixel: &Colour| (brightness(*pixel) - brightness(paper)).abs();
        let full = quantile(pixels.iter().map(depth), 0.975).max(1.0);
        let core = || pixels.iter().filter(|pixel| depth(pixel) >= full);
        let ink = [0, 1, 2].map(|channel| mean(core().map(|pixel| pixel[channel])));

        // A stroke's width is its area over half its outline.
        let cover: Vec<f32> =
            pixels.iter().map(|it| (depth(it) / full * 1.4 - 0.2).clamp(0.0, 1.0)).collect();
        let slope = |at: usize| (cover[at + 1] - cover[at]).hypot(cover[at + INNER] - cover[at]);
        let outline: f32 = (0..cover.len() - INNER).map(slope).sum();
        Self { paper, ink, stroke: 2.0 * cover.iter().sum::<f32>() / outline.max(1.0) }
    }
}

/// Splits `cells` where no chain of alike cells joins them. The largest group comes first.
pub(super) fn groups(mut cells: CellSet, is_alike: impl Fn(Cell, Cell) -> bool) -> Vec<CellSet> {
    let mut groups = Vec::new();
    while let Some(first) = cells.first() {
        let (mut group, mut newest) = (CellSet::EMPTY, CellSet::of(first));
        while !newest.is_empty() {
            group |= newest;
            cells -= newest;
            newest = cells.filter(|cell| newest.iter().any(|member| is_alike(member, cell)));
        }
        groups.push(group);
    }
    groups.sort_by_key(|group| std::cmp::Reverse(group.len()));
    groups
}
