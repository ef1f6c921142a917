//! What each cell seems to hold, judged by its looks alone.

use std::sync::LazyLock;

use super::geometry::mean;
use super::network::{Network, chances};
use super::patch::{Patch, StraightGrid};

static NETWORK: LazyLock<Network> = LazyLock::new(|| Network::new(include_bytes!("cells.bin")));

/// What a cell may hold, besides the digits 1 to 9.
pub(super) const EMPTY: usize = 0;
pub(super) const MARKED: usize = 10;
/// The network's other two answers.
const BY_HAND: usize = 11;
const TURNED: usize = 12;

/// A cell that is less clear than this is looked at again, moved a little each way.
const CLEAR: f32 = 0.99;
const SHIFTS: [[isize; 2]; 4] = [[-3, -1], [1, -3], [3, 1], [-1, 3]];

#[derive(Clone, Copy, Debug)]
pub(super) struct Look {
    /// The chance of [`EMPTY`], of each digit and of [`MARKED`].
    pub(super) chances: [f32; 11],
    /// The logarithm of the odds that it is handwritten.
    pub(super) by_hand: f32,
}

impl Look {
    pub(super) fn likeliest(&self) -> usize {
        (0..11).max_by(|&a, &b| self.chances[a].total_cmp(&self.chances[b])).unwrap_or(EMPTY)
    }

    pub(super) fn confidence(&self) -> f32 {
        self.chances[self.likeliest()]
    }
}

pub(super) fn is_digit(content: usize) -> bool {
    (1..=9).contains(&content)
}

fn scores(board: &StraightGrid, patch: Patch) -> Vec<f32> {
    NETWORK.run(board.input(patch)).values
}

pub(super) fn look(board: &StraightGrid, cell: usize) -> Look {
    if board.is_blank(cell) {
        return Look { chances: std::array::from_fn(|it| f32::from(it == EMPTY)), by_hand: 0.0 };
    }
    let merged = |views: &[Vec<f32>]| {
        let each: Vec<[f32; 11]> = views.iter().map(|scores| chances(scores)).collect();
        Look {
            chances: std::array::from_fn(|content| mean(each.iter().map(|it| it[content]))),
            by_hand: mean(views.iter().map(|scores| scores[BY_HAND])),
        }
    };
    let mut views = vec![scores(board, board.small(cell, [0, 0]))];
    if merged(&views).confidence() < CLEAR {
        views.extend(SHIFTS.map(|shift| scores(board, board.small(cell, shift))));
    }
    merged(&views)
}

/// How many quarter turns clockwise put the digits upright.
pub(super) fn turns_needed(board: &StraightGrid) -> usize {
    let mut patches: Vec<(f32, Patch)> = (0..81)
        .map(|cell| board.small(cell, [0, 0]))
        .map(|it| (it.tones().contrast(), it))
        .collect();
    patches.sort_by(|a, b| b.0.total_cmp(&a.0));
    // Most pictures are upright already, so a tie leaves them so.
    let mut against = [0.0, 1.0, 1.0, 1.0];
    for (_, mut patch) in patches.into_iter().take(24) {
        for against in &mut against {
            let next = patch.turned();
            *against += scores(board, patch)[TURNED].clamp(-4.0, 4.0);
            patch = next;
        }
        let least = against.into_iter().fold(f32::MAX, f32::min);
        if against.iter().filter(|&&it| it < least + 30.0).count() == 1 {
            break;
        }
    }
    (0..4).min_by(|&a, &b| against[a].total_cmp(&against[b])).unwrap_or(0)
}
