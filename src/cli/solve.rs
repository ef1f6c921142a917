use super::batch::{Answer, answer_each};
use super::input::Input;
use super::{Context, Outcome, Status};
use crate::Situation;

/// Print solutions, fast, in the shape of the input
#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    input: Input,
}

pub(super) fn run(args: &Args, context: &Context) -> Outcome {
    answer_each(&args.input, context, |entry| {
        let situation = Situation::of(&entry.position);
        let text = situation.solution().map(|solution| solution.to_string());
        let status = Status::done_if(text.is_some());
        Answer::new(text.or_else(|| situation.complaint(context.voice)).unwrap_or_default(), status)
    })
}
