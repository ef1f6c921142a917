//! Where input comes from: files, standard input, or the command line itself.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Cursor, IsTerminal, Read};
use std::path::Path;

use same_file::Handle;

use super::outcome::{Failure, complain};
use crate::Voice;
use crate::explain::say;
use crate::format::{is_code, terminal_text};

/// A stream of bytes, and the name by which errors refer to it.
pub(super) struct Source {
    pub(super) file: Option<String>,
    pub(super) bytes: Box<dyn Read + Send>,
    /// Whether it is a pipe or a terminal, where a read may have to wait for the writer.
    pub(super) may_pause: bool,
}

pub(super) fn sources(
    inputs: &[OsString],
    voice: Voice,
) -> Result<impl Iterator<Item = Result<Source, Failure>> + use<>, Failure> {
    let is_typed = |input: &OsString| input != "-" && !Path::new(input).exists();
    let inputs = match inputs {
        [] => vec!["-".into()],
        // The shell splits a puzzle that is typed with spaces and without quotes.
        [first, rest @ ..]
            if inputs.iter().all(is_typed) && rest.iter().all(|it| continues(first, it)) =>
        {
            vec![inputs.join(OsStr::new(" "))]
        }
        _ => inputs.to_vec(),
    };
    if let Some(stray) =
        inputs.iter().find(|it| is_typed(it) && !looks_like_puzzle(&it.to_string_lossy()))
    {
        return Err(Failure::Said(say!(
            voice,
            "no-such-input",
            text = &*terminal_text(&stray.to_string_lossy())
        )));
    }
    Ok(inputs.into_iter().map(move |input| open(&input, voice)))
}

/// Whether `later` is more of the puzzle that `first` starts, rather than an input of its own.
fn continues(first: &OsStr, later: &OsStr) -> bool {
    let is_word = later.to_string_lossy().contains(char::is_alphabetic);
    later.len() < 81 && (first.len() < 81 || !is_word)
}

fn open(input: &OsStr, voice: Voice) -> Result<Source, Failure> {
    if input == "-" {
        if io::stdin().is_terminal() {
            complain(&say!(voice, "waiting-for-input"));
        }
        let may_pause = !Handle::stdin().is_ok_and(|it| is_regular(it.as_file()));
        return Ok(Source { file: None, bytes: Box::new(io::stdin()), may_pause });
    }
    let text = input.to_string_lossy();
    if !Path::new(input).exists() {
        let typed = text.strip_prefix(SHIELD).unwrap_or(&text).to_owned();
        return Ok(Source { file: None, bytes: Box::new(Cursor::new(typed)), may_pause: false });
    }
    let file = terminal_text(&text).into_owned();
    match File::open(input) {
        Ok(opened) => Ok(Source {
            file: Some(file),
            may_pause: !is_regular(&opened),
            bytes: Box::new(opened),
        }),
        Err(error) => {
            Err(Failure::Said(say!(voice, "cannot-read", file, cause = error.to_string())))
        }
    }
}

fn is_regular(file: &File) -> bool {
    file.metadata().is_ok_and(|it| it.is_file())
}

fn is_cell(symbol: char) -> bool {
    symbol.is_numeric() || ".-_*xX+#?".contains(symbol)
}

/// Tells a typed puzzle, even a damaged one, from the name of a file that is not there.
fn looks_like_puzzle(text: &str) -> bool {
    let cells = text.chars().filter(|&symbol| is_cell(symbol)).count();
    cells >= 30
        || text.contains(['\n', '{'])
        || is_code(text)
        || !text.contains(char::is_alphabetic)
}

/// Put before an argument so that it is not taken for an option. No real argument can hold it.
const SHIELD: char = '\0';

/// A puzzle may start with `-`, the sign of an empty cell.
pub(super) fn shield_puzzle(argument: OsString) -> OsString {
    let is_puzzle = |text: &str| {
        let start =
            text.chars().filter(|symbol| !symbol.is_whitespace() && !"|,".contains(*symbol));
        text.starts_with('-') && start.take(9).filter(|&symbol| is_cell(symbol)).count() == 9
    };
    match argument.to_str() {
        Some(text) if is_puzzle(text) => format!("{SHIELD}{text}").into(),
        _ => argument,
    }
}
