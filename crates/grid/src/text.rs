//! Types whose one spelling serves for display, debugging and JSON.

use std::fmt;

/// A trace names thousands of cells, and `write!` would take several times as long for each.
pub(super) fn write_ascii(name: &[u8], f: &mut fmt::Formatter<'_>) -> fmt::Result {
    f.write_str(str::from_utf8(name).map_err(|_| fmt::Error)?)
}

/// Derives `Debug` and `Serialize` from `Display`.
#[macro_export]
macro_rules! spelled_as_text {
    ($type:ty) => {
        impl std::fmt::Debug for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                std::fmt::Display::fmt(self, f)
            }
        }

        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }
    };
}

/// Derives `Deserialize` from `FromStr`.
#[macro_export]
macro_rules! read_from_text {
    ($type:ty) => {
        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}
