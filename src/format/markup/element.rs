//! What the readers of XML know of an element.

use crate::format::{ReadCause, ReadError};

/// An open element.
pub(crate) struct Element<'a> {
    pub(crate) name: &'a str,
    pub(crate) place: (usize, usize),
    pub(super) attributes: Vec<(&'a str, String)>,
}

impl Element<'_> {
    pub(crate) fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(own, _)| *own == name).map(|(_, value)| value.as_str())
    }

    pub(crate) fn error(&self, cause: ReadCause) -> ReadError {
        cause.at(self.place.0, self.place.1)
    }
}
