//! Writes puzzles in the formats of other programs.

mod loss;
mod text;

use std::borrow::Cow;
use std::fmt::{self, Write as _};
use std::io::{self, Write};

use text::{position_line, symbols, with_candidates, words, write_framed, write_sdk, write_ss};

use super::game::{for_reading_back, is_begun};
use super::links::{coach, sudokupad, sudokuwiki};
use super::naming::formats;
use super::{Entry, csv_field, json_text, markup_text, terminal_text};
use crate::puzzle::Puzzle;

formats! {
    /// A way to write puzzles. [`Reader`](super::Reader) reads each of them back.
    ///
    /// It parses from any name that `convert --to` takes.
    ///
    /// ```
    /// use whydoku::Format;
    ///
    /// assert_eq!("PM".parse(), Ok(Format::PencilMarks));
    /// assert_eq!(Format::PencilMarks.id(), "pencil-marks");
    /// ```
    #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
    #[cfg_attr(feature = "schema", schemars(description = "A way to write puzzles."))]
    pub enum Format {
        /// The givens as 81 characters, with a dot for an empty cell; a Sukaku as 729.
        Line = "line",
        /// One line that keeps the player's digits and marks.
        Position = "position",
        /// The givens as nine rows with borders.
        Grid = "grid",
        /// A grid with the candidates of every empty cell.
        PencilMarks = "pencil-marks" | "pencilmarks" | "marks" | "candidates" | "pm",
        /// SadMan Software's .sdk, as a saved game if the player has begun.
        Sdk = "sdk",
        /// The givens as Simple Sudoku's .ss.
        Ss = "ss",
        /// The givens as an OpenSudoku collection, in XML.
        OpenSudoku = "opensudoku" | "open-sudoku" | "xml",
        /// HoDoKu's library line.
        Hodoku = "hodoku" | "hodoku-line" | "library",
        /// A link that opens the position in the SudokuWiki solver.
        SudokuWiki = "sudokuwiki" | "sudoku-wiki" | "sudokuwiki-link" | "link",
        /// One JSON object to a line.
        Json = "json",
        /// A table with the columns puzzle, position and label.
        Csv = "csv",
        /// A link that opens the position in SudokuPad.
        SudokuPad = "sudokupad" | "sudoku-pad" | "sudokupad-link",
        /// A link that opens the position at sudoku.coach.
        Coach = "sudoku-coach" | "coach" | "sudoku.coach" | "sudokucoach",
        /// The line that sorts first among those of all equivalent puzzles.
        Canonical = "canonical",
    }
}

impl Format {
    /// What stands before the first puzzle, between two, and after the last.
    const fn frame(self) -> [&'static str; 3] {
        match self {
            Self::Grid | Self::PencilMarks | Self::Sdk | Self::Ss => ["", "\n", ""],
            // Without a version, the app passes over the notes that hold the labels.
            Self::OpenSudoku => [
                "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku version=\"2\">\n  <folder name=\"whydoku\">\n",
                "",
                "  </folder>\n</opensudoku>\n",
            ],
            Self::Csv => ["puzzle,position,label\n", "", ""],
            _ => ["", "", ""],
        }
    }

