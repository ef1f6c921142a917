use std::io::Write;
use std::path::PathBuf;

use super::batch::{Answer, sized_up};
use super::file::OutputFile;
use super::input::Input;
use super::kind::Kind;
use super::outcome::complain;
use super::pipe::{Arrival, Pace};
use super::{Context, Failure, Outcome, Status, formats, output};
use crate::api::convert::fit_for;
use crate::api::{Cause, Repeats};
use crate::explain::say;
use crate::{Format, Notice, Writer};

/// Rewrite puzzles in another format
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  whydoku convert --to line forum-post.txt
  whydoku convert --to position --givens puzzle.txt board.txt
  whydoku convert --distinct old.sdm new.sdm
  whydoku convert --to opensudoku --output easy.opensudoku easy.sdm")]
pub(super) struct Args {
    /// The format to write; that of the input is told from its content
    #[arg(long, value_name = "FORMAT", ignore_case = true, required_unless_present_any = ["json", "distinct"])]
    #[arg(value_parser = formats::to_write())]
    to: Option<Format>,
    /// Leave out each puzzle that is an earlier one in disguise, and say which
    #[arg(long)]
    distinct: bool,
    /// Write to this file, and only if every puzzle could be read
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    input: Input,
}

pub(super) fn run(args: &Args, context: &Context) -> Outcome {
    let format = args.to.unwrap_or(if context.json { Format::Json } else { Format::Line });
    let Some(path) = &args.output else {
        let fault = convert(format, args, context, &mut output::stdout())?;
        return Ok(fault.map_or(Status::Done, |_| Status::Unusable));
    };
    let voice = context.voice;
    let file = OutputFile::new(path, Kind::Puzzles(format), args.input.names(), voice)?;
    file.fill(|draft| match convert(format, args, context, draft)? {
        None => Ok(Status::Done),
        Some(cause) => Err(Failure::Said(cause, say!(voice, "not-replaced", file = file.name))),
    })
}

/// Gives the cause of the first puzzle that could not be converted, if there was one.
fn convert(
    format: Format,
    args: &Args,
    context: &Context,
    out: &mut dyn Write,
) -> Result<Option<Cause>, Failure> {
    let mut repeats = args.distinct.then(|| Repeats::new(context.voice));
    let fit = |entry| fit_for(format, entry, context.voice);
    let pace =
        if args.output.is_some() { Pace::AtTheEnd } else { Pace::live(format == Format::Json) };
    let (entries, is_batch) = sized_up(args.input.entries_that(pace, context.voice, fit)?);
    let (mut writer, mut fault) = (Writer::new(out, format), None);
    let mut losses = Losses::default();
    for arrival in entries {
        let Arrival::Item((file, read)) = arrival else {
            writer.output().flush()?;
            continue;
        };
        let repeat = repeats.as_mut().zip(read.as_ref().ok());
        if let Some(equivalence) = repeat.and_then(|(it, entry)| it.note(entry, file.as_deref())) {
            complain(&say!(context.voice, "equivalent-left-out", equivalence));
            continue;
        }
        let bad = match read {
            Ok(entry) => {
                format
                    .notices(&entry)
                    .into_iter()
                    .for_each(|notice| losses.add(notice, entry.line));
                writer.write(&entry)?;
                continue;
            }
            Err(bad) => bad,
        };
        fault.get_or_insert(bad.cause);
        let answer = match format {
            _ if args.output.is_some() => None,
            Format::Json => Some(Answer::unreadable_as_json(&bad)),
            // A comment holds the puzzle's place where a line stands for a puzzle.
            Format::Line
            | Format::Canonical
            | Format::Position
            | Format::Hodoku
            | Format::SudokuWiki
            | Format::SudokuPad
            | Format::Coach => {
                Some(Answer::failed(bad.message.clone(), is_batch, Status::Unusable))
            }
            _ => None,
        };
        match answer {
            Some(answer) => answer.print(writer.output())?,
            None => complain(&bad.message),
        }
    }
    writer.finish()?;
    losses.tell(context);
    Ok(fault)
}

/// Each thing that the format could not keep, with the first line and the number of such puzzles.
#[derive(Default)]
struct Losses(Vec<(Notice, usize, usize)>);

impl Losses {
    fn add(&mut self, notice: Notice, line: usize) {
        match self.0.iter_mut().find(|(known, ..)| *known == notice) {
            Some((.., count)) => *count += 1,
            None => self.0.push((notice, line, 1)),
        }
    }

    fn tell(self, &Context { voice, .. }: &Context) {
        for (notice, line, count) in self.0 {
            let notice = notice.explain(voice);
            let cause =
                if count > 1 { say!(voice, "notice-repeated", notice, count) } else { notice };
            complain(&say!(voice, "at-line", line, cause));
        }
    }
}
