use super::batch::{Answer, answer_each};
use super::input::Input;
use super::{Context, Outcome, Status, output};
use crate::render::{Json, Picture, Told, terminal};

/// Show every step to the solution
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  whydoku trace puzzle.txt
  whydoku trace --html walk-through.html puzzle.txt
  whydoku trace --json collection.sdm | whydoku verify")]
pub(super) struct Args {
    /// Draw the position at each step
    #[arg(long)]
    grids: bool,
    #[command(flatten)]
    input: Input,
}

pub(super) fn run(args: &Args, context: &Context) -> Outcome {
    let voice = context.voice;
    answer_each(&args.input, context, |entry| {
        let trace = context.solver.trace(&entry.position);
        let status = Status::done_if(trace.solution().is_some() && trace.situation().is_sound());
        if context.json {
            return Answer::json(entry, trace.json(voice), status);
        }
        let mut text = output::told(&trace.story(voice), args.grids, voice);
        if let Some(last) = trace.steps().last() {
            text = format!("{text}\n\n{}", terminal::board(&Picture::plain(&last.after()), voice));
        }
        Answer::new(text, status)
    })
}
