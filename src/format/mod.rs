//! Reading and writing puzzles.
//!
//! [`bytes`] cuts the input into lines. [`detect`] says which kind of input a line begins, and
//! [`scanner`] hands it to the reader of that kind:
//!
//! | folder | reads |
//! |---|---|
//! | [`text`] | free text, in which lines, links and grids stand among titles and prose |
//! | [`json`] | JSON, and the lists of programming languages |
//! | [`markup`] | XML, as of Open Sudoku and KSudoku, and HTML tables |
//! | [`saves`] | the saved games of particular programs |
//! | [`lines`] | a puzzle on one line, alone or in a table |
//! | [`links`] | links and packed codes |
//! | [`grids`] | nine rows |
//!
//! Each uses only those below it. Under them all, [`values`] parses JSON, [`word`] reads 81
//! characters, and [`slot`] one cell.
//!
//! [`game`] joins the boards that make one game, and [`sequence`] relates each puzzle to its
//! neighbours. [`runs`] reads the regular stretches of a collection fast, and [`mod@write`] has
//! the writers.

mod bytes;
mod detect;
mod entry;
mod error;
mod extras;
mod game;
mod grids;
mod inert;
mod json;
mod limits;
mod lines;
mod links;
mod markup;
mod names;
mod naming;
mod reader;
mod runs;
mod saves;
mod scanner;
mod sequence;
mod slot;
mod text;
mod values;
mod variant;
mod word;
mod write;

#[cfg(feature = "cli")]
pub(crate) use bytes::encoding::without_mark;
#[cfg(feature = "xlsx")]
pub(crate) use bytes::hosted::text_of;
#[cfg(feature = "cli")]
pub(crate) use detect::is_code;
pub(crate) use entry::TextLayout;
pub use entry::{Entry, Notice};
pub use error::{ReadCause, ReadError};
pub(crate) use inert::{csv_field, json_text, markup_text, terminal_text};
pub(crate) use naming::Naming;
pub use naming::{InputFormat, UnknownFormat};
pub use reader::Reader;
#[cfg(feature = "cli")]
pub(crate) use runs::Bare;
pub use variant::Variant;
pub use write::{Format, Writer};
