//! What stands in the place of an answer.

use serde::Serialize;

use super::Envelope;
use crate::explain::{Voice, say};
use crate::format::Entry;

/// Input that could not be used, with a message that names the place and the cause.
pub(crate) struct Unreadable {
    pub(crate) line: usize,
    pub(crate) column: Option<usize>,
    pub(crate) message: String,
    pub(crate) cause: Option<Cause>,
}

/// A cause that a program may want to treat apart.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "UnreadableCause"))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Cause {
    /// The puzzle has further rules, and so is not classic Sudoku.
    Variant,
    /// The puzzle is a Sukaku, and the command or the format has no place for its candidates.
    Sukaku,
}

impl Unreadable {
    /// Refuses a Sukaku, for that `cause`.
    pub(super) fn sukaku(entry: &Entry, cause: &str, voice: Voice) -> Self {
        let (line, message) = (entry.line, say!(voice, "at-line", line = entry.line, cause));
        Self { line, column: None, message, cause: Some(Cause::Sukaku) }
    }

    pub(crate) fn json(&self) -> Envelope<ErrorJson> {
        let body =
            ErrorJson { column: self.column, error: self.message.clone(), cause: self.cause };
        Envelope::new(body).read_from(self.line, None)
    }
}

/// Stands in the place of input that cannot be read.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Unreadable"))]
pub(crate) struct ErrorJson {
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<usize>,
    error: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    cause: Option<Cause>,
}

/// Why a [`call`](super::call) has no answer: its input cannot be read, an option is not valid,
/// or the request cannot be met.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct CallError {
    message: String,
    json: String,
}

impl CallError {
    /// The error as the object that `--json` prints for it, with `error` and, for a fault in the
    /// input, `line` and `column`.
    pub fn to_json(&self) -> String {
        self.json.clone()
    }
}

impl From<String> for CallError {
    fn from(message: String) -> Self {
        let json =
            Envelope::new(ErrorJson { column: None, error: message.clone(), cause: None }).text();
        Self { message, json }
    }
}

impl From<Unreadable> for CallError {
    fn from(bad: Unreadable) -> Self {
        Self { json: bad.json().text(), message: bad.message }
    }
}
