//! The ways out of a position with a mistake.

use serde_json::{Value, json};
use whydoku_brute as brute;
use whydoku_grid::CellSet;

use super::board::{Board, numbers};
use super::typing::correction;
use crate::diagnose::Slip;
use crate::{Candidate, Mistake, MistakeKind, Situation, Voice};

/// With fewer wrong digits than this, some other puzzle fits them by chance too often.
const FEWEST_TO_DOUBT_GIVENS: usize = 3;
const MOST_SLIPS: usize = 3;

/// `boards` are those of one game, up to the present.
pub(super) fn remedies(boards: &[Board], voice: Voice) -> Value {
    let Some((now, earlier)) = boards.split_last() else { return Value::Null };
    let situation = Situation::of(&now.position());
    let Faults { digits, marks } = now.faults();
    let is_improper = !now.is_proper();
    let doubts_givens = is_improper || digits.len() >= FEWEST_TO_DOUBT_GIVENS;
    let slips = if doubts_givens { slips_that_fit(now, voice) } else { Vec::new() };
    // Against wrong givens, the player's right digits only look wrong.
    let blames_player = !is_improper || (slips.is_empty() && situation.solution().is_some());
    let is_blocked = blames_player && !(digits | marks).is_empty();
    // When only stale marks are wrong, going back would cost good moves.
    let back = earlier.iter().rposition(|board| is_blocked && board.faults().cells().is_empty());
    let has_mistakes = is_blocked || (blames_player && !situation.mistakes().is_empty());
    let mend = json!({ "digits": numbers(digits), "marks": numbers(marks) });
    json!({
        "back": back,
        "mend": (has_mistakes && back.is_none()).then_some(mend),
        "mayBeNotes": blames_player && !marks.is_empty() && !now.is_set_by_candidates(),
        "isImproper": is_improper,
        "slips": slips,
    })
}

/// The corrections of the givens under which every digit of the player's is right.
fn slips_that_fit(board: &Board, voice: Voice) -> Vec<Value> {
    let (givens, placed) = (board.givens(), board.position().placed);
    let fits = |slip: &Slip| {
        let solution = brute::solve(&slip.corrected(givens));
        solution.is_some_and(|it| placed.entries().all(|entry| it.contains(entry)))
    };
    let offered = |slip: Slip| correction(&slip.explain(voice), &slip.corrected(givens));
    Slip::likely(&givens).into_iter().filter(fits).take(MOST_SLIPS).map(offered).collect()
}

/// The cells whose writing stands in the way of the solution.
pub(super) struct Faults {
    digits: CellSet,
    marks: CellSet,
}

impl Faults {
    pub(super) fn cells(&self) -> CellSet {
        self.digits | self.marks
    }
}

impl Board {
    pub(super) fn faults(&self) -> Faults {
        let position = self.position();
        // A situation cannot tell the candidates that set a puzzle from the player's marks.
        if let Some(brute::Solutions::One(solution)) = self.solutions_of_candidates() {
            let wrong = position.placed.entries().filter(|&entry| !solution.contains(entry));
            let (open, left) = (position.to_unmarked_grid(), position.to_grid());
            let is_struck = |cell| {
                let truth = Candidate::new(cell, solution.digit(cell));
                open.has(truth) && !left.has(truth)
            };
            let digits = wrong.map(|entry| entry.cell).collect();
            return Faults { digits, marks: open.empty_cells().filter(is_struck) };
        }
        let situation = Situation::of(&position);
        let cells = |kind| {
            let of_kind = situation.mistakes().iter().filter(|one| one.kind() == kind);
            of_kind.map(Mistake::cell).collect()
        };
        Faults {
            digits: cells(MistakeKind::WrongDigit),
            marks: cells(MistakeKind::StruckCandidate),
        }
    }
}
