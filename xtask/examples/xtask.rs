//! An example rather than a binary, because `cargo install --git` refuses a repository in which
//! several packages have binaries.

use clap::Parser;

fn main() -> anyhow::Result<()> {
    xtask::Task::parse().run()
}
