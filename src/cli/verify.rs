use std::ffi::OsString;
use std::io::{BufRead, BufReader, Read, Write};

use super::batch::{Answer, in_order, sized_up};
use super::source::{Source, sources};
use super::{Context, Failure, Outcome, Status, output};
use crate::api::verify::VerdictJson;
use crate::api::{Envelope, Unreadable};
use crate::explain::say;
use crate::{Voice, verify};

/// The longest traces take about one MiB.
const MOST_MIB: usize = 64;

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
        let Source { file, bytes } = source?;
        let (documents, is_batch) = sized_up(Documents::new(bytes, voice));
        let judge = |document| judged(document, file.as_deref(), is_batch, context);
        in_order(documents, if is_batch { context.threads } else { 1 }, judge, |answer| {
            worst = worst.max(answer.status);
            *if answer.status == Status::Done { &mut accepted } else { &mut refused } += 1;
            Ok(answer.print(&mut out)?)
        })?;
    }
    match accepted + refused {
        0 => return Err(Failure::Said(say!(voice, "nothing-to-verify"))),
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
    let unreadable = |cause| {
        let message = file.map_or(String::new(), |file| format!("{file}: ")) + &placed(cause);
        Answer::unreadable(
            Unreadable { cause: None, line, column: None, message },
            is_batch,
            context,
        )
    };
    let outcome = match text.as_deref().map(verify) {
        Err(cause) => return unreadable(cause.clone()),
        Ok(Err(error)) if error.is_unreadable() => return unreadable(error.explain(voice)),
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

/// The line on which a JSON object starts, and its text or why that cannot be had.
type Document = (usize, Result<String, String>);

/// Splits a stream into JSON objects, whether they are one to a line or spread over many.
struct Documents {
    input: Option<BufReader<Box<dyn Read>>>,
    lines_read: usize,
    voice: Voice,
}

impl Documents {
    fn new(bytes: Box<dyn Read>, voice: Voice) -> Self {
        // PowerShell saves redirected output as UTF-16.
        let decoded = crate::format::without_mark(bytes);
        Self { input: Some(BufReader::new(Box::new(decoded))), lines_read: 0, voice }
    }

    /// Reads lines until the braces balance, or until the next line plainly starts a new object.
    fn read_document(&mut self, text: &mut Vec<u8>, first_line: &mut usize) -> Result<(), String> {
        let (voice, mut depth) = (self.voice, 0);
        let failed = |error: std::io::Error| {
            say!(
                voice,
                "cannot-read",
                file = say!(voice, "standard-input"),
                cause = error.to_string()
            )
        };
        while let Some(input) = &mut self.input {
            if !text.is_empty() && input.fill_buf().map_err(failed)?.starts_with(b"{\"") {
                break;
            }
            let start = text.len();
            let room = (MOST_MIB << 20) - start;
            match input.take(room as u64).read_until(b'\n', text).map_err(failed)? {
                read if read == room => {
                    return Err(say!(voice, "document-too-large", limit = MOST_MIB));
                }
                0 => self.input = None,
                _ => self.lines_read += 1,
            }
            depth += brace_balance(&text[start..]);
            if start == 0 && text.trim_ascii().is_empty() {
                text.clear();
                *first_line = self.lines_read + 1;
            } else if depth <= 0 {
                break;
            }
        }
        Ok(())
    }
}

impl Iterator for Documents {
    type Item = Document;

    fn next(&mut self) -> Option<Document> {
        let (mut text, mut line) = (Vec::new(), self.lines_read + 1);
        if let Err(cause) = self.read_document(&mut text, &mut line) {
            self.input = None;
            return Some((line, Err(cause)));
        }
        (!text.is_empty()).then(|| (line, Ok(String::from_utf8_lossy(&text).into_owned())))
    }
}

/// Opening braces less closing ones, outside strings. A JSON string never spans lines.
fn brace_balance(line: &[u8]) -> isize {
    let (mut balance, mut in_string, mut escaped) = (0, false, false);
    for &byte in line {
        match byte {
            b'"' if !escaped => in_string = !in_string,
            b'{' if !in_string => balance += 1,
            b'}' if !in_string => balance -= 1,
            _ => {}
        }
        escaped = byte == b'\\' && !escaped;
    }
    balance
}
