//! Steps into sentences. The wording lives in `locales/`, one Fluent file per topic and language.

mod generate;
mod language;
mod lesson;
mod level;
mod messages;
mod pattern;
mod phrase;
mod rating;
mod se;
mod situation;
mod step;
mod verify;
mod voice;

pub use language::Language;
pub(crate) use phrase::Phrase;
pub(crate) use voice::say;
pub use voice::{Notation, Voice};
