//! How hard a puzzle is.

pub(crate) mod se;
