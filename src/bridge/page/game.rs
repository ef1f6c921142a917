//! The judgements that a game needs: of the givens, of each move, and of what to do next.

use serde::Deserialize;
use serde_json::{Value, json};

use super::board::{Board, digits, marks_of};
use super::scene::Narration;
use crate::diagnose::{Defect, Slip};
use crate::explain::say;
use crate::grid::{CellSet, FEWEST_GIVENS};
use crate::render::{Picture, Told, html};
use crate::{
    Candidate, Cell, Hint, HintRequest, Level, MistakeKind, Situation, Solver, Step, Technique,
    Voice,
};

/// More corrections than this are no help as buttons.
const MOST_SLIPS: usize = 6;

#[derive(Deserialize)]
pub(in crate::bridge) struct Exercise {
    technique: Technique,
    start: Board,
}

fn numbers(cells: CellSet) -> Value {
    cells.iter().map(Cell::index).collect()
}

/// Whether the givens make a proper puzzle, and if not, what may have been mistyped.
pub(super) fn vet(board: &Board, voice: Voice) -> Value {
    let situation = Situation::of(&board.position());
    let (givens, solutions) = (board.givens(), situation.solutions());
    let number = givens.filled().len();
    let is_unfinished = number < FEWEST_GIVENS && solutions == crate::SolutionCount::Many;
    let defect = (!is_unfinished).then(|| situation.defect()).flatten();
    let slips =
        if defect.is_some() && number >= FEWEST_GIVENS { situation.slips() } else { vec![] };
    let text = match &defect {
        _ if is_unfinished => say!(voice, "page-too-few", number),
        None => say!(voice, "puzzle-is-sound"),
        Some(defect) if slips.is_empty() => defect.explain(voice),
        Some(defect) => {
            format!("{}\n{}", defect.explain(voice), say!(voice, "slips", count = slips.len()))
        }
    };
    let blamed = |defect: &Defect| Picture::of_defect(defect, &situation.puzzle).faults.cells();
    let slip = |slip: &Slip| json!({ "text": slip.explain(voice), "givens": digits(&slip.corrected(givens)) });
    json!({
        "solutions": solutions,
        "text": html::paragraphs(&text),
        "suspects": numbers(defect.as_ref().map(blamed).unwrap_or_default()),
        "slips": Value::from_iter(slips.iter().take(MOST_SLIPS).map(slip)),
    })
}

pub(super) fn review(board: &Board, exercise: Option<&Exercise>) -> Value {
    let situation = Situation::of(&board.position());
    let (faults, now) = (situation.blocked_cells(), &situation.grid);
    let is_made = |step: &Step| {
        let is_placed = |at: Candidate| now.digit(at.cell) == Some(at.digit);
        step.placements().into_iter().all(is_placed)
            && step.eliminations().into_iter().all(|at| !now.has(at))
    };
    let is_practised = |Exercise { technique, start }: &Exercise| {
        let request = HintRequest::new().technique(*technique);
        let request =
            if technique.grade() < crate::Grade::Extreme { request.all() } else { request };
        let start = start.position();
        start.to_grid() != *now && Solver::new().hint(&start, &request).steps().iter().any(is_made)
    };
    json!({
        "solved": now.is_solved() && situation.is_sound(),
        "faults": numbers(faults),
        "practised": faults.is_empty() && exercise.is_some_and(is_practised),
    })
}

/// The latest board with no mistake; if there is none, the last with its mistakes taken out.
pub(super) fn rewind(boards: &[Board]) -> Value {
    let Some((last, earlier)) = boards.split_last() else { return Value::Null };
    let situation = Situation::of(&last.position());
    let is_blocked = !situation.blocked_cells().is_empty();
    let is_clean = |board: &Board| Situation::of(&board.position()).blocked_cells().is_empty();
    // When only stale marks are wrong, going back would cost good moves.
    if is_blocked && let Some(index) = earlier.iter().rposition(is_clean) {
        return json!({ "index": index });
    }
    let mut position = situation.position.clone();
    for mistake in situation.mistakes() {
        let (cell, digit) = (mistake.cell(), mistake.digit());
        let marks = &mut position.marks[cell.index()];
        match mistake.kind() {
            MistakeKind::WrongDigit => position.placed.set(cell, None),
            MistakeKind::StruckCandidate => *marks = None,
            MistakeKind::ImpossibleMark => *marks = marks.map(|marks| marks.without(digit)),
        }
    }
    // Nothing records which marks the wrong entries wiped, so all are written afresh.
    let rewrites_marks = position.has_marks() && is_blocked;
    let mended = if rewrites_marks { position.to_unmarked_grid().to_position() } else { position };
    json!({ "mended": Board::of(&mended) })
}

/// One hint at each of its levels, and what following it does to the board.
pub(super) fn hint(board: &Board, exercise: Option<Technique>, voice: Voice) -> Value {
    let position = board.position();
    let ask = |request| Solver::new().hint(&position, &request);
    let practised = exercise.map(|technique| ask(HintRequest::new().technique(technique)));
    let hint =
        practised.filter(|it| !it.steps().is_empty()).unwrap_or_else(|| ask(HintRequest::new()));
    let (situation, steps) = (hint.situation(), hint.steps());
    let at_level = |level: Level| {
        let story =
            Hint { request: hint.request.clone().level(level), ..hint.clone() }.story(voice);
        Narration::new(&story, situation, if level > Level::Where { steps } else { &[] }, voice)
    };
    let first = if steps.is_empty() { Level::Result } else { Level::Where };
    let levels = (first as u8..).map_while(Level::new).map(at_level);
    let placement = |at: Candidate| json!({ "cell": at.cell.index(), "digit": at.digit });
    let placements: Vec<Value> = steps.iter().flat_map(Step::placements).map(placement).collect();
    let rewrites_marks = situation.keeps_full_marks() || placements.is_empty();
    let marks = steps.last().filter(|_| rewrites_marks).map(|last| marks_of(&last.after()));
    json!({ "levels": levels.collect::<Vec<_>>(), "placements": placements, "marks": marks })
}
