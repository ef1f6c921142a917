//! Holes that lie in rows and columns.

use std::ops::Range;

use super::holes::Hole;
use crate::geometry::{Perspective, Point, mean, point};

/// A guess at where a grid's lines are, from some of its cells.
#[derive(Clone)]
pub(super) struct Lattice {
    /// From columns and rows to pixels. Lines are at whole numbers.
    pub(super) view: Perspective,
    /// The columns, and the rows, in which cells were seen.
    pub(super) span: [Range<i32>; 2],
    /// How many cells were seen.
    pub(super) cells: usize,
    /// Whether each hole was taken for a box of nine cells.
    pub(super) is_of_boxes: bool,
}

impl Lattice {
    pub(super) fn size(&self) -> [usize; 2] {
        [self.span[0].len(), self.span[1].len()]
    }

    pub(super) fn middle(&self) -> Point {
        let [x, y] = self.span.clone().map(|span| (span.start + span.end) as f32 / 2.0);
        point(x, y)
    }

    /// The side of a cell, in pixels.
    pub(super) fn pitch(&self) -> f32 {
        let [across, down] = axes(&self.view, self.middle());
        across.cross(down).abs().sqrt()
    }
}

fn axes(view: &Perspective, at: Point) -> [Point; 2] {
    [point(0.5, 0.0), point(0.0, 0.5)].map(|half| view.apply(at + half) - view.apply(at - half))
}

/// Holes with the column and the row of each.
struct Cluster {
    members: Vec<(Hole, [i32; 2])>,
    /// From one hole to the next, in holes. It is over 1 by the width of the line.
    steps: Vec<f32>,
}

/// The lattices among holes that were found in a picture reduced `scale` times.
pub(super) fn find(holes: &[Hole], scale: f32) -> Vec<Lattice> {
    let mut free: Vec<Hole> = holes.iter().rev().copied().collect();
    let mut lattices = Vec::new();
    while let Some(seed) = free.pop() {
        let mut cluster =
            Cluster { members: vec![(seed.facing(point(1.0, 0.0)), [0, 0])], steps: Vec::new() };
        cluster.add_neighbours(&mut free);
        if cluster.members.len() >= 3 {
            while cluster.add_distant(&mut free) {}
            lattices.push(cluster.lattice(1, scale));
        }
        // Where the thin lines are too faint to close the cells, the holes are boxes.
        if seed.area() > 40.0 * 40.0 && cluster.span().iter().all(|span| span.len() <= 3) {
            lattices.push(cluster.lattice(3, scale));
        }
    }
    lattices
}

fn is_alike(area: f32, other: f32) -> bool {
    (0.6..1.67).contains(&(area / other))
}

impl Cluster {
    fn span(&self) -> [Range<i32>; 2] {
        [0, 1].map(|axis| {
            let places = self.members.iter().map(|(_, place)| place[axis]);
            places.clone().min().unwrap_or(0)..places.max().unwrap_or(0) + 1
        })
    }

    fn has(&self, place: [i32; 2]) -> bool {
        self.members.iter().any(|member| member.1 == place)
    }

    /// Spreads from hole to hole, which follows a curved page.
    fn add_neighbours(&mut self, free: &mut Vec<Hole>) {
        let mut done = 0;
        while let Some(&(hole, [column, row])) = self.members.get(done) {
            done += 1;
            free.retain(|other| {
                if !is_alike(hole.area(), other.area()) {
                    return true;
                }
                let Point { x, y } = (other.middle - hole.middle).in_axes(hole.axes);
                let (along, aside) = (x.abs().max(y.abs()), x.abs().min(y.abs()));
                if !(0.85..1.6).contains(&along) || aside > 0.25 {
                    return true;
                }
                let place = [column + (x / along).round() as i32, row + (y / along).round() as i32];
                if !self.has(place) {
                    self.members.push((other.facing(hole.axes[0]), place));
                    self.steps.push(along);
                }
                false
            });
        }
    }

    /// Takes in the holes that lie where cells are expected, beyond a gap. True if there are any.
    fn add_distant(&mut self, free: &mut Vec<Hole>) -> bool {
        let Lattice { view, span: [columns, rows], cells, .. } = self.lattice(1, 1.0);
        if cells > 81 {
            return false;
        }
        let usual = mean(self.members.iter().map(|(hole, _)| hole.area()));
        for column in columns.start - 2..columns.end + 2 {
            for row in rows.start - 2..rows.end + 2 {
                let at = point(column as f32 + 0.5, row as f32 + 0.5);
                let (middle, axes) = (view.apply(at), axes(&view, at));
                let is_there = |hole: &Hole| {
                    is_alike(hole.area(), usual)
                        && (hole.middle - middle).in_axes(axes).length() < 0.2
                };
                if !self.has([column, row])
                    && let Some(index) = free.iter().position(is_there)
                {
                    self.members.push((free.remove(index).facing(axes[0]), [column, row]));
                }
            }
        }
        self.members.len() > cells
    }

    /// The lattice in which each hole is `cells` cells wide.
    fn lattice(&self, cells: i32, scale: f32) -> Lattice {
        let step = if self.steps.is_empty() { 1.02 } else { mean(self.steps.iter().copied()) };
        let mut pairs = Vec::new();
        for (Hole { middle, axes }, [column, row]) in &self.members {
            for (x, y) in [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)] {
                let place = point(*column as f32 + 0.5 + x / step, *row as f32 + 0.5 + y / step);
                pairs.push((place * cells as f32, (*middle + axes[0] * x + axes[1] * y) * scale));
            }
        }
        Lattice {
            view: Perspective::fit(&pairs),
            span: self.span().map(|span| span.start * cells..span.end * cells),
            cells: self.members.len() * (cells * cells) as usize,
            is_of_boxes: cells > 1,
        }
    }
}
