//! The straightened grid, and its cells as the networks see them.
//!
//! `training/pixels.py` prepares cells in the same way.

use super::geometry::{point, quantile};
use super::locate::Mesh;
use super::network::Tensor;
use super::picture::{Grey, Picture};

/// The side of a cell in the straightened picture, in pixels.
pub(super) const CELL: usize = 56;
/// How much is kept around the grid, and around each cell.
pub(super) const MARGIN: usize = 4;
pub(super) const PATCH: usize = CELL + 2 * MARGIN;
pub(super) const BOARD: usize = 9 * CELL + 2 * MARGIN;
/// Ink below this share of the board's usual contrast is left faint, as it may be rubbed out.
const FAINTEST: f32 = 0.4;
const NOISE: f32 = 6.0;

pub(super) fn straighten(picture: &Picture, mesh: &Mesh) -> Picture {
    let fine = (mesh.pitch() / CELL as f32 + 0.4).clamp(1.0, 4.0) as usize;
    let place = |pixel: usize, part: usize| {
        (pixel as f32 - MARGIN as f32 + (part as f32 + 0.5) / fine as f32) / CELL as f32
    };
    Picture::from_fn(BOARD, BOARD, |x, y| {
        let mut sum = [0.0; 3];
        for part in 0..fine * fine {
            let at = mesh.at(point(place(x, part % fine), place(y, part / fine)));
            sum.iter_mut().zip(picture.sample(at)).for_each(|(sum, value)| *sum += value);
        }
        sum.map(|sum| (sum / (fine * fine) as f32 + 0.5) as u8)
    })
}

/// The straightened grid in grey, with ink darker than paper.
pub(super) struct StraightGrid {
    grey: Grey,
    /// That of a typical digit.
    usual_contrast: f32,
}

/// The grey levels of one cell and its margin.
pub(super) struct Patch(Tensor);

impl StraightGrid {
    pub(super) fn new(straight: &Picture) -> Self {
        let mut board = Self { grey: straight.grey(), usual_contrast: 0.0 };
        let tones: Vec<Tones> = (0..81).map(|cell| board.small(cell, [0, 0]).tones()).collect();
        if tones.iter().map(|it| it.lighter - it.darker).sum::<f32>() > 0.0 {
            board.grey.pixels.iter_mut().for_each(|[value]| *value = !*value);
        }
        board.usual_contrast = quantile(tones.iter().map(Tones::contrast), 0.85);
        board
    }

    /// A cell at half size, moved by some pixels.
    pub(super) fn small(&self, cell: usize, shift: [isize; 2]) -> Patch {
        let level = |x: usize, y: usize| self.level(cell, [x, y], shift);
        let mean = |index: usize| {
            let (x, y) = (index % (PATCH / 2) * 2, index / (PATCH / 2) * 2);
            (level(x, y) + level(x + 1, y) + level(x, y + 1) + level(x + 1, y + 1)) / 4.0
        };
        Patch(Tensor { side: PATCH / 2, values: (0..PATCH * PATCH / 4).map(mean).collect() })
    }

    pub(super) fn large(&self, cell: usize, shift: [isize; 2]) -> Patch {
        let level = |index: usize| self.level(cell, [index % PATCH, index / PATCH], shift);
        Patch(Tensor { side: PATCH, values: (0..PATCH * PATCH).map(level).collect() })
    }

    fn level(&self, cell: usize, [x, y]: [usize; 2], shift: [isize; 2]) -> f32 {
        let moved = |at: usize, by: isize| at.saturating_add_signed(by).min(BOARD - 1);
        let (x, y) = (moved(cell % 9 * CELL + x, shift[0]), moved(cell / 9 * CELL + y, shift[1]));
        f32::from(self.grey.at(x, y)[0])
    }

    /// Whether the cell is too even for anything to be written in it.
    pub(super) fn is_blank(&self, cell: usize) -> bool {
        let Patch(Tensor { side, values }) = self.small(cell, [0, 0]);
        let inner = side / 8..side - side / 8;
        let levels = || inner.clone().flat_map(|y| &values[y * side..][inner.clone()]).copied();
        levels().fold(0.0, f32::max) - levels().fold(255.0, f32::min) < 0.05 * self.usual_contrast
    }

    /// The patch with paper as 0 and ink as 1.
    pub(super) fn input(&self, patch: Patch) -> Tensor {
        let tones = patch.tones();
        let scale = tones.contrast().max(FAINTEST * self.usual_contrast).max(NOISE);
        let Patch(mut tensor) = patch;
        tensor
            .values
            .iter_mut()
            .for_each(|it| *it = ((tones.paper - *it) / scale).clamp(-1.5, 1.5));
        tensor
    }
}

/// A cell's background, and how far its ink goes from that either way.
pub(super) struct Tones {
    paper: f32,
    darker: f32,
    lighter: f32,
}

impl Tones {
    pub(super) fn contrast(&self) -> f32 {
        self.darker.max(self.lighter)
    }
}

impl Patch {
    pub(super) fn tones(&self) -> Tones {
        let Tensor { side, values } = &self.0;
        let inner = side * 3 / 16..side - side * 3 / 16;
        let levels = || inner.clone().flat_map(|y| &values[y * side..][inner.clone()]).copied();
        let [dark, paper, light] = [0.01, 0.5, 0.989].map(|share| quantile(levels(), share));
        Tones { paper, darker: paper - dark, lighter: light - paper }
    }

    /// The share of the light that the cell's strokes take away. A shadow does not change it.
    pub(super) fn stroke_depth(&self) -> f32 {
        const BESIDE: usize = 3;
        let Tensor { side, values } = &self.0;
        let inner = side * 3 / 16..side - side * 3 / 16;
        let depth = |at: usize| {
            let beside = |step: usize| values[at - BESIDE * step].min(values[at + BESIDE * step]);
            1.0 - values[at] / beside(1).max(beside(*side)).max(1.0)
        };
        quantile(inner.clone().flat_map(|y| inner.clone().map(move |x| depth(y * side + x))), 0.98)
    }

    /// A quarter turn clockwise.
    pub(super) fn turned(&self) -> Self {
        let side = self.0.side;
        let value = |index: usize| self.0.values[(side - 1 - index % side) * side + index / side];
        Self(Tensor { side, values: (0..side * side).map(value).collect() })
    }
}
