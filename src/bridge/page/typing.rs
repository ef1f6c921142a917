//! Getting a puzzle in: reading it, and finding what was mistyped.

use serde_json::{Value, json};
use whydoku_brute::{self as brute, Solutions};
use whydoku_grid::FEWEST_GIVENS;

use super::board::{Board, digits, numbers};
use crate::diagnose::{Defect, Slip};
use crate::explain::say;
use crate::render::{Picture, html};
use crate::{Cell, Entry, Position, Puzzle, ReadError, Reader, Situation, SolutionCount, Voice};

/// More corrections than this are no help as buttons.
const MOST_SLIPS: usize = 6;
/// How many puzzles of a collection are offered at a time.
const PAGE: usize = 50;

/// The puzzles of `text` after the first `from`. It is an error if there is none to offer.
pub(super) fn read(text: &str, from: usize, voice: Voice) -> Result<Value, String> {
    let (mut entries, mut total, mut has_puzzle) = (Vec::new(), 0, false);
    let offered = |found: Result<Entry, ReadError>| match found {
        Ok(Entry { label, position, notice, .. }) => {
            let (label, board) = (label.unwrap_or_default(), Board::as_read(&position));
            json!({ "label": label, "board": board, "notice": notice.map(|it| it.explain(voice)) })
        }
        Err(error) => json!({ "error": error.explain(voice) }),
    };
    for found in Reader::new(text.as_bytes()) {
        has_puzzle |= found.is_ok();
        if total >= from && entries.len() < PAGE {
            entries.push(offered(found));
        }
        total += 1;
    }
    if !has_puzzle {
        text.parse::<Position>().map_err(|error| error.explain(voice))?;
    }
    Ok(json!({ "entries": entries, "total": total }))
}

pub(super) fn correction(text: &str, givens: &Puzzle) -> Value {
    json!({ "text": text, "givens": digits(givens.digits()) })
}

/// Whether the puzzle is a proper one, and if not, what may have been mistyped.
pub(super) fn vet(board: &Board, voice: Voice) -> Value {
    let plain = |solutions: SolutionCount, text: String| json!({ "solutions": solutions, "text": html::paragraphs(&text), "suspects": [], "slips": [] });
    match board.solutions_of_candidates() {
        Some(Solutions::None) => {
            return plain(SolutionCount::None, say!(voice, "page-candidates-none"));
        }
        Some(Solutions::Many(..)) => {
            return plain(SolutionCount::Many, say!(voice, "page-candidates-many"));
        }
        _ => {}
    }
    let situation = Situation::of(&board.puzzle());
    let (givens, solutions) = (board.givens(), situation.solutions());
    let number = givens.filled().len();
    if number < FEWEST_GIVENS && solutions == SolutionCount::Many {
        return plain(solutions, say!(voice, "page-too-few", number));
    }
    let Some(defect) = situation.defect() else {
        return plain(solutions, say!(voice, "puzzle-is-sound"));
    };
    let slips = if number >= FEWEST_GIVENS { corrections(&situation, voice) } else { Vec::new() };
    let mut text = defect.explain(voice);
    if !slips.is_empty() {
        text = format!("{text}\n{}", say!(voice, "page-compare"));
    }
    let blamed = |defect: &Defect| Picture::of_defect(defect, &situation.puzzle).faults.cells();
    json!({
        "solutions": solutions,
        "text": html::paragraphs(&text),
        "suspects": numbers(blamed(&defect)),
        "slips": slips,
    })
}

fn corrections(situation: &Situation, voice: Voice) -> Vec<Value> {
    let (givens, slips) = (situation.puzzle(), situation.slips());
    let shifts = Shift::likely(&givens, slips.is_empty() && situation.solution().is_none());
    let shift = |shift: &Shift| correction(&shift.explain(voice), &shift.corrected(&givens));
    let slip = |slip: &Slip| correction(&slip.explain(voice), &slip.corrected(givens));
    // A shift of one digit alone is among the slips already.
    let is_new =
        |it: &&Shift| slips.iter().all(|slip| slip.corrected(givens) != it.corrected(&givens));
    shifts.iter().filter(is_new).map(shift).chain(slips.iter().map(slip)).take(MOST_SLIPS).collect()
}

/// A cell missed or typed twice, which puts every later digit out of its place.
#[derive(Clone, Copy)]
struct Shift {
    /// The first given that is out of its place.
    from: Cell,
    /// How far it and all after it must move on, in reading order.
    by: isize,
}

impl Shift {
    const MOST_OFFERED: usize = 3;

    /// Those that leave one solution. If none does and `is_last_resort`, those that leave several:
    /// the missed cell may have held a digit.
    fn likely(givens: &Puzzle, is_last_resort: bool) -> Vec<Self> {
        let (mut proper, mut solvable) = (Vec::new(), Vec::new());
        for by in [1, -1, 2, -2] {
            for shift in givens.filled().iter().map(|from| Self { from, by }) {
                let corrected = shift.corrected(givens);
                // It may run over one digit, which was typed twice, and no more.
                if corrected.filled().len() + 1 < givens.filled().len() {
                    continue;
                }
                match brute::solutions(&corrected) {
                    Solutions::One(_) => proper.push(shift),
                    Solutions::Many(..) => solvable.push(shift),
                    Solutions::None => {}
                }
            }
        }
        let likely = if proper.is_empty() && is_last_resort { solvable } else { proper };
        likely.into_iter().take(Self::MOST_OFFERED).collect()
    }

    fn corrected(self, givens: &Puzzle) -> Puzzle {
        let mut corrected = Puzzle::EMPTY;
        for cell in Cell::all() {
            let by = if cell < self.from { 0 } else { self.by };
            let place = cell.index().checked_add_signed(by).and_then(|to| Cell::all().nth(to));
            if let Some(place) = place {
                corrected.set(place, givens.digit(cell));
            }
        }
        corrected
    }

    fn explain(self, voice: Voice) -> String {
        let id = if self.by > 0 { "shift-on" } else { "shift-back" };
        say!(voice, id, cell = self.from, count = self.by.unsigned_abs())
    }
}
