//! How a command ends.

use std::io::{self, ErrorKind, Write};

use crate::Voice;
use crate::api::{CallError, Cause, Unreadable};
use crate::explain::say;

/// The exit status. In a batch the highest wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Status {
    #[default]
    Done,
    /// No solution, a mistake, a failed proof, or nothing found.
    Negative,
    /// Bad usage, or input or output that failed.
    Unusable,
}

impl Status {
    pub(super) fn done_if(is_positive: bool) -> Self {
        if is_positive { Self::Done } else { Self::Negative }
    }
}

pub(super) type Outcome = Result<Status, Failure>;

/// What stops a command altogether.
#[derive(Debug)]
pub(super) enum Failure {
    /// A message, already in the user's language and safe for a terminal.
    Said(Cause, String),
    /// As `Said`, but standard output is one of the inputs, so not a byte may go there.
    OutputIsInput(String),
    /// Standard output failed.
    Output(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl From<CallError> for Failure {
    fn from(error: CallError) -> Self {
        Self::Said(error.cause(), error.to_string())
    }
}

/// An input that fails as a whole is one bad item among the others.
impl From<Failure> for Unreadable {
    fn from(failure: Failure) -> Self {
        let (cause, message) = match failure {
            Failure::Said(cause, message) => (cause, message),
            Failure::OutputIsInput(message) => (Cause::Output, message),
            Failure::Output(error) => (Cause::Output, error.to_string()),
        };
        Self { line: 1, column: None, message, cause }
    }
}

impl Failure {
    /// `file` is `None` for standard input.
    pub(super) fn cannot_read(file: Option<&str>, error: &io::Error, voice: Voice) -> Self {
        let file = file.map_or_else(|| say!(voice, "standard-input"), str::to_owned);
        Self::Said(Cause::File, say!(voice, "cannot-read", file, cause = error.to_string()))
    }

    pub(super) fn report(self, is_json: bool, voice: Voice) -> Status {
        match self {
            // The reader has seen enough, as `head` does.
            Self::Output(error) if error.kind() == ErrorKind::BrokenPipe => return Status::Done,
            Self::Output(error) => {
                let file = say!(voice, "standard-output");
                complain(&say!(voice, "cannot-write", file, cause = error.to_string()));
            }
            Self::Said(cause, message) => {
                if is_json {
                    print_error(cause, &message);
                }
                complain(&message);
            }
            Self::OutputIsInput(message) => complain(&message),
        }
        Status::Unusable
    }
}

/// Prints the JSON object of an error that ends the command.
pub(super) fn print_error(cause: Cause, message: &str) {
    let _ = writeln!(io::stdout(), "{}", CallError::new(cause, message).to_json());
}

/// Writes to standard error. If that fails too, there is nobody left to tell.
pub(super) fn complain(message: &str) {
    let _ = writeln!(io::stderr(), "whydoku: {message}");
}
