//! Tells which reader a line is for. A user who names the format skips this.

use super::saves::gnome;
use super::text::notes;
use super::{json, links, markup};

/// A kind of input, for when it should not be told from the content.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum InputFormat {
    /// One puzzle on every line that is not a comment.
    #[cfg_attr(feature = "cli", value(aliases = ["lines", "sdm", "position", "hodoku", "library"]))]
    #[serde(
        alias = "lines",
        alias = "sdm",
        alias = "position",
        alias = "hodoku",
        alias = "library"
    )]
    Line,
    /// Nine rows of digits or of candidates, or a saved .sdk or .ss game.
    #[cfg_attr(feature = "cli", value(aliases = ["pencil-marks", "sdk", "sdx", "ss"]))]
    #[serde(alias = "pencil-marks", alias = "sdk", alias = "sdx", alias = "ss")]
    Grid,
    /// A table with a column of puzzles, or a sheet of nine rows.
    #[cfg_attr(feature = "cli", value(aliases = ["tsv", "xlsx"]))]
    #[serde(alias = "tsv", alias = "xlsx")]
    Csv,
    /// JSON, JSON lines, or a list in a programming language.
    Json,
    /// XML, as Open Sudoku and KSudoku write it.
    #[cfg_attr(feature = "cli", value(aliases = ["opensudoku", "ksudoku"]))]
    #[serde(alias = "opensudoku", alias = "ksudoku")]
    Xml,
    /// The tables of a web page.
    Html,
    /// The links and packed codes in a text, and nothing else in it.
    #[cfg_attr(feature = "cli", value(aliases = ["sudokuwiki", "sudokupad", "f-puzzles", "fpuzzles", "sudoku-coach", "coach"]))]
    #[serde(
        alias = "sudokuwiki",
        alias = "sudokupad",
        alias = "f-puzzles",
        alias = "fpuzzles",
        alias = "sudoku-coach",
        alias = "coach"
    )]
    Link,
    /// GNOME Sudoku's share code or saved game.
    Gnome,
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
pub(crate) fn is_code(word: &str) -> bool {
    links::is_link(word) || gnome::read_code(word).is_some()
}
