//! Four-sided areas that lines enclose. Some of them are cells.

use crate::geometry::{Point, area, point};
use crate::picture::Grey;

/// The side of the smallest hole, in pixels.
const SMALLEST: f32 = 7.0;
/// A page of small print has thousands. The largest are kept.
const MOST_HOLES: usize = 1500;
/// How far around a pixel its background is taken from.
const RADIUS: usize = 6;

/// What is taken for a line.
#[derive(Clone, Copy)]
pub(super) enum Ink {
    /// Darker than the background by this many 256ths of it.
    Dark(i32),
    Light,
    /// Any step in brightness, as between tiles.
    Edge,
}

#[derive(Clone, Copy)]
pub(super) struct Hole {
    pub(super) middle: Point,
    /// From side to side, the second a quarter turn clockwise of the first.
    pub(super) axes: [Point; 2],
}

impl Hole {
    pub(super) fn area(&self) -> f32 {
        self.axes[0].cross(self.axes[1])
    }

    /// The same hole, with its first axis as near to `direction` as can be.
    pub(super) fn facing(self, direction: Point) -> Self {
        let [a, b] = self.axes;
        let turns = [[a, b], [b, a * -1.0], [a * -1.0, b * -1.0], [b * -1.0, a]];
        let nearness = |axes: &[Point; 2]| axes[0].dot(direction) / axes[0].length();
        let axes = turns.into_iter().max_by(|a, b| nearness(a).total_cmp(&nearness(b)));
        Self { axes: axes.unwrap_or(self.axes), ..self }
    }
}

/// The mean around each pixel, in sixteenths.
pub(super) fn background(grey: &Grey) -> Vec<u16> {
    let (width, height) = (grey.width, grey.height);
    let row = |y: usize| &grey.pixels[y.saturating_sub(RADIUS).min(height - 1) * width..][..width];
    let span = 2 * RADIUS + 1;
    let mut columns = vec![0_u32; width];
    let mut means = Vec::with_capacity(width * height);
    for y in 0..height + span - 1 {
        columns.iter_mut().zip(row(y)).for_each(|(sum, [value])| *sum += u32::from(*value));
        let Some(oldest) = y.checked_sub(span - 1) else { continue };
        let column = |x: usize| columns[x.saturating_sub(RADIUS).min(width - 1)];
        let mut sum: u32 = (0..span - 1).map(column).sum();
        means.extend((0..width).map(|x| {
            sum += column(x + span - 1);
            let mean = sum * 16 / (span * span) as u32;
            sum -= column(x);
            mean as u16
        }));
        columns.iter_mut().zip(row(oldest)).for_each(|(sum, [value])| *sum -= u32::from(*value));
    }
    means
}

/// The holes, largest first.
pub(super) fn find(grey: &Grey, background: &[u16], ink: Ink) -> Vec<Hole> {
    let runs = runs(&blank(grey, background, ink), grey.width);
    let mut sizes = vec![0; runs.len()];
    runs.iter().for_each(|run| sizes[run.root] += run.end - run.start);
    let fitting = (SMALLEST * SMALLEST) as usize..grey.pixels.len() / 7;
    let mut outlines: Vec<Outline> = Vec::new();
    let mut numbers = vec![0; runs.len()];
    for (index, run) in runs.iter().enumerate().filter(|(_, it)| fitting.contains(&sizes[it.root]))
    {
        if run.root == index {
            numbers[index] = outlines.len();
            outlines.push(Outline::new(sizes[index]));
        }
        outlines[numbers[run.root]].include(run);
    }
    let mut holes: Vec<Hole> = outlines.iter().filter_map(Outline::hole).collect();
    holes.sort_by(|a, b| b.area().total_cmp(&a.area()));
    holes.truncate(MOST_HOLES);
    holes
}

