use std::fmt;

use super::text::write_ascii;
use super::{Cell, CellSet, ConstraintId, Digit};

/// Row, column or box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum HouseKind {
    /// Nine cells side by side.
    Row,
    /// Nine cells one above another.
    Column,
    /// A 3×3 square.
    Box,
}

#[doc(hidden)]
impl HouseKind {
    #[inline]
    pub fn houses(self) -> impl Iterator<Item = House> + Clone {
        (0..9).map(move |offset| House::of_kind(self, offset))
    }

    #[inline]
    pub const fn letter(self) -> char {
        match self {
            Self::Row => 'r',
            Self::Column => 'c',
            Self::Box => 'b',
        }
    }
}

/// Nine cells that hold each digit once: a row, a column or a box. Written `r4`, `c5` or `b6`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House(u8);

static CELLS: [CellSet; 27] = {
    const ROW: u128 = 0o777;
    const COLUMN: u128 = 0o001_001_001_001_001_001_001_001_001;
    const BOX: u128 = 0o007_007_007;
    let mut cells = [CellSet::EMPTY; 27];
    let mut n = 0;
    while n < 9 {
        cells[n] = CellSet::from_bits(ROW << (9 * n));
        cells[9 + n] = CellSet::from_bits(COLUMN << n);
        cells[18 + n] = CellSet::from_bits(BOX << (n / 3 * 27 + n % 3 * 3));
        n += 1;
    }
    cells
};

impl House {
    /// Whether it is a row, a column or a box.
    #[inline]
    pub const fn kind(self) -> HouseKind {
        match self.0 / 9 {
            0 => HouseKind::Row,
            1 => HouseKind::Column,
            _ => HouseKind::Box,
        }
    }

    /// From 1 to 9: rows from the top, columns from the left, boxes in reading order.
    #[inline]
    pub const fn number(self) -> u8 {
        self.0 % 9 + 1
    }
}

#[doc(hidden)]
impl House {
    /// Rows, then columns, then boxes.
    #[inline]
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..27).map(Self)
    }

    /// Boxes, then rows, then columns: the order in which people scan.
    #[inline]
    pub fn boxes_first() -> impl Iterator<Item = Self> + Clone {
        (0..27).map(|turn| Self(if turn < 9 { turn + 18 } else { turn - 9 }))
    }

    /// The house of that kind at an offset from 0 to 8.
    #[inline]
    pub const fn of_kind(kind: HouseKind, offset: usize) -> Self {
        Self::from_index(kind as usize * 9 + offset)
    }

    /// From 0 to 8 among the houses of its kind.
    #[inline]
    pub const fn offset(self) -> usize {
        self.0 as usize % 9
    }

    /// From 0 to 26, in the order of [`House::all`].
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub const fn from_index(index: usize) -> Self {
        debug_assert!(index < 27);
        Self(index as u8)
    }

    #[inline]
    pub const fn cells(self) -> CellSet {
        CELLS[self.index()]
    }

    /// The cells in reading order.
    #[inline]
    pub fn cells_in_order(self) -> [Cell; 9] {
        ConstraintId::house(self, Digit::from_index(0)).members().map(|member| member.cell)
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_ascii(&[self.kind().letter() as u8, b'0' + self.number()], f)
    }
}

crate::spelled_as_text!(House);
