//! What the readers of XML know of an element.

use crate::format::error::{ReadCause, ReadError};

/// An open element.
pub(super) struct Element {
    pub(super) name: String,
    pub(super) place: (usize, usize),
    pub(super) attributes: Vec<(String, String)>,
}

impl Element {
    pub(super) fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(own, _)| own == name).map(|(_, value)| value.as_str())
    }

    pub(super) fn error(&self, cause: ReadCause) -> ReadError {
        cause.at(self.place.0, self.place.1)
    }
}
