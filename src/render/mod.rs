//! Answers as people and programs receive them: stories, pictures and JSON.

mod answers;
mod json;
mod lesson;
#[cfg(feature = "cli")]
pub(crate) mod markdown;
mod picture;
mod se;
mod story;
#[cfg(feature = "cli")]
pub(crate) mod terminal;

pub(crate) use json::{Envelope, Json, MistakeJson, StepJson};
pub(crate) use lesson::Lesson;
pub(crate) use picture::Picture;
pub(crate) use story::{Panel, Story, Told};
