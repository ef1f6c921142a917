use std::io::Write;
use std::path::{Path, PathBuf};

use super::file::OutputFile;
use super::input::Input;
use super::kind::Kind;
use super::outcome::complain;
use super::pipe::{Arrival, Pace};
use super::pool::Pool;
use super::{Context, Failure, Outcome, Status, output, progress};
use crate::api::book::{self, BookFormat, BookOptions};
use crate::api::{CallError, Cause, Envelope, Repeats, in_file};
use crate::explain::say;
use crate::format::terminal_text;
use crate::{BookPuzzle, Paper, PerPage};

/// Make a book to print, with sections by grade, hints and solutions
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  whydoku book puzzles.sdm --output book.pdf
  whydoku book puzzles.sdm --title 'Sunday Sudoku' --paper 6x9 --per-page 1 --output book.pdf
  whydoku generate --count 12 --grade easy,medium,hard | whydoku book --output book.html")]
pub(super) struct Args {
    /// The file to write, which ends in .pdf or .html
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The title [default: Sudoku]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Puzzles on a page [default: 4 on a4 and letter, 2 on a5 and 6x9]
    #[arg(long, value_name = "1|2|4|6")]
    per_page: Option<PerPage>,
    /// The size of the pages
    #[arg(long, value_name = "a4|a5|letter|6x9", default_value = "a4")]
    paper: Paper,
    #[command(flatten)]
    input: Input,
}

fn format_of(path: &Path) -> Option<BookFormat> {
    match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
        "pdf" => Some(BookFormat::Pdf),
        "html" | "htm" => Some(BookFormat::Html),
        _ => None,
    }
}

pub(super) fn run(args: &Args, context: &Context) -> Outcome {
    let voice = context.voice;
    let format = format_of(&args.output).ok_or_else(|| {
        let file = terminal_text(&args.output.to_string_lossy()).into_owned();
        Failure::Said(Cause::Option, say!(voice, "book-unknown-ending", file))
    })?;
    let kind = if format == BookFormat::Pdf { Kind::Pdf } else { Kind::Page };
    let target = OutputFile::new(&args.output, kind, args.input.names(), voice)?;
    let file = &target.name;
    let (puzzles, notices) = gathered(&args.input, context)?;
    let title = args.title.clone().unwrap_or_default();
    let options = BookOptions { format, title, paper: args.paper, per_page: args.per_page };
    let (bytes, made) = options.bind(puzzles, notices, voice);
    target.write(bytes)?;
    made.notices.iter().for_each(|notice| complain(notice));
    let text = match context.json {
        true => Envelope::new(made).text(),
        false => say!(voice, "book-made", file, count = made.puzzles, pages = made.pages),
    };
    let mut out = output::stdout();
    writeln!(out, "{text}")?;
    out.flush()?;
    Ok(Status::Done)
}

/// Every puzzle, and a notice for each repeat. If any cannot go in the book, all such are named.
fn gathered(input: &Input, context: &Context) -> Result<(Vec<BookPuzzle>, Vec<String>), Failure> {
    let voice = context.voice;
    let entries = input.entries_that(Pace::AtTheEnd, voice, Ok)?.filter_map(Arrival::item);
    let entries: Vec<_> = entries.take(book::MOST_PUZZLES + 1).collect();
    book::check_length(entries.len(), voice)?;
    let mut repeats = Repeats::new(voice);
    let notices = entries
        .iter()
        .filter_map(|(file, read)| repeats.note(read.as_ref().ok()?, file.as_deref()));
    let notices = notices.collect();
    let (bar, mut puzzles, mut fault) = (progress::bar(input, true, context), Vec::new(), None);
    let prepare = |index: usize| {
        let (file, read) = &entries[index];
        let entry = read.as_ref().map_err(|bad| (bad.cause, bad.message.clone()))?;
        let named =
            |error: CallError| (error.cause(), in_file(file.as_deref(), &error.to_string()));
        book::prepared(entry, &context.solver, voice).map_err(named)
    };
    Pool::new(context.threads).in_order(
        0..entries.len(),
        prepare,
        |prepared: Result<_, (Cause, String)>| {
            bar.inc(1);
            match prepared {
                Ok(puzzle) => puzzles.push(puzzle),
                Err((cause, message)) => {
                    fault.get_or_insert(cause);
                    bar.suspend(|| complain(&message));
                }
            }
            Ok(())
        },
    )?;
    if let Some(cause) = fault {
        return Err(Failure::Said(cause, say!(voice, "book-not-made")));
    }
    Ok((puzzles, notices))
}
