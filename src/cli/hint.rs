use std::path::PathBuf;

use clap::value_parser;

use super::batch::{Answer, answer_and_draw, answer_each};
use super::input::Input;
use super::options::Group;
use super::{Context, Outcome, Status, output};
use crate::render::{Json, Told, svg};
use crate::{Entry, Hint, HintRequest, Level};

/// With more steps than this to choose from, they are listed and not drawn.
const MOST_ALTERNATIVES_DRAWN: usize = 3;

/// Give the next step, after pointing out any mistake
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  whydoku hint puzzle.txt
  whydoku hint --level 1 --givens puzzle.txt board.txt
  whydoku hint --svg hint.svg puzzle.txt
  whydoku hint --technique x-wing --all pencil-marks.txt")]
pub(super) struct Args {
    /// How much to give away: 1 where to look, 2 the technique, 3 the pattern, 4 the result
    #[arg(long, value_name = "1..4", default_value_t = 4, value_parser = value_parser!(u8).range(1..=4))]
    level: u8,
    /// Look for this technique alone, in the position as given
    #[arg(long, value_name = "ID", value_delimiter = ',', value_parser = Group::named)]
    technique: Vec<Group>,
    /// List every distinct result; at level 1, the cells that can be solved now
    #[arg(long)]
    all: bool,
    /// Give a short run of steps that ends in a digit [default without full pencil marks]
    #[arg(long, conflicts_with = "all")]
    digit: bool,
    /// Also draw the hint in this file
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    #[command(flatten)]
    input: Input,
}

impl Args {
    fn request(&self) -> HintRequest {
        let request = HintRequest::new().level(Level::new(self.level).unwrap_or_default());
        let request = Group::members(&self.technique).fold(request, HintRequest::technique);
        match (self.all, self.digit) {
            (true, _) => request.all(),
            (_, true) => request.to_digit(),
            _ => request,
        }
    }
}

pub(super) fn run(args: &Args, context: &Context) -> Outcome {
    let (request, voice) = (args.request(), context.voice);
    let hint_for = |entry: &Entry| context.solver.hint(&entry.position, &request);
    let Some(path) = &args.svg else {
        let work = |entry: &Entry| answer(&hint_for(entry), entry, args, context);
        return answer_each(&args.input, context, work);
    };
    let work = |entry: &Entry| {
        let hint = hint_for(entry);
        let mut story = hint.story(voice);
        story.opening.splice(..0, entry.label.clone());
        (answer(&hint, entry, args, context), story)
    };
    answer_and_draw(&args.input, context, work, |stories| {
        output::write_file(path, &svg::document(stories, voice), voice)
    })
}

fn answer(hint: &Hint, entry: &Entry, args: &Args, context: &Context) -> Answer {
    let voice = context.voice;
    let found_nothing = !args.technique.is_empty() && hint.steps().is_empty();
    let status = Status::done_if(hint.situation().is_sound() && !found_nothing);
    if context.json {
        return Answer::json(entry, hint.json(voice), status);
    }
    let draws_steps = !args.all || hint.steps().len() <= MOST_ALTERNATIVES_DRAWN;
    Answer::new(output::told(&hint.story(voice), draws_steps, voice), status)
}
