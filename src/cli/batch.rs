//! Works through the input on all cores, and answers in its order, in constant memory.

use std::collections::VecDeque;
use std::io::{self, IsTerminal, Write};
use std::sync::mpsc;

use colored::Colorize;
use serde::Serialize;

use super::input::Input;
use super::outcome::complain;
use super::{Context, Failure, Outcome, Status, output};
use crate::api::{Envelope, Unreadable};
use crate::explain::say;
use crate::format::{Entry, terminal_text};

/// Enough waiting work to keep the other threads busy while one puzzle takes long.
const JOBS_PER_THREAD: usize = 32;

/// A file with more puzzles than this drawn in it would be too large to open.
const MOST_DRAWN: usize = 100;

/// Calls `work` on each item, on up to `threads` threads, and `consume` on the results in order.
pub(super) fn in_order<Item: Send, Done: Send>(
    items: impl Iterator<Item = Item>,
    threads: usize,
    work: impl Fn(Item) -> Done + Sync,
    consume: impl FnMut(Done) -> Result<(), Failure>,
) -> Result<(), Failure> {
    in_order_within(items, threads, threads * JOBS_PER_THREAD, work, consume)
}

/// As [`in_order`], with no more than `window` items under way at once.
pub(super) fn in_order_within<Item: Send, Done: Send>(
    items: impl Iterator<Item = Item>,
    threads: usize,
    window: usize,
    work: impl Fn(Item) -> Done + Sync,
    mut consume: impl FnMut(Done) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let pool =
        (threads > 1).then(|| rayon::ThreadPoolBuilder::new().num_threads(threads).build().ok());
    let Some(pool) = pool.flatten() else { return items.map(work).try_for_each(consume) };
    pool.in_place_scope_fifo(|scope| {
        let mut pending = VecDeque::new();
        // A job that panics sends nothing, and the scope passes its panic on.
        let mut finish = |result: mpsc::Receiver<Done>| result.recv().map_or(Ok(()), &mut consume);
        for item in items {
            let (sender, result) = mpsc::sync_channel(1);
            let work = &work;
            scope.spawn_fifo(move |_| drop(sender.send(work(item))));
            pending.push_back(result);
            if pending.len() > window {
                pending.pop_front().map_or(Ok(()), &mut finish)?;
            }
        }
        pending.into_iter().try_for_each(finish)
    })
}

/// The items, and whether there is more than one.
pub(super) fn sized_up<Item>(
    mut items: impl Iterator<Item = Item>,
) -> (impl Iterator<Item = Item>, bool) {
    let first: Vec<Item> = items.by_ref().take(2).collect();
    let is_batch = first.len() > 1;
    (first.into_iter().chain(items.take(if is_batch { usize::MAX } else { 0 })), is_batch)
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
    answer_these(input.entries(context.voice)?, context, work)
}

/// As [`answer_each`], for entries that are read already.
pub(super) fn answer_these(
    entries: impl Iterator<Item = Result<Entry, Unreadable>>,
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
    let entries: Vec<_> = input.entries(context.voice)?.take(MOST_DRAWN + 1).collect();
    if entries.len() > MOST_DRAWN {
        return Err(Failure::Said(say!(context.voice, "too-many-to-draw", limit = MOST_DRAWN)));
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
    entries: impl Iterator<Item = Result<Entry, Unreadable>>,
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
    in_order(entries, if is_batch { context.threads } else { 1 }, answer, |(answer, extra)| {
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
