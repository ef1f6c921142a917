//! What the scanner's own module answers. It is apart, so that only its users have to fetch it.

use serde::Serialize;
use serde::de::IgnoredAny;

use super::{Request, refusal, wrapped};
use crate::Scan;
use crate::api::{Envelope, Json};

#[derive(Serialize)]
struct ForPage<Body> {
    #[serde(flatten)]
    scan: Body,
    /// The straightened grid, a square: red, green, blue and alpha, from the lowest byte up.
    pixels: Vec<u32>,
}

/// Answers about the picture in `file`. Of the request, only who asks and in what words matter.
pub(super) fn answer(request: &str, file: &[u8]) -> String {
    let request = serde_json::from_str::<Request<IgnoredAny, IgnoredAny>>(request);
    wrapped(request.map_err(refusal).and_then(|request| {
        let voice = request.voice();
        let scan = Scan::of_file(file).map_err(|error| refusal(error.explain(voice)))?;
        if request.page.is_none() {
            return Ok(Envelope::new(scan.json(voice)).text());
        }
        let packed = |[red, green, blue]: [u8; 3]| u32::from_le_bytes([red, green, blue, 255]);
        let pixels = scan.transcript.straightened().map(packed).collect();
        Ok(Envelope::new(ForPage { scan: scan.json(voice), pixels }).text())
    }))
}
