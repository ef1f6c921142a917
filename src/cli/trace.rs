use super::batch::{Answer, answer_each};
use super::input::Input;
use super::{Context, Outcome, Status, output};
use crate::format::Entry;
use crate::render::{Json, Picture, Told, terminal};
use crate::solve::Trace;

/// Show every step to the solution
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  whydoku trace puzzle.txt
  whydoku trace --html walk-through.html puzzle.txt
  whydoku trace --profile se puzzle.txt
  whydoku trace --json collection.sdm | whydoku verify")]
pub(super) struct Args {
    /// Draw the position at each step
    #[arg(long)]
    grids: bool,
    /// The order in which techniques are tried
    #[arg(long, default_value = "teaching", ignore_case = true)]
    profile: Profile,
    #[command(flatten)]
    input: Input,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Profile {
    /// Easiest first, without the steps that the solution never uses
    Teaching,
    /// That of Sudoku Explainer 1.2.1, with the difficulty of each step
    Se,
}

pub(super) fn run(args: &Args, context: &Context) -> Outcome {
    answer_each(&args.input, context, |entry| match args.profile {
        Profile::Teaching => {
            let trace = context.solver.trace(&entry.position);
            answer(&trace, &trace, entry, args, context)
        }
        Profile::Se => {
            let rated = context.solver.trace_se(&entry.position);
            answer(&rated, rated.trace(), entry, args, context)
        }
    })
}

/// `told` is `trace` in the words of its profile.
fn answer(
    told: &(impl Told + Json),
    trace: &Trace,
    entry: &Entry,
    args: &Args,
    context: &Context,
) -> Answer {
    let voice = context.voice;
    let status = Status::done_if(trace.solution().is_some() && trace.situation().is_sound());
    if context.json {
        return Answer::json(entry, told.json(voice), status);
    }
    let mut text = output::told(&told.story(voice), args.grids, voice);
    if let Some(last) = trace.steps().last() {
        text = format!("{text}\n\n{}", terminal::board(&Picture::plain(&last.after()), voice));
    }
    Answer::new(text, status)
}
