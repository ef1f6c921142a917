//! This build against another of whydoku, such as the latest release, named in `$WHYDOKU_BASELINE`.

use std::env;
use std::process::Command;
use std::time::Duration;

use crate::collection::Collection;
use crate::timing::{fastest_of_each, whydoku};

/// A shared machine changes its speed within seconds, so the builds take turns on small parts.
const PARTS: usize = 12;

pub(crate) fn run() {
    let Some(baseline) = env::var_os("WHYDOKU_BASELINE") else {
        return println!("  skipped: put the path of another build in $WHYDOKU_BASELINE");
    };
    let (usual, hardest) = (Collection::named("top1465"), Collection::named("hardest"));
    let reshuffled = hardest.reshuffled(60_000);
    for (command, puzzles) in [
        (["trace", "--json"], &usual),
        (["rate", "--json"], &usual),
        (["rate", "--scale=se"], &usual),
        (["solve", "--unique"], &reshuffled),
    ] {
        let mut times = [Duration::ZERO; 2];
        for part in puzzles.in_parts(PARTS) {
            let arguments = [&command[..], &["--threads", "1", part.path()]].concat();
            let mut theirs = Command::new(&baseline);
            theirs.args(&arguments);
            let fastest = fastest_of_each([whydoku(&arguments), theirs], 3);
            times.iter_mut().zip(fastest).for_each(|(total, time)| *total += time);
        }
        let each = times[0] / puzzles.puzzles.len() as u32;
        let (command, ratio) = (command.join(" "), times[0].div_duration_f64(times[1]));
        println!("  {command:16} {:8} {each:9.2?} a puzzle, {ratio:.2} of its time", puzzles.name);
    }
}
