//! Propagation on many nodes at once, one to a vector lane.
//!
//! A vector holds the digits of one cell in every node, so the rules need no shuffles and no
//! branches. The vector code must be inlined, to be compiled with the instructions of its caller.

use whydoku_grid::Solution;

use super::node::{ALL_DIGITS, DigitBits, SearchNode};
use super::vector::{LaneSet, Vector};

/// The cells of a box in reading order.
type Block<V> = [V; 9];

/// The digits that may stand in each row of a box, and in each column.
#[derive(Clone, Copy)]
struct Triads<V> {
    rows: [V; 3],
    columns: [V; 3],
}

/// Boxes are visited along the diagonals, which takes 2% fewer sweeps than reading order.
const BOX_ORDER: [usize; 9] = [0, 4, 8, 1, 5, 6, 2, 3, 7];

/// The cells of a box, counted from its first.
const BOX_CELLS: [usize; 9] = [0, 1, 2, 9, 10, 11, 18, 19, 20];

/// The lanes that need attention after a sweep. No lane is in two of the sets.
pub(super) struct SweepReport {
    pub(super) failed: LaneSet,
    pub(super) solved: LaneSet,
    /// The sweep placed no digit, so it is time to guess.
    pub(super) stalled: LaneSet,
}

pub(super) struct Lanes<V> {
    cells: [V; 81],
    triads: [Triads<V>; 9],
    /// The sum over the boxes of the digits not yet placed. It falls with every placement.
    unplaced: V,
}

impl<V: Vector> Lanes<V> {
    #[inline(always)]
    pub(super) fn new() -> Self {
        let zero = V::splat(0);
        let triads = Triads { rows: [zero; 3], columns: [zero; 3] };
        Self { cells: [zero; 81], triads: [triads; 9], unplaced: zero }
    }

    /// Inlined, this is compiled to a copy by way of the stack. It needs no vector instruction.
    #[inline(never)]
    pub(super) fn load(&mut self, lane: usize, node: &SearchNode) {
        for (cell, &digits) in self.cells.iter_mut().zip(node) {
            cell.lanes_mut()[lane] = digits;
        }
        self.unplaced.lanes_mut()[lane] = 0;
    }

    #[inline(always)]
    pub(super) fn node(&self, lane: usize) -> SearchNode {
        let mut node = [0; 81];
        for (digits, cell) in node.iter_mut().zip(&self.cells) {
            *digits = cell.lanes()[lane];
        }
        node
    }

    /// The digits of a lane that a sweep has reported solved.
    #[inline(always)]
    pub(super) fn solution(&self, lane: usize) -> Solution {
        let mut values = [0; 81];
        for (value, cell) in values.iter_mut().zip(&self.cells) {
            *value = VALUES[usize::from(cell.lanes()[lane] & ALL_DIGITS)];
        }
        Solution::from_values(values)
    }

    #[inline(always)]
    pub(super) fn set(&mut self, lane: usize, cell: usize, digits: DigitBits) {
        self.cells[cell].lanes_mut()[lane] = digits;
    }

    /// Applies the rules once to every box of every lane, and reports on the `busy` lanes.
    #[inline(always)]
    pub(super) fn sweep(&mut self, busy: LaneSet) -> SweepReport {
        // Any lane may have been given a new node since the last sweep. The first box is visited
        // before anything asks for its triads.
        for index in 1..9 {
            self.triads[index] = Triads::of(&self.block(index));
        }
        let (mut broken, mut unplaced) = (V::splat(0), V::splat(0));
        for index in BOX_ORDER {
            let verdict = self.visit(index);
            broken = broken | verdict.broken;
            unplaced = unplaced.wrapping_add(verdict.unplaced);
        }
        let sound = busy.0 & broken.zero_lanes();
        let finished = unplaced.zero_lanes();
        let unchanged = (unplaced ^ self.unplaced).zero_lanes();
        self.unplaced = unplaced;
        SweepReport {
            failed: LaneSet(busy.0 & !sound),
            solved: LaneSet(sound & finished),
            stalled: LaneSet(sound & !finished & unchanged),
        }
    }

