//! Where input comes from: files, standard input, or the command line itself.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Cursor, IsTerminal, Read};
use std::path::Path;

use same_file::Handle;

use super::outcome::{Failure, complain};
use crate::Voice;
use crate::api::Cause;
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
    refuse_output_to(or_standard_input(inputs), voice)?;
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
        return Err(Failure::Said(
            Cause::File,
            say!(voice, "no-such-input", text = &*terminal_text(&stray.to_string_lossy())),
        ));
    }
    Ok(inputs.into_iter().map(move |input| open(&input, voice)))
}

/// The inputs, or `-` if none is named.
pub(super) fn or_standard_input(inputs: &[OsString]) -> impl Iterator<Item = &OsStr> {
    inputs.iter().map(OsString::as_os_str).chain(inputs.is_empty().then_some(OsStr::new("-")))
}

/// What tells the regular file behind an input from every other, whatever name it goes by.
pub(super) fn identity(input: &OsStr) -> Option<Handle> {
    match input.to_str() {
        Some("-") => Handle::stdin().ok().filter(|it| is_regular(it.as_file())),
        _ => identity_of_file(Path::new(input)),
    }
}

pub(super) fn identity_of_file(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok())?
}

/// Refuses to read a file that standard output goes to. The command would read its own answers,
/// perhaps until the disk is full.
pub(super) fn refuse_output_to<'a>(
    inputs: impl IntoIterator<Item = &'a OsStr>,
    voice: Voice,
) -> Result<(), Failure> {
    let Ok(output) = Handle::stdout() else { return Ok(()) };
    let is_output = |input: &&OsStr| identity(input).is_some_and(|it| it == output);
    let Some(input) = inputs.into_iter().find(is_output) else { return Ok(()) };
    Err(Failure::OutputIsInput(match &*input.to_string_lossy() {
        "-" => say!(voice, "output-goes-to-standard-input"),
        file => say!(voice, "output-goes-to-input", file = &*terminal_text(file)),
    }))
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
        let may_pause = identity(input).is_none();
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
        Err(error) => Err(Failure::cannot_read(Some(&file), &error, voice)),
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
