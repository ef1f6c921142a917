use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

pub(crate) fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

pub(crate) fn whydoku(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_whydoku"));
    command.args(arguments);
    command
}

/// Whole processes, run in turn so that a slow spell of the machine falls on all of them alike.
pub(crate) fn fastest_of_each(
    commands: impl IntoIterator<Item = Command>,
    runs: usize,
) -> Vec<Duration> {
    let mut commands: Vec<Command> = commands.into_iter().collect();
    let mut fastest = vec![Duration::MAX; commands.len()];
    for _ in 0..runs {
        for (command, best) in commands.iter_mut().zip(&mut fastest) {
            let mut run = || command.stdout(Stdio::null()).status().is_ok_and(|it| it.success());
            *best = time(|| assert!(run(), "a timed command failed")).min(*best);
        }
    }
    fastest
}
