//! Puzzles in nine rows. [`row`] reads one line, and [`block`] adds rows up to grids.

pub(super) mod block;
mod picture;
mod placement;
pub(super) mod row;
mod sheet;
