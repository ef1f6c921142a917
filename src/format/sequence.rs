//! What depends on a puzzle's neighbours: stored solutions, trailing comments, a stated count.

use std::collections::VecDeque;

use super::entry::Found;
use super::saved::Section;
use super::{Entry, Layout, ReadCause, ReadError, slot};
use crate::grid::{FEWEST_GIVENS, Puzzle};

#[derive(Default)]
pub(super) struct Sequence {
    ready: VecDeque<Found>,
    /// The latest puzzle, to which the next lines may still add.
    held: Option<Entry>,
    /// The givens of the latest puzzle, unless it was damaged.
    last: Option<Puzzle>,
    stores_solutions: bool,
    /// The section of a saved game that the next grid is.
    section: Section,
    /// The line that says how many puzzles follow, and that number.
    stated: Option<(usize, usize)>,
    puzzles: usize,
    has_failed: bool,
    /// What to say if no puzzle turns up at all.
    doubt: Option<ReadError>,
}

impl Sequence {
    pub(super) fn take(&mut self) -> Option<Found> {
        self.ready.pop_front()
    }

    pub(super) fn push(&mut self, found: Found) {
        let section = std::mem::take(&mut self.section);
        match (found, &mut self.held) {
            _ if section == Section::Colours => {}
            (Ok(grid), Some(game)) if section != Section::Puzzle => {
                if let Err(cause) = section.apply(&grid.position, &mut game.position) {
                    self.held = None;
                    self.push(Err(cause.at(grid.line, 1)));
                }
            }
            (Ok(_), None) if section != Section::Puzzle && self.has_failed => {}
            (Ok(entry), _) => self.push_entry(entry),
            (Err(error), _) => {
                self.release();
                (self.last, self.has_failed) = (None, true);
                self.ready.push_back(Err(error));
            }
        }
    }

    fn push_entry(&mut self, entry: Entry) {
        // What looked like a count was the first row of a sheet, with one digit in it.
        self.stated.take_if(|(line, _)| *line == entry.line);
        // A judge's input holds no solutions, so a finished grid in it is a puzzle.
        let is_judged = self.stated.is_some() && entry.layout == Layout::Grid;
        if !is_judged && self.is_stored_solution(&entry) {
            self.stores_solutions = true;
            return;
        }
        self.release();
        self.count(&[entry.position.givens]);
        self.held = Some(entry);
    }

    fn is_stored_solution(&self, entry: &Entry) -> bool {
        let digits = entry.position.givens;
        slot::is_finished(&entry.position)
            && self.last.map_or(self.stores_solutions, |puzzle| {
                (FEWEST_GIVENS..81).contains(&puzzle.givens().count())
                    && puzzle.givens().all(|given| digits.digit(given.cell) == Some(given.digit))
            })
    }

    pub(super) fn count(&mut self, puzzles: &[Puzzle]) {
        self.puzzles += puzzles.len();
        self.last = puzzles.last().copied().or(self.last);
    }

    /// Gives the latest puzzle a label, unless it has one.
    pub(super) fn caption(&mut self, label: Option<String>) {
        if let Some(entry) = &mut self.held {
            entry.label = entry.label.take().or(label);
        }
    }

    pub(super) fn enter(&mut self, section: Section) {
        self.section = section;
    }

    pub(super) fn is_in_saved_game(&self) -> bool {
        self.section != Section::Puzzle
    }

    /// Lets go of the latest puzzle. True if nothing then waits to be taken.
    pub(super) fn release(&mut self) -> bool {
        if let Some(entry) = self.held.take() {
            self.ready.push_back(Ok(entry));
        }
        self.ready.is_empty()
    }

    pub(super) fn state_count(&mut self, stated: Option<(usize, usize)>) {
        self.stated = stated;
    }

    pub(super) fn doubt(&mut self, error: ReadError) {
        self.doubt.get_or_insert(error);
    }

    /// The input has ended. Its text, if it had any, began on `first_line`.
    pub(super) fn finish(&mut self, first_line: Option<usize>) {
        self.release();
        if self.has_failed {
            return;
        }
        let found = self.puzzles;
        let miscount = self.stated.filter(|&(_, stated)| stated != found);
        let miscount =
            miscount.map(|(line, stated)| ReadCause::WrongCount { stated, found }.at(line, 1));
        let nothing =
            first_line.map_or(ReadCause::Empty.at(1, 1), |line| ReadCause::NoPuzzle.at(line, 1));
        let error =
            if found == 0 { self.doubt.take().or(miscount).or(Some(nothing)) } else { miscount };
        self.ready.extend(error.map(Err));
    }
}
