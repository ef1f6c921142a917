//! Prints an answer for each puzzle of the input.

use std::io::{self, IsTerminal, Write};

use colored::Colorize;
use serde::Serialize;

use super::input::Input;
use super::outcome::complain;
use super::pipe::{Arrival, Pace};
use super::pool::Pool;
use super::{Context, Failure, Outcome, Status, output};
use crate::api::{Cause, Envelope, Unreadable};
use crate::explain::say;
use crate::format::{Entry, terminal_text};

/// A file with more puzzles than this drawn in it would be too large to open.
const MOST_DRAWN: usize = 100;

/// The items, and whether to lay their answers out as those of many. A program that pauses after
/// its first puzzle is taken to have more, while a person at a terminal asks about one at a time.
pub(super) fn sized_up<Item>(
    arrivals: impl Iterator<Item = Arrival<Item>>,
) -> (impl Iterator<Item = Arrival<Item>>, bool) {
    let mut arrivals = arrivals.skip_while(|it| matches!(it, Arrival::Pause)).fuse();
    let first: Vec<_> = arrivals.by_ref().take(2).collect();
    let is_batch = match first.get(1) {
        Some(Arrival::Pause) => !io::stdin().is_terminal(),
        second => second.is_some(),
    };
    (first.into_iter().chain(arrivals), is_batch)
}

/// What a command has to say about one puzzle.
pub(super) struct Answer {
    /// For standard output, with no final line end.
    pub(super) text: String,
    /// For standard error.
    pub(super) complaint: Option<String>,
    pub(super) status: Status,
}

impl Answer {
    pub(super) fn new(text: String, status: Status) -> Self {
        Self { text, complaint: None, status }
    }

    pub(super) fn json(entry: &Entry, body: impl Serialize, status: Status) -> Self {
        Self::new(Envelope::about(entry, body).text(), status)
    }

    pub(super) fn unreadable(bad: Unreadable, is_batch: bool, context: &Context) -> Self {
        if context.json {
            return Self::unreadable_as_json(&bad);
        }
        Self::failed(bad.message, is_batch, Status::Unusable)
    }

    pub(super) fn unreadable_as_json(bad: &Unreadable) -> Self {
        let text = bad.json().text();
        Self { text, ..Self::failed(bad.message.clone(), true, Status::Unusable) }
    }

    /// A message in place of a result. In a batch it also holds the puzzle's place in the output,
    /// as a comment.
    pub(super) fn failed(message: String, is_batch: bool, status: Status) -> Self {
        let text = if is_batch { format!("# {message}") } else { String::new() };
        let is_seen = is_batch && io::stdout().is_terminal() && io::stderr().is_terminal();
        Self { text, complaint: (!is_seen).then_some(message), status }
    }

    pub(super) fn print(&self, out: &mut impl Write) -> io::Result<()> {
        if !self.text.is_empty() {
            writeln!(out, "{}", self.text)?;
        }
        if self.complaint.is_some() || io::stdout().is_terminal() {
            out.flush()?;
        }
        self.complaint.iter().for_each(|complaint| complain(complaint));
        Ok(())
    }
}

/// The line and the label that introduce a puzzle's answer in text for people.
pub(super) fn heading(entry: &Entry, is_batch: bool, context: &Context) -> Option<String> {
    let line = is_batch.then(|| say!(context.voice, "puzzle-heading", line = entry.line));
    let label = entry.label.as_deref().map(|label| terminal_text(label).into_owned());
    let parts: Vec<String> = line.into_iter().chain(label).collect();
    (!parts.is_empty()).then(|| parts.join(": ").underline().to_string())
}

/// Prints what `work` says of each puzzle: JSON a line each, text under headings.
pub(super) fn answer_each(
    input: &Input,
    context: &Context,
    work: impl Fn(&Entry) -> Answer + Sync,
) -> Outcome {
    answer_these(input.entries(Pace::live(context.json), context.voice)?, context, work)
}

/// As [`answer_each`], for entries that are read already.
pub(super) fn answer_these(
    entries: impl Iterator<Item = Arrival<Result<Entry, Unreadable>>>,
    context: &Context,
    work: impl Fn(&Entry) -> Answer + Sync,
) -> Outcome {
    answer_all(entries, context, output::stdout(), |entry| (work(entry), ()), drop)
}

/// As [`answer_each`], and hands what `work` draws of the puzzles to `save`.
pub(super) fn answer_and_draw<Drawing: Send>(
    input: &Input,
    context: &Context,
    work: impl Fn(&Entry) -> (Answer, Drawing) + Sync,
    save: impl FnOnce(&[Drawing]) -> Result<(), Failure>,
) -> Outcome {
    let entries: Vec<_> =
        input.entries(Pace::AtTheEnd, context.voice)?.take(MOST_DRAWN + 1).collect();
    if entries.len() > MOST_DRAWN {
        return Err(Failure::Said(
            Cause::TooLarge,
            say!(context.voice, "too-many-to-draw", limit = MOST_DRAWN),
        ));
    }
    // The text waits for the file, so that a closed pipe cannot cost the user the file.
    let (mut text, mut drawings) = (Vec::new(), Vec::new());
    let keep = |one| drawings.push(one);
    let status = answer_all(entries.into_iter(), context, &mut text, work, keep)?;
    if !drawings.is_empty() {
        save(&drawings)?;
    }
    io::stdout().write_all(&text)?;
    Ok(status)
}

fn answer_all<Extra: Send>(
    entries: impl Iterator<Item = Arrival<Result<Entry, Unreadable>>>,
    context: &Context,
    mut out: impl Write,
    work: impl Fn(&Entry) -> (Answer, Extra) + Sync,
    mut keep: impl FnMut(Extra),
) -> Outcome {
    let (entries, is_batch) = sized_up(entries);
    let answer = |read: Result<Entry, Unreadable>| match read {
        Err(bad) => (Answer::unreadable(bad, is_batch, context), None),
        Ok(entry) => {
            let (mut answer, extra) = work(&entry);
            if let Some(heading) = heading(&entry, is_batch, context).filter(|_| !context.json) {
                answer.text = format!("{heading}\n{}", answer.text);
            }
            (answer, Some(extra))
        }
    };
    let mut status = None;
    let pool = Pool::new(if is_batch { context.threads } else { 1 });
    pool.as_they_arrive(entries, answer, |done| {
        let Arrival::Item((answer, extra)) = done else { return Ok(out.flush()?) };
        if status.is_some() && !context.json {
            writeln!(out)?;
        }
        status = status.max(Some(answer.status));
        extra.into_iter().for_each(&mut keep);
        Ok(answer.print(&mut out)?)
    })?;
    out.flush()?;
    Ok(status.unwrap_or_default())
}
