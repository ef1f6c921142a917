//! Answers as people and programs receive them: stories, pictures and JSON.

mod answers;
mod json;
mod picture;
mod story;
#[cfg(feature = "cli")]
pub(crate) mod terminal;

pub(crate) use json::{Envelope, Json, MistakeJson, StepJson};
pub(crate) use picture::Picture;
pub(crate) use story::{Panel, Story, Told};
