use std::path::PathBuf;

use super::batch::{Answer, answer_and_draw, answer_each};
use super::input::Input;
use super::{Context, Outcome, Status, output};
use crate::format::Entry;
use crate::render::html::{self, Walkthrough};
use crate::render::{Json, Picture, Story, Told, terminal};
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
    /// Also write an illustrated walk-through, as one self-contained page
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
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
    let Some(path) = &args.html else {
        return answer_each(&args.input, context, |entry| traced(entry, args, context).0);
    };
    let work = |entry: &Entry| {
        let (answer, story) = traced(entry, args, context);
        (answer, Walkthrough { label: entry.label.clone(), story })
    };
    answer_and_draw(&args.input, context, work, |walkthroughs| {
        output::write_file(path, &html::page(walkthroughs, context.voice), context.voice)
    })
}

fn traced(entry: &Entry, args: &Args, context: &Context) -> (Answer, Story) {
    match args.profile {
        Profile::Teaching => {
            let trace = context.solver.trace(&entry.position);
            answer(&trace, &trace, entry, args, context)
        }
        Profile::Se => {
            let rated = context.solver.trace_se(&entry.position);
            answer(&rated, rated.trace(), entry, args, context)
        }
    }
}

/// `told` is `trace` in the words of its profile. The story is empty if nothing will show it.
fn answer(
    told: &(impl Told + Json),
    trace: &Trace,
    entry: &Entry,
    args: &Args,
    context: &Context,
) -> (Answer, Story) {
    let voice = context.voice;
    let status = Status::done_if(trace.solution().is_some() && trace.situation().is_sound());
    let is_shown = !context.json || args.html.is_some();
    let story = if is_shown { told.story(voice) } else { Story::default() };
    if context.json {
        return (Answer::json(entry, told.json(voice), status), story);
    }
    let mut text = output::told(&story, args.grids, voice);
    if let Some(last) = trace.steps().last() {
        text = format!("{text}\n\n{}", terminal::board(&Picture::plain(&last.after()), voice));
    }
    (Answer::new(text, status), story)
}
