//! How hard a puzzle is. `docs/rating.md` gives the method behind each of the three answers.

mod effort;
mod path;
mod rating;
mod se_trace;
#[cfg(test)]
mod tests;

pub(crate) use effort::Effort;
#[cfg(feature = "tools")]
pub use effort::fitting;
pub(crate) use path::Path;
pub use rating::Rating;
pub(crate) use rating::RatingFields;
pub use se_trace::SeTrace;
