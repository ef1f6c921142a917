//! Reading and writing puzzles.
//!
//! Input is recognised by content. [`source`] cuts it into lines, and [`scanner`] sends each one
//! way: to a document ([`list`] and [`record`], or [`xml`]), to the search for whole puzzles in a
//! line ([`line`] and [`table`]), to the rows of a grid ([`row`] and [`block`]), or to the text
//! around puzzles ([`notes`]). [`sequence`] relates each puzzle found to its neighbours.

mod block;
mod encoding;
mod entry;
mod error;
mod inert;
mod library;
mod limits;
mod line;
mod link;
mod list;
mod names;
mod notes;
mod plain;
mod reader;
mod record;
mod row;
mod saved;
mod scanner;
mod sequence;
mod sheet;
mod slot;
mod source;
mod table;
mod writer;
mod xml;

pub use entry::Entry;
pub(crate) use entry::Layout;
pub use error::{ReadCause, ReadError};
pub(crate) use inert::{csv_field, json_text, markup_text, terminal_text};
pub use reader::Reader;
pub use writer::{Format, Writer};
