//! Bytes to characters.

use std::borrow::Cow;
use std::io::Read;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

/// A code page is named from at most this many bytes.
const SAMPLE_BYTES: usize = 32 * 1024;

/// `input` without its byte-order mark, and as UTF-8 if that is the mark of UTF-16.
#[cfg_attr(target_family = "wasm", allow(dead_code, reason = "only the decoder has a use for it"))]
pub(crate) fn without_mark<R: Read>(input: R) -> DecodeReaderBytes<R, Vec<u8>> {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input)
}

/// The encoding of the lines of one input that are not UTF-8.
#[derive(Default)]
pub(super) struct CodePage(Option<&'static Encoding>);

impl CodePage {
    /// The line in the first `length` bytes of `arrived`. The rest helps to name the code page.
    pub(super) fn decode<'a>(&mut self, arrived: &'a [u8], length: usize) -> Cow<'a, str> {
        let line = &arrived[..length];
        str::from_utf8(line).map(Cow::Borrowed).unwrap_or_else(|_| {
            self.0.get_or_insert_with(|| guess(arrived)).decode_without_bom_handling(line).0
        })
    }
}

fn guess(text: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&text[..text.len().min(SAMPLE_BYTES)], false);
    detector.guess(None, Utf8Detection::Deny)
}

/// Replaces the look-alikes that word processors, web pages and East Asian keyboards leave in a
/// grid with plain ASCII, and drops what cannot be seen.
pub(crate) fn fold(line: Cow<'_, str>) -> Cow<'_, str> {
    if line.is_ascii() {
        return line;
    }
    let mut plain = String::with_capacity(line.len());
    for symbol in line.chars() {
        match symbol {
            '\u{feff}' | '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' => {}
            '…' => plain.push_str("..."),
            '！'..='～' => plain.extend(char::from_u32(u32::from(symbol) - 0xfee0)),
            '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' => {
                plain.push('|')
            }
            '─' | '━' | '═' | '−' => plain.push('-'),
            '\u{2500}'..='\u{257f}' => plain.push('+'),
            _ if symbol.is_whitespace() && !symbol.is_ascii() => plain.push(' '),
            _ => plain.push(symbol),
        }
    }
    Cow::Owned(plain)
}
