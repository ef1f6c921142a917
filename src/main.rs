//! The `whydoku` command.

use include_dir::{Dir, include_dir};

/// The built page. It is embedded here, so that a new page does not recompile the library.
static PAGE: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/web/dist");

fn main() -> std::process::ExitCode {
    whydoku::cli::main(&PAGE)
}
