//! Puzzles of the input that are earlier ones in disguise.

use whydoku_grid::Distinct;

use crate::explain::{Voice, say};
use crate::format::Entry;

/// Where a puzzle stands: the index of its file, and its line. Millions are kept.
type Place = [u32; 2];

/// Watches the entries of one input, or of several, go by.
pub(crate) struct Repeats {
    seen: Distinct<Place>,
    files: Vec<Option<String>>,
    voice: Voice,
}

impl Repeats {
    pub(crate) fn new(voice: Voice) -> Self {
        Self { seen: Distinct::default(), files: Vec::new(), voice }
    }

    /// Says which earlier puzzle this one is equivalent to, if to any.
    pub(crate) fn note(&mut self, entry: &Entry, file: Option<&str>) -> Option<String> {
        let (position, voice) = (&entry.position, self.voice);
        // Where the candidates are the puzzle, equal givens mean nothing.
        if position.is_sukaku() {
            return None;
        }
        if self.files.last().is_none_or(|last| last.as_deref() != file) {
            self.files.push(file.map(str::to_owned));
        }
        let place =
            [self.files.len() - 1, entry.line].map(|it| u32::try_from(it).unwrap_or(u32::MAX));
        let earlier = self.seen.earlier(position.puzzle().digits(), place)?;
        let [place, earlier] = [place, earlier].map(|[file, line]| {
            let line = line as usize;
            match self.files[file as usize].as_deref().filter(|_| self.files.len() > 1) {
                Some(file) => say!(voice, "place-in-file", line, file),
                None => say!(voice, "place-line", line),
            }
        });
        Some(say!(voice, "equivalent-puzzle", place, earlier))
    }
}
