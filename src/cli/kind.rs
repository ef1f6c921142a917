//! Tells a command's earlier output, which it may replace, from every other file. The name counts
//! for nothing: a shell turns `--html *.txt` into the name of somebody's puzzles.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

use crate::Format;

/// So much of a file is looked at. The longest book has its maker's name well within that of its end.
const SAMPLE_BYTES: u64 = 4 << 20;

/// What a command writes.
#[derive(Clone, Copy)]
pub(super) enum Kind {
    Drawing,
    /// A walk-through, a sheet or a book, in HTML.
    Page,
    Pdf,
    Manual,
    Puzzles(Format),
}

impl Kind {
    /// Whether the file is absent, is blank, or holds what whydoku writes as this kind.
    pub(super) fn may_replace(self, path: &Path) -> io::Result<bool> {
        if !path.exists() {
            return Ok(true);
        }
        let (mut file, mut sample) = (File::open(path)?, Vec::new());
        let unseen = file.metadata()?.len().saturating_sub(SAMPLE_BYTES);
        if matches!(self, Self::Pdf) {
            file.seek(SeekFrom::Start(unseen))?;
        }
        file.take(SAMPLE_BYTES).read_to_end(&mut sample)?;
        let text = String::from_utf8_lossy(&sample);
        if unseen == 0 && text.trim().is_empty() {
            return Ok(true);
        }
        Ok(match self {
            Self::Drawing => {
                text.starts_with(r#"<svg xmlns="http://www.w3.org/2000/svg" class="sudoku""#)
            }
            Self::Page => {
                let styles = [
                    "\n.sudoku { font-family",
                    "\n.printed { ",
                    "\n@font-face { font-family: Book;",
                ];
                text.starts_with("<!doctype html>") && styles.iter().any(|it| text.contains(it))
            }
            Self::Pdf => text.contains("/Producer (whydoku)") && text.ends_with("%%EOF"),
            Self::Manual => text.lines().take(5).any(|line| line.starts_with(".TH whydoku")),
            Self::Puzzles(format) => {
                // The sample may end within a line.
                let cut = text.rsplit_once('\n').filter(|_| unseen > 0);
                is_written_as(format, cut.map_or(&text, |(whole_lines, _)| whole_lines))
            }
        })
    }
}

/// Whether `text` has nothing but what `convert` writes in `format`: no remark, and no other column.
fn is_written_as(format: Format, text: &str) -> bool {
    let has_titles = matches!(format, Format::Grid | Format::PencilMarks | Format::Sdk);
    let is_title = |line: &str| has_titles && line.starts_with('#');
    let mut lines = text.lines().filter(|line| !line.is_empty() && !is_title(line)).peekable();
    // A table's header says what all its rows hold.
    let checked = if format == Format::Csv { 1 } else { usize::MAX };
    lines.peek().is_some() && lines.take(checked).all(|line| is_line_of(format, line))
}

fn is_line_of(format: Format, line: &str) -> bool {
    let has_only = |signs: &str| line.chars().all(|it| it.is_ascii_digit() || signs.contains(it));
    let starts = |starts: &[&str]| starts.iter().any(|start| line.starts_with(start));
    let is_link = |site| starts(&[site]) && !line.contains(' ');
    match format {
        Format::Line | Format::Canonical => has_only(".") && matches!(line.len(), 81 | 729),
        Format::Position => {
            let is_cells = line.len() >= 81 && matches!(line.split(' ').count(), 1 | 81);
            is_cells && has_only(".+=() ") || is_line_of(Format::Hodoku, line)
        }
        Format::Hodoku => starts(&[":0000:x:"]),
        Format::Grid | Format::PencilMarks => starts(&["+-", "| "]) && has_only(".+=()|- "),
        Format::Sdk => {
            has_only(".") && line.len() == 9
                || has_only(",") && line.split(',').count() == 9
                || matches!(line, "[Puzzle]" | "[State]" | "[PencilMarks]")
        }
        Format::Ss => has_only(".|-") && line.len() == 11 && line.contains(['|', '-']),
        Format::OpenSudoku => {
            let own = [
                "<?xml ",
                "<opensudoku",
                "<folder name=\"whydoku\">",
                "<name>whydoku<",
                "<game ",
                "</",
            ];
            own.iter().any(|start| line.trim_start().starts_with(start))
        }
        Format::Json => starts(&[r#"{"version":1,"puzzle":"#, r#"{"version":1,"label":"#]),
        Format::SudokuWiki => is_link("https://www.sudokuwiki.org/"),
        Format::SudokuPad => is_link("https://sudokupad.app/"),
        Format::Coach => is_link("https://sudoku.coach/"),
        Format::Csv => line == "puzzle,position,label",
    }
}
