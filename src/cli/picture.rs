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
    let mut start = Vec::new();
    // If this fails, the reader of the text will fail too, and say why.
    let _ = source.bytes.by_ref().take(SIGNATURE_BYTES as u64).read_to_end(&mut start);
    let is_text = !is_picture(&start);
    source.bytes = Box::new(Cursor::new(start).chain(source.bytes));
    if is_text {
        return Ok(source);
    }
    let scan = scanned(&mut source, voice)?;
    scan.warnings(voice).iter().for_each(|doubt| complain(&named(source.file.as_deref(), doubt)));
    Ok(Source { bytes: Box::new(Cursor::new(scan.position().to_line())), ..source })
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
