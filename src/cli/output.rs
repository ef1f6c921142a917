//! Stories for the terminal, and files that are written whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};
use std::path::Path;

use colored::Colorize;

use super::Failure;
use crate::Voice;
use crate::explain::say;
use crate::format::terminal_text;
use crate::render::{Panel, Story, terminal};

/// Longer lines are hard to read, however wide the window.
const WIDEST_TEXT: usize = 100;

pub(super) fn stdout() -> BufWriter<StdoutLock<'static>> {
    BufWriter::with_capacity(1 << 16, io::stdout().lock())
}

/// Fits text to the terminal. In a pipe or a file each paragraph stays on one line.
pub(super) fn wrapped(text: &str) -> String {
    if !io::stdout().is_terminal() {
        return text.to_owned();
    }
    let width = textwrap::termwidth().min(WIDEST_TEXT);
    let wrap = |line: &str| {
        let indent = &line[..line.len() - line.trim_start().len()];
        let options = textwrap::Options::new(width).subsequent_indent(indent).break_words(false);
        textwrap::fill(line, options.word_splitter(textwrap::WordSplitter::NoHyphenation))
    };
    text.lines().map(wrap).collect::<Vec<_>>().join("\n")
}

pub(super) fn drawn_panel(panel: &Panel, voice: Voice) -> String {
    let title =
        if panel.title.is_empty() { String::new() } else { format!("{}\n", panel.title.bold()) };
    format!("{title}{}\n\n{}", wrapped(&panel.text), terminal::board(&panel.picture, voice))
}

/// The story with its findings drawn, and its steps too if `draws_steps`.
pub(super) fn told(story: &Story, draws_steps: bool, voice: Voice) -> String {
    let mut paragraphs: Vec<String> = story.opening.iter().map(|text| wrapped(text)).collect();
    paragraphs.extend(story.findings.iter().map(|panel| drawn_panel(panel, voice)));
    if draws_steps {
        paragraphs.extend(story.steps.iter().map(|panel| drawn_panel(panel, voice)));
    } else if !story.steps.is_empty() {
        let listed = |panel: &Panel| {
            let text = wrapped(&textwrap::indent(&panel.text, "    "));
            format!("{}\n{text}", panel.title.bold())
        };
        paragraphs.push(story.steps.iter().map(listed).collect::<Vec<_>>().join("\n"));
    }
    paragraphs.extend(story.closing.iter().map(|text| wrapped(text)));
    paragraphs.join("\n\n")
}

/// Puts `contents` at `path`, or leaves what was there.
pub(super) fn write_file(path: &Path, contents: &str, voice: Voice) -> Result<(), Failure> {
    fill_file(path, voice, |file| Ok(file.write_all(contents.as_bytes())?))
}

/// Puts what `fill` writes at `path`. If it fails, what was there stays.
pub(super) fn fill_file<T>(
    path: &Path,
    voice: Voice,
    fill: impl FnOnce(&mut dyn Write) -> Result<T, Failure>,
) -> Result<T, Failure> {
    replace(path, fill).map_err(|failure| match failure {
        Failure::Output(error) => {
            // The kind alone, since the whole error would name the draft.
            let cause = io::Error::from(error.kind()).to_string();
            Failure::Said(say!(voice, "cannot-write", file = shown(path), cause))
        }
        said => said,
    })
}

pub(super) fn shown(path: &Path) -> String {
    terminal_text(&path.to_string_lossy()).into_owned()
}

fn replace<T>(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> Result<T, Failure>,
) -> Result<T, Failure> {
    let fill = |file: &File| {
        let mut buffered = BufWriter::new(file);
        let filled = fill(&mut buffered)?;
        buffered.flush()?;
        Ok(filled)
    };
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|it| !it.is_file()) {
        // A device or a pipe must be written to, not replaced.
        return fill(&File::create(path)?);
    }
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let folder =
        path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // Created in the usual way, so that it gets the usual permissions rather than private ones.
    let draft = tempfile::Builder::new().make_in(folder, |draft| File::create_new(draft))?;
    if let Some(existing) = existing {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    let filled = fill(draft.as_file())?;
    draft.as_file().sync_all()?;
    draft.persist(path).map_err(io::Error::from)?;
    Ok(filled)
}
