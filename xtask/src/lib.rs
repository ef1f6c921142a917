//! The tools that write the project's generated files. `cargo xtask --help` lists them.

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
}

impl Task {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Types { check } => types::run(check),
        }
    }
}

fn in_checkout(file: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name(file)
}
