//! Works through the input on all cores, and answers in its order, in constant memory.

use std::collections::VecDeque;
use std::io::{self, IsTerminal, Write};
use std::sync::mpsc;

use colored::Colorize;
use serde::Serialize;

use super::input::{Input, Unreadable};
use super::outcome::complain;
use super::{Context, Failure, Outcome, Status, output};
use crate::explain::say;
use crate::format::{Entry, terminal_text};
use crate::render::Envelope;

/// Enough waiting work to keep the other threads busy while one puzzle takes long.
const JOBS_PER_THREAD: usize = 32;

/// Calls `work` on each item, on up to `threads` threads, and `consume` on the results in order.
pub(super) fn in_order<Item: Send, Done: Send>(
    items: impl Iterator<Item = Item>,
    threads: usize,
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
            if pending.len() > threads * JOBS_PER_THREAD {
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
        Self::new(Envelope::new(body).read_from(entry.line, entry.label.as_deref()).text(), status)
    }

    /// In a batch the error also holds the puzzle's place in the output, as a comment.
    pub(super) fn unreadable(bad: Unreadable, is_batch: bool, context: &Context) -> Self {
        #[derive(Serialize)]
        struct Body<'a> {
            #[serde(skip_serializing_if = "Option::is_none")]
            column: Option<usize>,
            error: &'a str,
        }
        let text = match (context.json, is_batch) {
            (true, _) => Envelope::new(Body { column: bad.column, error: &bad.message })
                .read_from(bad.line, None)
                .text(),
            (false, true) => format!("# {}", bad.message),
            (false, false) => String::new(),
        };
        let is_seen = !text.is_empty() && io::stdout().is_terminal() && io::stderr().is_terminal();
        Self { text, complaint: (!is_seen).then_some(bad.message), status: Status::Unusable }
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
    answer_all(input.entries(context.voice)?, context, work)
}

pub(super) fn answer_all(
    entries: impl Iterator<Item = Result<Entry, Unreadable>>,
    context: &Context,
    work: impl Fn(&Entry) -> Answer + Sync,
) -> Outcome {
    let (entries, is_batch) = sized_up(entries);
    let answer = |read: Result<Entry, Unreadable>| match read {
        Err(bad) => Answer::unreadable(bad, is_batch, context),
        Ok(entry) => {
            let mut answer = work(&entry);
            if let Some(heading) = heading(&entry, is_batch, context).filter(|_| !context.json) {
                answer.text = format!("{heading}\n{}", answer.text);
            }
            answer
        }
    };
    let (mut out, mut status) = (output::stdout(), None);
    in_order(entries, if is_batch { context.threads } else { 1 }, answer, |answer| {
        if status.is_some() && !context.json {
            writeln!(out)?;
        }
        status = status.max(Some(answer.status));
        Ok(answer.print(&mut out)?)
    })?;
    out.flush()?;
    Ok(status.unwrap_or_default())
}