/// Whether each pixel is free of ink.
fn blank(grey: &Grey, background: &[u16], ink: Ink) -> Vec<bool> {
    let values = grey.pixels.as_flattened();
    let darkness = values
        .iter()
        .zip(background)
        .map(|(&value, &around)| (i32::from(around) - 16 * i32::from(value), i32::from(around)));
    match ink {
        Ink::Dark(share) => {
            darkness.map(|(dark, around)| dark < 12 + around * share / 256).collect()
        }
        Ink::Light => darkness.map(|(dark, _)| dark > -32).collect(),
        Ink::Edge => {
            let neighbours = values.iter().zip(&values[1..]).zip(&values[grey.width..]);
            neighbours
                .map(|((it, right), below)| it.abs_diff(*right).max(it.abs_diff(*below)) < 5)
                .collect()
        }
    }
}

/// Blank pixels side by side.
struct Run {
    y: usize,
    start: usize,
    end: usize,
    /// The first run of the area that it is part of.
    root: usize,
}

fn runs(blank: &[bool], width: usize) -> Vec<Run> {
    fn root(runs: &mut [Run], mut index: usize) -> usize {
        while runs[index].root != index {
            runs[index].root = runs[runs[index].root].root;
            index = runs[index].root;
        }
        index
    }
    let mut runs: Vec<Run> = Vec::new();
    let mut above = 0..0;
    for (y, row) in blank.chunks_exact(width).enumerate() {
        let (first, mut end) = (runs.len(), 0);
        for stretch in row.chunk_by(|a, b| a == b) {
            let (start, index) = (end, runs.len());
            end += stretch.len();
            if !stretch[0] {
                continue;
            }
            runs.push(Run { y, start, end, root: index });
            while !above.is_empty() && runs[above.start].end <= start {
                above.start += 1;
            }
            for other in above.clone() {
                if runs[other].start >= end {
                    break;
                }
                let (a, b) = (root(&mut runs, other), root(&mut runs, index));
                runs[a.max(b)].root = a.min(b);
            }
        }
        above = first..runs.len();
    }
    for index in 0..runs.len() {
        runs[index].root = root(&mut runs, index);
    }
    runs
}

/// Half a turn clockwise. The other half is these, negated.
const DIRECTIONS: [(f32, f32); 8] =
    [(5., 1.), (3., 2.), (2., 3.), (1., 5.), (-1., 5.), (-2., 3.), (-3., 2.), (-5., 1.)];

/// An area's furthest point in each of sixteen directions. A digit inside makes no difference.
struct Outline {
    size: usize,
    furthest: [(f32, Point); 16],
}

impl Outline {
    fn new(size: usize) -> Self {
        Self { size, furthest: [(f32::MIN, Point::default()); 16] }
    }

    fn include(&mut self, run: &Run) {
        for (index, furthest) in self.furthest.iter_mut().enumerate() {
            let (x, y) = DIRECTIONS[index % 8];
            let direction = point(x, y) * if index < 8 { 1.0 } else { -1.0 };
            let x = if direction.x > 0.0 { run.end } else { run.start };
            let corner = point(x as f32, (run.y + usize::from(direction.y > 0.0)) as f32);
            if corner.dot(direction) > furthest.0 {
                *furthest = (corner.dot(direction), corner);
            }
        }
    }

    /// The hole, if the area could be a square seen at an angle.
    fn hole(&self) -> Option<Hole> {
        let points = self.furthest.map(|(_, point)| point);
        let around = |index: usize| {
            let (a, c) = (points[index], points[index + 8]);
            let by_side = |p: &&Point, q: &&Point| (c - a).cross(**p - **q).total_cmp(&0.0);
            Some([a, *points.iter().min_by(by_side)?, c, *points.iter().max_by(by_side)?])
        };
        let quad = (0..8).filter_map(around).max_by(|p, q| area(p).total_cmp(&area(q)))?;
        let [a, b, c, d] = quad;
        let axes = [(b - a + c - d) * 0.5, (d - a + c - b) * 0.5];
        let (wide, tall) = (axes[0].length(), axes[1].length());
        let is_square = area(&quad) > 0.8 * area(&points)
            && self.size as f32 > 0.45 * area(&quad)
            && wide.min(tall) > SMALLEST.max(0.5 * wide.max(tall))
            && axes[0].dot(axes[1]).abs() < 0.6 * wide * tall
            && (a - b + c - d).length() < 0.3 * wide.min(tall);
        is_square.then_some(Hole { middle: (a + b + c + d) * 0.25, axes })
    }
}
