//! Steps into sentences. The wording lives in `locales/`, one Fluent file per topic and language.

mod language;
mod messages;
mod pattern;
mod phrase;
mod step;
mod voice;

pub use language::Language;
pub(crate) use phrase::Phrase;
pub(crate) use voice::say;
pub use voice::{Notation, Voice};
