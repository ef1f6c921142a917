use serde::Serialize;

use super::batch::{Answer, answer_each};
use super::input::Input;
use super::{Context, Outcome, Status, output};
use crate::explain::say;
use crate::render::{Json, MistakeJson, Told};
use crate::{Cell, Entry, Level, Puzzle, Situation, SolutionCount};

/// Say whether the puzzle is proper, and whether the player has made a mistake
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  whydoku check puzzle.txt
  whydoku check --givens puzzle.txt board.txt
  whydoku check --cell r4c5 --givens puzzle.txt board.txt")]
pub(super) struct Args {
    /// Answer only yes or no: is what stands in this cell right?
    #[arg(long)]
    cell: Option<Cell>,
    #[command(flatten)]
    input: Input,
}

pub(super) fn run(args: &Args, context: &Context) -> Outcome {
    answer_each(&args.input, context, |entry| {
        let situation = Situation::of(&entry.position);
        let status = Status::done_if(situation.is_sound());
        match args.cell.filter(|_| situation.solutions() != SolutionCount::None) {
            Some(cell) => one_cell(cell, entry, &situation, context),
            None if context.json => Answer::json(entry, situation.json(context.voice), status),
            None => Answer::new(
                output::told(&situation.story(context.voice), true, context.voice),
                status,
            ),
        }
    })
}

#[derive(Serialize)]
struct CellJson {
    puzzle: Puzzle,
    solutions: SolutionCount,
    cell: Cell,
    correct: bool,
    mistakes: Vec<MistakeJson>,
}

fn one_cell(cell: Cell, entry: &Entry, situation: &Situation, context: &Context) -> Answer {
    let voice = context.voice;
    let here = situation.mistakes().iter().filter(|mistake| mistake.cell() == cell);
    let mistakes: Vec<_> =
        here.map(|mistake| MistakeJson::new(mistake, Level::Where, voice)).collect();
    let correct = mistakes.is_empty();
    let status = Status::done_if(correct);
    if context.json {
        let (puzzle, solutions) = (situation.puzzle(), situation.solutions());
        return Answer::json(
            entry,
            CellJson { puzzle, solutions, cell, correct, mistakes },
            status,
        );
    }
    let position = &situation.position;
    let is_blank = position.digit(cell).is_none() && position.marks[cell.index()].is_none();
    let text = say!(voice, if correct { "answer-yes" } else { "answer-no" });
    Answer { text, complaint: is_blank.then(|| say!(voice, "cell-is-blank", cell)), status }
}
