//! The options of a call: one flat JSON object, from which each group takes its own.

use std::cell::Cell;
use std::fmt::Display;
use std::str::FromStr;

use serde::de::value::MapDeserializer;
use serde::de::{DeserializeOwned, Error as _, Visitor};
use serde::{Deserialize, Deserializer, forward_to_deserialize_any};
use serde_json::{Map, Value};

use super::{CallError, Result};

#[derive(Default)]
pub(crate) struct Options {
    untaken: Map<String, Value>,
    /// Every name that a group has asked for.
    known: Vec<&'static str>,
}

impl Options {
    /// Takes out the options that are fields of `Group`.
    pub(super) fn take<Group: DeserializeOwned>(&mut self) -> Result<Group> {
        let worded = |error: serde_json::Error| error.to_string().replace("field `", "option `");
        Group::deserialize(self).map_err(worded).map_err(CallError::option)
    }

    /// Refuses an option that no group has taken.
    pub(super) fn finish(self) -> Result<()> {
        let Some(stray) = self.untaken.keys().next() else { return Ok(()) };
        let likeness = |known: &&str| strsim::jaro_winkler(stray, known);
        let known = self.known.iter().copied();
        let advice = match known.max_by(|one, other| likeness(one).total_cmp(&likeness(other))) {
            Some(nearest) if likeness(&nearest) > 0.8 => format!("; did you mean {nearest}?"),
            _ => String::new(),
        };
        Err(CallError::option(format!("{stray:?} is not an option of this call{advice}")))
    }
}

impl FromStr for Options {
    type Err = CallError;

    fn from_str(json: &str) -> Result<Self> {
        if json.trim().is_empty() {
            return Ok(Self::default());
        }
        let refused =
            |error| CallError::option(format!("the options are not a JSON object: {error}"));
        let mut given: Map<String, Value> = serde_json::from_str(json).map_err(refused)?;
        // An option that is null counts as not given.
        given.retain(|_, value| !value.is_null());
        Ok(Self { untaken: given, known: Vec::new() })
    }
}

/// JavaScript writes `perPage` for `per_page`, and the command line `per-page`.
fn is_spelling_of(given: &str, field: &str) -> bool {
    let letters = |name: &str| name.replace(['_', '-'], "").to_ascii_lowercase();
    letters(given) == letters(field)
}

impl<'de> Deserializer<'de> for &mut Options {
    type Error = serde_json::Error;

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Self::Error> {
        self.known.extend(fields);
        // The option that is being read, as the caller spelt it, so that an error can name it.
        let current = Cell::new(None);
        let mut take = |field: &'static str| {
            let given = self.untaken.keys().find(|given| is_spelling_of(given, field)).cloned();
            let value = given.as_ref().and_then(|given| self.untaken.remove(given));
            current.set(given);
            Some((field, value?))
        };
        let mut fields = fields.iter();
        let taken = std::iter::from_fn(|| {
            fields.find_map(|field| take(field)).or_else(|| current.take().and(None))
        });
        let read: Result<_, Self::Error> = visitor.visit_map(MapDeserializer::new(taken));
        read.map_err(|error| match current.take() {
            Some(name) => Self::Error::custom(format!("{name}: {error}")),
            None => error,
        })
    }

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, Self::Error> {
        Err(Self::Error::custom("a group of options must be a struct with nothing flattened"))
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple tuple_struct map enum identifier ignored_any
    }
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct NoOptions {}

/// A list of names, or one text with commas between them.
#[derive(Clone)]
pub(crate) struct Several<T>(pub(crate) Vec<T>);

impl<T> Default for Several<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> From<Vec<T>> for Several<T> {
    fn from(items: Vec<T>) -> Self {
        Self(items)
    }
}

impl<'de, T: FromStr<Err: Display>> Deserialize<'de> for Several<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged, expecting = "expected a name or a list of names")]
        enum Written {
            Joined(String),
            Listed(Vec<String>),
        }
        let names = match Written::deserialize(deserializer)? {
            Written::Joined(text) => text.split(',').map(str::to_owned).collect(),
            Written::Listed(names) => names,
        };
        let items = names.iter().map(|name| name.trim().parse().map_err(D::Error::custom));
        Ok(Self(items.collect::<Result<_, _>>()?))
    }
}
