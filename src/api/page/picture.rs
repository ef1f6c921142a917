//! The one call of the page that goes to the scanner's module. Its input is a picture's file.

use serde::Serialize;

use crate::api::scan::{ScanJson, read};
use crate::api::{Json, Result};
use crate::explain::Voice;

/// What was read in a picture, with the picture to compare it with.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(in crate::api) struct IllustratedScan {
    #[serde(flatten)]
    scan: ScanJson,
    /// The straightened grid, a square: red, green, blue and alpha, from the lowest byte up.
    pixels: Vec<u32>,
}

#[cfg_attr(not(feature = "wasm"), allow(dead_code, reason = "only `wasm` exports it"))]
pub(in crate::api) fn scan(file: &[u8], voice: Voice) -> Result<IllustratedScan> {
    let scan = read(file, voice)?;
    let packed = |[red, green, blue]: [u8; 3]| u32::from_le_bytes([red, green, blue, 255]);
    let pixels = scan.transcript.straightened().map(packed).collect();
    Ok(IllustratedScan { scan: scan.json(voice), pixels })
}
