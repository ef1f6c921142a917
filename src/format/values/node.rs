//! A value of a document, with the place where it stands.

use crate::format::names::Role;
use crate::format::{ReadCause, ReadError};

pub(crate) struct JsonNode {
    pub(crate) line: usize,
    pub(crate) column: usize,
    pub(crate) key: Option<Box<str>>,
    pub(crate) value: Value,
}

pub(crate) enum Value {
    /// A string or a number of one ASCII character, as most cells are: it needs no allocation.
    Symbol(u8),
    Text(Box<str>),
    /// A list, or an object if its members have keys.
    Group(Box<[JsonNode]>),
}

impl JsonNode {
    /// A string, a number or a name such as `null`. They are not told apart.
    pub(crate) fn text(&self) -> Option<&str> {
        match &self.value {
            Value::Symbol(byte) => str::from_utf8(std::slice::from_ref(byte)).ok(),
            Value::Text(text) => Some(text),
            Value::Group(_) => None,
        }
    }

    pub(crate) fn number(&self) -> Option<usize> {
        self.text()?.parse().ok()
    }

    pub(crate) fn key(&self) -> Option<&str> {
        self.key.as_deref()
    }

    pub(crate) fn members(&self) -> &[Self] {
        if let Value::Group(members) = &self.value { members } else { &[] }
    }

    pub(crate) fn is_object(&self) -> bool {
        self.members().iter().any(|member| member.key.is_some())
    }

    /// The first member that has one of `keys`.
    pub(crate) fn get(&self, keys: &[&str]) -> Option<&Self> {
        self.members().iter().find(|member| member.key().is_some_and(|key| keys.contains(&key)))
    }

    /// The members of the list that has one of `keys`, if there is one.
    pub(crate) fn list(&self, keys: &[&str]) -> &[Self] {
        self.get(keys).map_or(&[], Self::members)
    }

    /// Whether it is anything but false, zero, null or empty. SudokuPad writes `f` for false.
    pub(crate) fn is_truthy(&self) -> bool {
        match self.text() {
            Some(text) => !matches!(text, "" | "0" | "f" | "false" | "False" | "null" | "None"),
            None => !self.members().is_empty(),
        }
    }

    pub(crate) fn is_set(&self, keys: &[&str]) -> bool {
        self.get(keys).is_some_and(Self::is_truthy)
    }

    pub(crate) fn role(&self) -> Role {
        self.key().map_or(Role::Other, Role::of)
    }

    pub(crate) fn error(&self, cause: ReadCause) -> ReadError {
        cause.at(self.line, self.column)
    }
}
