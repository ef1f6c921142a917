//! Tells which reader a line is for. A user who names the format skips this.

use super::saves::gnome;
use super::text::notes;
use super::{InputFormat, json, markup};

/// The reader that takes a line, and for a document the lines after it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Json,
    Xml,
    HtmlTable,
    GnomeCode,
    /// Lines, tables, links and grids, which may be mixed.
    Text,
}

/// The kind of input that starts in `line`.
pub(super) fn kind(line: &str, stated: Option<InputFormat>) -> Kind {
    let is_comment = notes::comment(line).is_some();
    match stated {
        Some(InputFormat::Gnome) if is_comment => Kind::GnomeCode,
        Some(InputFormat::Json | InputFormat::Gnome) => Kind::Json,
        Some(InputFormat::Xml) => Kind::Xml,
        Some(InputFormat::Html) if markup::html::starts(line) => Kind::HtmlTable,
        Some(_) => Kind::Text,
        None if gnome::read_code(line).is_some() => Kind::GnomeCode,
        None if is_comment => Kind::Text,
        None if markup::xml::starts(line) => Kind::Xml,
        None if json::starts(line) => Kind::Json,
        None if markup::html::starts(line) => Kind::HtmlTable,
        None => Kind::Text,
    }
}

/// Whether `word` is a link or a packed puzzle, which need not have a single digit in it.
#[cfg(feature = "cli")]
pub(crate) fn is_code(word: &str) -> bool {
    super::links::is_link(word) || gnome::read_code(word).is_some()
}
