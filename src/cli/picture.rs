//! Pictures as the input of a command.

use std::io::{self, Cursor, Read};

use whydoku_scan::{MOST_BYTES, SIGNATURE_BYTES, is_picture};

use super::Failure;
use super::outcome::complain;
use super::source::Source;
use crate::explain::say;
use crate::{Scan, Voice};

/// The source as it is, or if it is a picture, the line of text that it shows.
pub(super) fn as_text(mut source: Source, voice: Voice) -> Result<Source, Failure> {
    let start = signature(&mut source.bytes);
    let is_text = !is_picture(&start);
    source.bytes = Box::new(Cursor::new(start).chain(source.bytes));
    if is_text {
        return Ok(source);
    }
    let scan = scanned(&mut source, voice)?;
    scan.warnings(voice).iter().for_each(|doubt| complain(&named(source.file.as_deref(), doubt)));
    Ok(Source {
        bytes: Box::new(Cursor::new(scan.position().to_line())),
        may_pause: false,
        ..source
    })
}

/// The first bytes, or a shorter line of text, whose writer may be waiting for its answer.
fn signature(bytes: &mut impl Read) -> Vec<u8> {
    // Only WebP starts with letters and goes on with bytes that may be a line end.
    let is_line = |start: &[u8]| {
        start.ends_with(b"\n") && start[0].is_ascii_graphic() && !start.starts_with(b"RIFF")
    };
    let (mut start, mut byte) = (Vec::new(), [0]);
    // If a read fails, the reader of the text will fail too, and say why.
    while start.len() < SIGNATURE_BYTES && !is_line(&start) && bytes.read_exact(&mut byte).is_ok() {
        start.extend(byte);
    }
    start
}

pub(super) fn scanned(source: &mut Source, voice: Voice) -> Result<Scan, Failure> {
    let unreadable = |error: io::Error| {
        let file = source.file.clone().unwrap_or_else(|| say!(voice, "standard-input"));
        Failure::Said(say!(voice, "cannot-read", file, cause = error.to_string()))
    };
    let mut bytes = Vec::new();
    source
        .bytes
        .by_ref()
        .take(MOST_BYTES as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(unreadable)?;
    Scan::of_file(&bytes)
        .map_err(|error| Failure::Said(named(source.file.as_deref(), &error.explain(voice))))
}

pub(super) fn named(file: Option<&str>, text: &str) -> String {
    file.map_or_else(|| text.to_owned(), |file| format!("{file}: {text}"))
}
