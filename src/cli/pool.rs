//! Works through items on all cores, and hands on the results in their order, in constant memory.

use std::collections::VecDeque;
use std::sync::mpsc;

use super::outcome::Failure;
use super::pipe::Arrival;

/// Enough waiting work to keep the other threads busy while one puzzle takes long.
const JOBS_PER_THREAD: usize = 32;

#[derive(Clone, Copy)]
pub(super) struct Pool {
    threads: usize,
    /// The most items that are under way at once.
    window: usize,
}

impl Pool {
    pub(super) fn new(threads: usize) -> Self {
        Self::with_large_jobs(threads, JOBS_PER_THREAD)
    }

    pub(super) fn with_large_jobs(threads: usize, jobs_per_thread: usize) -> Self {
        Self { threads, window: threads * jobs_per_thread }
    }

    /// Calls `work` on each item, and `consume` on the results in order.
    pub(super) fn in_order<Item: Send, Done: Send>(
        self,
        items: impl Iterator<Item = Item>,
        work: impl Fn(Item) -> Done + Sync,
        mut consume: impl FnMut(Done) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let consume = |done: Arrival<Done>| done.item().map_or(Ok(()), &mut consume);
        self.as_they_arrive(items.map(Arrival::Item), work, consume)
    }

    /// The same for a stream. A pause reaches `consume` after all the results before it.
    pub(super) fn as_they_arrive<Item: Send, Done: Send>(
        self,
        arrivals: impl Iterator<Item = Arrival<Item>>,
        work: impl Fn(Item) -> Done + Sync,
        mut consume: impl FnMut(Arrival<Done>) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let built = || rayon::ThreadPoolBuilder::new().num_threads(self.threads).build().ok();
        let Some(pool) = (self.threads > 1).then(built).flatten() else {
            return arrivals.map(|arrival| arrival.map(&work)).try_for_each(consume);
        };
        pool.in_place_scope_fifo(|scope| {
            let mut pending = VecDeque::new();
            let mut finish = |result: Arrival<mpsc::Receiver<Done>>| match result {
                // A job that panics sends nothing, and the scope passes its panic on.
                Arrival::Item(result) => {
                    result.recv().map(Arrival::Item).map_or(Ok(()), &mut consume)
                }
                Arrival::Pause => consume(Arrival::Pause),
            };
            for arrival in arrivals {
                let left = if matches!(arrival, Arrival::Pause) { 0 } else { self.window };
                pending.push_back(arrival.map(|item| {
                    let (sender, result) = mpsc::sync_channel(1);
                    let work = &work;
                    scope.spawn_fifo(move |_| drop(sender.send(work(item))));
                    result
                }));
                pending.drain(..pending.len().saturating_sub(left)).try_for_each(&mut finish)?;
            }
            pending.into_iter().try_for_each(finish)
        })
    }
}
