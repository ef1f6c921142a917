//! The tools that write the project's generated files. `cargo xtask --help` lists them.

mod fit;
mod mine;
mod types;

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Parser;

/// Writes the project's generated files
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
pub enum Task {
    /// Write the JSON Schema, and the TypeScript and Python types. Needs Node and Python
    Types {
        /// Write nothing, and fail if a file is out of date
        #[arg(long)]
        check: bool,
    },
    /// Search for better puzzles to store, and rewrite their files
    #[command(subcommand)]
    Mine(mine::Miner),
    /// Fit the model of effort to people's times in ../shared, and check the one in use
    Fit,
}

impl Task {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Types { check } => types::run(check),
            Self::Mine(miner) => miner.run(),
            Self::Fit => fit::run(),
        }
    }
}

fn in_checkout(file: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name(file)
}
