//! What depends on a puzzle's neighbours: stored solutions, the later parts of a game, trailing
//! comments, a stated count.

use std::collections::VecDeque;

use whydoku_grid::FEWEST_GIVENS;

use super::entry::Found;
use super::names::Role;
use super::saves::sadman::Section;
use super::saves::simple_sudoku::{Replay, SavedMove};
use super::{Entry, InputFormat, ReadCause, ReadError, TextLayout, Variant, game, slot, variant};
use crate::puzzle::Puzzle;

/// A finished grid agrees with this many givens by chance once in 9^8, or 43 million, times.
const TELLING_GIVENS: usize = 8;

#[derive(Default)]
pub(super) struct Sequence {
    ready: VecDeque<Found>,
    /// The latest puzzle, to which the next lines may still add.
    held: Option<Entry>,
    /// The grid before it, if the two may prove to be the givens and the board of one game.
    start: Option<Entry>,
    /// The givens of the latest puzzle, unless it was damaged.
    last: Option<Puzzle>,
    stores_solutions: bool,
    /// Whether the latest line has all the digits of the one before, as the boards of a game do.
    is_playing: bool,
    /// The line of the latest one-line puzzle to which a later line has added.
    added_to: Option<usize>,
    /// The section of a saved game that the next grid is.
    section: Section,
    replay: Replay,
    /// Whether the next grid stands in Simple Sudoku's frame.
    is_simple_sudoku: bool,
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
                    self.spoil(cause.at(grid.line, 1));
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
        self.is_simple_sudoku = false;
    }

    /// Puts an error in the place of the latest puzzle, a later part of which is damaged.
    fn spoil(&mut self, error: ReadError) {
        self.held = None;
        self.push(Err(error));
    }

    fn push_entry(&mut self, entry: Entry) {
        // What looked like a count was the first row of a sheet, with one digit in it.
        self.stated.take_if(|(line, _)| *line == entry.line);
        let regions = entry.position.givens.digits().values();
        if self.last.is_some() && slot::is_finished(&entry.position) && variant::is_jigsaw(regions)
        {
            return self.spoil(Variant::Jigsaw.refusal().at(entry.line, 1));
        }
        // A judge's input holds nothing but puzzles, even if one is a finished grid.
        let is_judged = self.stated.is_some() && entry.layout == TextLayout::Grid;
        if !is_judged && self.is_stored_solution(&entry) {
            self.stores_solutions = true;
            return;
        }
        let earlier = self.held.take_if(|held| !is_judged && may_continue(held, &entry));
        let Some(mut earlier) = earlier else {
            self.release();
            return self.hold(entry);
        };
        self.note_addition(&earlier);
        let is_board = self.is_simple_sudoku || entry.label.is_some();
        if entry.position.has_marks() {
            if let Some(start) = self.start.take() {
                self.puzzles -= 1;
                earlier = continued(start, &earlier);
                game::add_marks(&mut earlier.position, &entry.position);
                self.held = Some(earlier);
            } else {
                self.held = Some(continued(earlier, &entry));
            }
        } else if is_board
            && game::has_grown(&earlier.position.board(), entry.position.givens.digits())
        {
            self.release();
            self.held = Some(continued(earlier, &entry));
        } else {
            // Two drafts of a puzzle look the same, so only a grid of candidates settles it.
            self.release();
            self.start = Some(earlier);
            self.hold(entry);
        }
    }

    fn note_addition(&mut self, to: &Entry) {
        if to.layout == TextLayout::OneLine {
            self.added_to = Some(to.line);
        }
    }

    fn hold(&mut self, entry: Entry) {
        let is_kept = |last: Puzzle| game::keeps(last.digits(), entry.position.givens.digits());
        self.is_playing = entry.layout == TextLayout::OneLine && self.last.is_some_and(is_kept);
        (self.puzzles, self.last) = (self.puzzles + 1, Some(entry.position.givens));
        (self.held, self.replay) = (Some(entry), Replay::default());
    }

    fn is_stored_solution(&self, entry: &Entry) -> bool {
        slot::is_finished(&entry.position)
            && (self.stores_solutions || !self.is_playing)
            && self.last.map_or(self.stores_solutions, |puzzle| {
                (TELLING_GIVENS..81).contains(&puzzle.filled().len())
                    && game::keeps(puzzle.digits(), entry.position.givens.digits())
            })
    }

    /// Plays a move of a saved `.ss` game. False if there is no grid that it could belong to.
    pub(super) fn play(&mut self, line: usize, played: Result<SavedMove, ReadCause>) -> bool {
        let Some(game) = self.held.as_mut().filter(|held| held.layout == TextLayout::Grid) else {
            return self.has_failed && self.last.is_none();
        };
        if let Err(cause) = played.and_then(|played| self.replay.play(played, &mut game.position)) {
            self.spoil(cause.at(line, 1));
        }
        true
    }

    pub(super) fn note_simple_sudoku(&mut self) {
        self.is_simple_sudoku = true;
    }

    /// Counts puzzles that were read elsewhere. Another puzzle follows them, and no solution.
    pub(super) fn pass_over(&mut self, count: usize, last: Puzzle) {
        (self.puzzles, self.last) = (self.puzzles + count, Some(last));
    }

    /// What comes next stands alone: it is no solution and no later board of the puzzle before.
    pub(super) fn start_afresh(&mut self) {
        self.release();
        (self.last, self.stores_solutions) = (None, false);
    }

    /// Lets go of a one-line puzzle, unless the input is one that adds to its puzzles on later lines.
    #[cfg(feature = "cli")]
    pub(super) fn pause(&mut self) {
        let is_whole = |held: &Entry| {
            held.layout == TextLayout::OneLine && self.added_to.is_none_or(|line| line == held.line)
        };
        if self.section == Section::Puzzle && self.held.as_ref().is_some_and(is_whole) {
            self.release();
        }
    }

    /// Whether a board with the digits of `puzzle` may be more of the latest game.
    pub(super) fn may_go_on_with(&self, puzzle: &Puzzle, layout: TextLayout) -> bool {
        let continues = if layout == TextLayout::Grid { game::keeps } else { game::has_grown };
        self.held
            .as_ref()
            .is_some_and(|held| continues(held.position.givens.digits(), puzzle.digits()))
    }

    /// Gives the latest puzzle a label, unless it has one.
    pub(super) fn caption(&mut self, label: Option<String>) {
        if let Some(entry) = self.held.take_if(|held| held.label.is_none() && label.is_some()) {
            self.note_addition(&entry);
            self.held = Some(entry.labelled(label));
        }
    }

    pub(super) fn enter(&mut self, section: Section) {
        self.section = section;
    }

    /// Whether all that is ready has been taken, and the next grid is no section of a saved game.
    pub(super) fn is_waiting_for_a_puzzle(&self) -> bool {
        self.ready.is_empty() && self.section == Section::Puzzle
    }

    /// Lets go of the latest puzzle. True if nothing then waits to be taken.
    pub(super) fn release(&mut self) -> bool {
        for waiting in [&mut self.start, &mut self.held] {
            if let Some(entry) = waiting.take() {
                self.ready.push_back(Ok(entry));
            }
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
    pub(super) fn finish(&mut self, first_line: Option<usize>, format: Option<InputFormat>) {
        self.release();
        if self.has_failed {
            return;
        }
        let found = self.puzzles;
        let miscount = self.stated.filter(|&(_, stated)| stated != found);
        let miscount =
            miscount.map(|(line, stated)| ReadCause::WrongCount { stated, found }.at(line, 1));
        let missing = if format.is_some() { ReadCause::NotAsStated } else { ReadCause::NoPuzzle };
        let nothing = first_line.map_or(ReadCause::Empty.at(1, 1), |line| missing.at(line, 1));
        let error =
            if found == 0 { self.doubt.take().or(miscount).or(Some(nothing)) } else { miscount };
        self.ready.extend(error.map(Err));
    }
}

/// Whether `later` may show the game of `earlier` further on. It has all the same digits, and it is
/// a grid without a title under another grid, or its title is one such as "Current board".
fn may_continue(earlier: &Entry, later: &Entry) -> bool {
    let role = |entry: &Entry| entry.label.as_deref().map(Role::of);
    let is_meant = || match role(later) {
        None => [earlier.layout, later.layout] == [TextLayout::Grid; 2],
        Some(Role::Board) => matches!(role(earlier), Some(Role::Givens | Role::Initial)),
        Some(role) => role == Role::Current,
    };
    game::keeps(earlier.position.givens.digits(), later.position.givens.digits())
        && game::keeps(&earlier.position.placed, later.position.givens.digits())
        && earlier.position.givens.filled().len() >= FEWEST_GIVENS
        && !earlier.position.has_marks()
        && is_meant()
}

/// The game of `earlier`, with what `later` adds to it.
fn continued(mut earlier: Entry, later: &Entry) -> Entry {
    if game::is_begun(&earlier.position) && later.position.has_marks() {
        game::add_marks(&mut earlier.position, &later.position);
    } else if let Ok(position) = game::played(&earlier.position.givens, &later.position) {
        earlier.position = position;
    }
    earlier
}
