//! From bytes to lines of text.

pub(super) mod encoding;
#[cfg(feature = "xlsx")]
pub(super) mod hosted;
#[cfg(feature = "xlsx")]
mod sheet;
mod source;
#[cfg(feature = "xlsx")]
mod workbook;

pub(super) use source::Source;
