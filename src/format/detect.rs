//! Tells which reader a line is for. A user who names the format skips this.

use super::naming::formats;
use super::saves::gnome;
use super::text::notes;
use super::{json, markup};

formats! {
    /// A kind of input, for when it should not be told from the content.
    ///
    /// It parses from any name that `--from` takes.
    #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
    #[cfg_attr(feature = "schema", schemars(description = "A kind of input."))]
    pub enum InputFormat {
        /// One puzzle on every line that is not a comment.
        Line = "line" | "lines" | "sdm" | "position" | "canonical" | "hodoku" | "library",
        /// Nine rows of digits or of candidates, or a saved .sdk or .ss game.
        Grid = "grid" | "pencil-marks" | "sdk" | "sdx" | "ss",
        /// A table with a column of puzzles, or a sheet of nine rows.
        Csv = "csv" | "tsv" | "xlsx",
        /// JSON, JSON lines, or a list in a programming language.
        Json = "json",
        /// XML, as Open Sudoku and KSudoku write it.
        Xml = "xml" | "opensudoku" | "ksudoku",
        /// The tables of a web page.
        Html = "html",
        /// The links and packed codes in a text, and nothing else in it.
        Link = "link" | "sudokuwiki" | "sudokupad" | "f-puzzles" | "fpuzzles" | "sudoku-coach"
            | "coach",
        /// GNOME Sudoku's share code or saved game.
        Gnome = "gnome",
    }
}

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
