//! The library for JavaScript: a request in JSON, and its answer in JSON.
//!
//! The npm package asks what the command line answers ([`package`]). The page asks for markup
//! and for boards in the form that it keeps them in ([`page`]).

#[cfg(feature = "wasm-exports")]
mod exports;
#[cfg(all(feature = "wasm-exports", target_feature = "simd128"))]
mod memory;
mod package;
mod page;
#[cfg(feature = "wasm-scanner")]
mod scanner;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::api::CellNames;
use crate::{Language, Voice};

#[derive(Deserialize)]
struct Request<Question, Call> {
    #[serde(default)]
    lang: String,
    #[serde(default)]
    notation: CellNames,
    page: Option<Question>,
    package: Option<Call>,
}

impl<Question, Call> Request<Question, Call> {
    fn voice(&self) -> Voice {
        self.notation.voice(Language::from_locale(&self.lang).unwrap_or_default())
    }
}

/// The page's own module leaves out the package's calls, which are a fifth of its size.
const HAS_PACKAGE: bool = cfg!(any(feature = "wasm-package", test));

/// JSON, or a message for people.
type Reply = Result<Box<RawValue>, String>;

fn reply(answer: &impl Serialize) -> Reply {
    serde_json::value::to_raw_value(answer).map_err(|error| error.to_string())
}

fn refusal(message: impl ToString) -> String {
    serde_json::json!({ "error": message.to_string() }).to_string()
}

/// `{"ok": …}`, or the error, which is `{"error": "…"}` and may also say where the fault is.
fn wrapped(answer: Result<String, String>) -> String {
    answer.map_or_else(|error| error, |answer| format!(r#"{{"ok":{answer}}}"#))
}

fn answer(request: &str) -> String {
    let request = serde_json::from_str::<Request<page::Question, package::Call>>(request);
    wrapped(request.map_err(refusal).and_then(|request| match (request.voice(), request) {
        (voice, Request { page: Some(question), package: None, .. }) => {
            question.answer(voice).map(|json| json.to_string()).map_err(refusal)
        }
        (_, Request { page: None, package: Some(call), .. }) if HAS_PACKAGE => {
            call.answer().map_err(|error| error.to_json())
        }
        _ => Err(refusal("a request is for the page or for the package")),
    }))
}
