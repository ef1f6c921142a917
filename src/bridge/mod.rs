//! The library for JavaScript: a request in JSON, and its answer in JSON.
//!
//! The npm package asks what the command line answers ([`package`]). The page asks for markup
//! and for boards in the form that it keeps them in ([`page`]).

#[cfg(feature = "wasm-exports")]
mod exports;
mod package;
mod page;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::{Language, Notation, Voice};

#[derive(Deserialize)]
struct Request {
    #[serde(default)]
    lang: String,
    #[serde(default)]
    notation: CellNames,
    page: Option<page::Question>,
    package: Option<package::Call>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "lowercase")]
enum CellNames {
    #[default]
    Rc,
    A1,
}

/// JSON, or a message for people.
type Reply = Result<Box<RawValue>, String>;

fn reply(answer: &impl Serialize) -> Reply {
    serde_json::value::to_raw_value(answer).map_err(|error| error.to_string())
}

/// `{"ok": …}` or `{"error": "…"}`.
fn answer(request: &str) -> String {
    let request = serde_json::from_str::<Request>(request).map_err(|error| error.to_string());
    match request.and_then(Request::answer) {
        Ok(answer) => format!(r#"{{"ok":{answer}}}"#),
        Err(message) => serde_json::json!({ "error": message }).to_string(),
    }
}

impl Request {
    fn answer(self) -> Reply {
        let notation = match self.notation {
            CellNames::Rc => Notation::RowColumn,
            CellNames::A1 => Notation::LetterNumber,
        };
        let language = Language::from_locale(&self.lang).unwrap_or_default();
        let voice = Voice::new(language).with_notation(notation);
        match (self.page, self.package) {
            (Some(question), None) => question.answer(voice),
            (None, Some(call)) => call.answer(voice),
            _ => Err("a request is for the page or for the package".to_owned()),
        }
    }
}
