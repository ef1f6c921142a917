//! Runs the built program as a user would.

use std::ffi::OsStr;

use serde_json::Value;

/// The example in Wikipedia's article on Sudoku.
pub(crate) const EASY: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
pub(crate) const EASY_SOLVED: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
/// Arto Inkala's puzzle of 2012.
pub(crate) const HARD: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

#[derive(Debug)]
pub(crate) struct Ran {
    pub(crate) status: i32,
    pub(crate) out: String,
    pub(crate) err: String,
}

impl Ran {
    /// The object on each line of the output.
    pub(crate) fn objects(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    pub(crate) fn object(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|error| panic!("{error} in {self:?}"))
    }
}

pub(crate) fn whydoku(arguments: &[impl AsRef<OsStr>]) -> Ran {
    piped(arguments, "")
}

pub(crate) fn piped(arguments: &[impl AsRef<OsStr>], input: impl AsRef<[u8]>) -> Ran {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_whydoku"));
    command.args(arguments).env("LC_ALL", "C").env_remove("CLICOLOR_FORCE");
    let output = command.write_stdin(input.as_ref()).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}
