//! Reading and writing puzzles.

mod encoding;
mod entry;
mod error;
mod inert;
mod library;
mod limits;
mod plain;
mod reader;
mod slot;
mod source;

pub use entry::Entry;
pub(crate) use entry::Layout;
pub use error::{ReadCause, ReadError};
pub(crate) use inert::{csv_field, markup_text, terminal_text};
pub use reader::Reader;
