//! The one call that goes to the decoder's module, for the page and for npm.

use crate::api::{Result, Unreadable};
use crate::explain::Voice;
use crate::format::text_of;

/// The text of a workbook, or of a file in another encoding than UTF-8.
#[cfg_attr(not(feature = "wasm"), allow(dead_code, reason = "only `wasm` exports it"))]
pub(in crate::api) fn text(file: &[u8], voice: Voice) -> Result<String> {
    text_of(file).map_err(|error| Unreadable::of(&error, None, voice).into())
}
