mod documents;

use std::ffi::OsString;
use std::io::Write;

use documents::{Document, Documents};

use super::batch::{Answer, sized_up};
use super::pipe::{Arrival, Pace};
use super::pool::Pool;
use super::source::sources;
use super::{Context, Failure, Outcome, Status, output};
use crate::api::verify::VerdictJson;
use crate::api::{Cause, Envelope, Unreadable, in_file};
use crate::explain::say;
use crate::verify;

/// Check every proof in the output of trace --json, hint --json or why --json
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  whydoku trace --json puzzle.txt | whydoku verify
  whydoku verify hints.jsonl")]
pub(super) struct Args {
    /// Files of JSON objects, or - for standard input, which is the default
    #[arg(value_name = "INPUT")]
    inputs: Vec<OsString>,
}

pub(super) fn run(args: &Args, context: &Context) -> Outcome {
    let voice = context.voice;
    let (mut out, mut worst) = (output::stdout(), Status::Done);
    let (mut accepted, mut refused) = (0_usize, 0_usize);
    for source in sources(&args.inputs, voice)? {
        let source = source?;
        let (file, pace) = (source.file.clone(), Pace::live(context.json));
        let (documents, is_batch) = sized_up(Documents::new(source, pace, voice));
        let judge = |document| judged(document, file.as_deref(), is_batch, context);
        let pool = Pool::new(if is_batch { context.threads } else { 1 });
        pool.as_they_arrive(documents, judge, |done| {
            let Arrival::Item(answer) = done else { return Ok(out.flush()?) };
            worst = worst.max(answer.status);
            *if answer.status == Status::Done { &mut accepted } else { &mut refused } += 1;
            Ok(answer.print(&mut out)?)
        })?;
    }
    match accepted + refused {
        0 => return Err(Failure::Said(Cause::Empty, say!(voice, "nothing-to-verify"))),
        2.. if !context.json => {
            writeln!(out, "{}", say!(voice, "verified-total", accepted, refused))?
        }
        _ => {}
    }
    out.flush()?;
    Ok(worst)
}

fn judged((line, text): Document, file: Option<&str>, is_batch: bool, context: &Context) -> Answer {
    let voice = context.voice;
    let placed = |cause: String| say!(voice, "at-line", line, cause);
    let unreadable = |cause, words| {
        let message = in_file(file, &placed(words));
        Answer::unreadable(Unreadable { cause, line, column: None, message }, is_batch, context)
    };
    let outcome = match text.as_deref().map(verify) {
        Err(error) => return unreadable(error.cause(), error.to_string()),
        Ok(Err(error)) if error.is_unreadable() => {
            return unreadable(Cause::Syntax, error.explain(voice));
        }
        Ok(outcome) => outcome,
    };
    let words = || outcome.as_ref().map_or_else(|it| it.explain(voice), |it| it.explain(voice));
    let text = match (context.json, is_batch) {
        (true, _) => Envelope::new(VerdictJson::new(&outcome, voice)).read_from(line, None).text(),
        (false, true) => placed(words()),
        (false, false) => words(),
    };
    Answer::new(text, Status::done_if(outcome.is_ok()))
}
