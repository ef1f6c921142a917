//! How a command ends.

use std::io::{self, ErrorKind, Write};

use crate::Voice;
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
    Said(String),
    /// Standard output failed.
    Output(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl Failure {
    pub(super) fn report(self, voice: Voice) -> Status {
        match self {
            // The reader has seen enough, as `head` does.
            Self::Output(error) if error.kind() == ErrorKind::BrokenPipe => return Status::Done,
            Self::Output(error) => {
                let file = say!(voice, "standard-output");
                complain(&say!(voice, "cannot-write", file, cause = error.to_string()));
            }
            Self::Said(message) => complain(&message),
        }
        Status::Unusable
    }
}

/// Writes to standard error. If that fails too, there is nobody left to tell.
pub(super) fn complain(message: &str) {
    let _ = writeln!(io::stderr(), "whydoku: {message}");
}