    #[inline(always)]
    fn visit(&mut self, index: usize) -> BoxStatus<V> {
        let [left, right, above, below] = NEIGHBOURS[index];
        let rows = allowed(self.triads[left].rows, self.triads[right].rows);
        let columns = allowed(self.triads[above].columns, self.triads[below].columns);
        let mut block = self.block(index);
        for (cell, digits) in block.iter_mut().enumerate() {
            *digits = *digits & rows[cell / 3] & columns[cell % 3];
        }
        let verdict = play_singles(&mut block);
        self.triads[index] = Triads::of(&block);
        for (offset, digits) in BOX_CELLS.into_iter().zip(block) {
            self.cells[CORNERS[index] + offset] = digits;
        }
        verdict
    }

    #[inline(always)]
    fn block(&self, index: usize) -> Block<V> {
        let mut block = [V::splat(0); 9];
        for (offset, digits) in BOX_CELLS.into_iter().zip(&mut block) {
            *digits = self.cells[CORNERS[index] + offset];
        }
        block
    }
}

/// The first cell of each box.
const CORNERS: [usize; 9] = [0, 3, 6, 27, 30, 33, 54, 57, 60];

/// For each box, the other two of its band and the other two of its stack.
const NEIGHBOURS: [[usize; 4]; 9] = [
    [1, 2, 3, 6],
    [0, 2, 4, 7],
    [0, 1, 5, 8],
    [4, 5, 0, 6],
    [3, 5, 1, 7],
    [3, 4, 2, 8],
    [7, 8, 0, 3],
    [6, 8, 1, 4],
    [6, 7, 2, 5],
];

/// The value of each set of one digit.
static VALUES: [u8; 512] = {
    let mut values = [0; 512];
    let mut value = 1;
    while value <= 9 {
        values[1 << (value - 1)] = value;
        value += 1;
    }
    values
};

impl<V: Vector> Triads<V> {
    #[inline(always)]
    fn of(&[a, b, c, d, e, f, g, h, i]: &Block<V>) -> Self {
        Self { rows: [a | b | c, d | e | f, g | h | i], columns: [a | d | g, b | e | h, c | f | i] }
    }
}

/// A digit can use a line of a box only if the other two boxes on that line can take it in the
/// other two lines, one each. This one rule gives pointing, claiming, and what a placement does
/// to its row and column.
#[inline(always)]
fn allowed<V: Vector>(a: [V; 3], b: [V; 3]) -> [V; 3] {
    [a[1] & b[2] | a[2] & b[1], a[0] & b[2] | a[2] & b[0], a[0] & b[1] | a[1] & b[0]]
}

struct BoxStatus<V> {
    /// Not zero if the box cannot be filled.
    broken: V,
    /// The digits with several places in the box.
    unplaced: V,
}

#[inline(always)]
fn play_singles<V: Vector>(block: &mut Block<V>) -> BoxStatus<V> {
    let filled = play_naked_singles(block);

    // Hidden singles: a digit in one row and one column of the box takes that cell.
    let Triads { rows, columns } = Triads::of(block);
    let unplaced = in_several(rows) | in_several(columns);
    let all = V::splat(ALL_DIGITS);
    let mut smallest = all;
    for digits in block {
        let alone = digits.without(unplaced);
        *digits = digits.without(unplaced.unless_zero(alone));
        smallest = smallest.min(*digits);
    }

    let missing = all.without(rows[0] | rows[1] | rows[2]);
    let repeated = filled & unplaced;
    BoxStatus { broken: missing | repeated | all.where_zero(smallest), unplaced }
}

/// Takes each cell's last digit from the cells that have several, and returns those digits.
#[inline(always)]
fn play_naked_singles<V: Vector>(block: &mut Block<V>) -> V {
    let mut rests = *block;
    let mut filled = V::splat(0);
    for (rest, digits) in rests.iter_mut().zip(&*block) {
        *rest = digits.without_lowest();
        filled = filled | digits.where_zero(*rest);
    }
    for (digits, rest) in block.iter_mut().zip(rests) {
        *digits = digits.without(filled.unless_zero(rest));
    }
    filled
}

#[inline(always)]
fn in_several<V: Vector>([a, b, c]: [V; 3]) -> V {
    a & b | (a | b) & c
}