    fn write(self, entry: &Entry, out: &mut String) -> fmt::Result {
        let names_givens = matches!(
            self,
            Self::Sdk | Self::Hodoku | Self::SudokuWiki | Self::SudokuPad | Self::Coach
        );
        let position = &*match self.keeps_givens_only() {
            true => Cow::Borrowed(&entry.position),
            false => for_reading_back(&entry.position, names_givens),
        };
        let label = &entry.label;
        let (puzzle, label) = (position.puzzle(), label.as_deref());
        let game = || is_begun(position).then(|| position_line(position));
        let sign = if self == Self::Sdk { "#D" } else { "#" };
        let comment = || label.map(|label| format!("{sign} {}\n", terminal_text(label)));
        match self {
            Self::Line => out.push_str(&position.puzzle_line()),
            Self::Canonical => write!(out, "{}", puzzle.canonical())?,
            Self::Position => out.push_str(&position_line(position)),
            Self::Grid => {
                return with_comment(comment(), out, |out| {
                    write_framed(&symbols(puzzle.digits()), out)
                });
            }
            Self::PencilMarks => {
                return with_comment(comment(), out, |out| {
                    write_framed(&words(&with_candidates(position)), out)
                });
            }
            Self::Sdk => return with_comment(comment(), out, |out| write_sdk(position, out)),
            Self::Ss => return write_ss(puzzle.digits(), out),
            Self::OpenSudoku => {
                let note = label.map(|label| format!(" note=\"{}\"", markup_text(label)));
                let data = puzzle.to_string().replace('.', "0");
                write!(out, "    <game data=\"{data}\"{} />", note.unwrap_or_default())?;
            }
            Self::Hodoku => write!(out, "{position}")?,
            Self::SudokuWiki => sudokuwiki::write(position, out)?,
            Self::SudokuPad => {
                sudokupad::write(&Entry { position: position.clone(), ..entry.clone() }, out)?
            }
            Self::Coach => coach::write(position, out)?,
            Self::Json => {
                let record = JsonRecord { version: 1, label, puzzle, position: game() };
                out.push_str(&json_text(serde_json::to_string(&record).map_err(|_| fmt::Error)?));
            }
            Self::Csv => {
                let [game, label] =
                    [game().as_deref(), label].map(|text| csv_field(text.unwrap_or_default()));
                write!(out, "{puzzle},{game},{label}")?;
            }
        }
        out.write_char('\n')
    }
}

/// HoDoKu takes any digit or dot before a grid for a cell, so a comment that has one goes below.
fn with_comment(
    comment: Option<String>,
    out: &mut String,
    grid: impl FnOnce(&mut String) -> fmt::Result,
) -> fmt::Result {
    let comment = comment.unwrap_or_default();
    let has_cells = comment.contains(|symbol: char| symbol.is_numeric() || symbol == '.');
    let (above, below) = if has_cells { ("", &*comment) } else { (&*comment, "") };
    out.push_str(above);
    grid(out)?;
    out.write_str(below)
}

#[derive(serde::Serialize)]
struct JsonRecord<'a> {
    version: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    label: Option<&'a str>,
    puzzle: &'a Puzzle,
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<String>,
}

/// Writes puzzles one after another in one [`Format`].
///
/// ```
/// use whydoku::{Format, Position, Writer};
///
/// let position: Position =
///     "53+4.7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
/// let mut writer = Writer::new(Vec::new(), Format::Sdk);
/// writer.write(&position.clone().into())?;
/// let sdk = String::from_utf8(writer.finish()?)?;
///
/// assert!(sdk.starts_with("[Puzzle]\n53..7....\n"));
/// assert_eq!(sdk.parse::<Position>()?, position);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Writer<W> {
    output: W,
    format: Format,
    has_begun: bool,
    text: String,
}

impl<W: Write> Writer<W> {
    /// Writes to `output`, with one call to it for each puzzle.
    pub fn new(output: W, format: Format) -> Self {
        Self { output, format, has_begun: false, text: String::new() }
    }

    /// Writes one puzzle, with as much of its position and label as the format can hold.
    /// [`Format::notices`] says what it cannot.
    pub fn write(&mut self, entry: &Entry) -> io::Result<()> {
        let [opening, between, _] = self.format.frame();
        self.text.clear();
        self.text.push_str(if std::mem::replace(&mut self.has_begun, true) {
            between
        } else {
            opening
        });
        self.format.write(entry, &mut self.text).map_err(io::Error::other)?;
        self.output.write_all(self.text.as_bytes())
    }

    #[cfg(feature = "cli")]
    pub(crate) fn output(&mut self) -> &mut W {
        &mut self.output
    }

    /// Closes the document, flushes the output and returns it.
    pub fn finish(mut self) -> io::Result<W> {
        if self.has_begun {
            self.output.write_all(self.format.frame()[2].as_bytes())?;
        }
        self.output.flush()?;
        Ok(self.output)
    }
}
