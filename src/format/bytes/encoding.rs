//! Bytes to characters: UTF-8, UTF-16, UTF-32, Windows-1251 and Windows-1252.

use std::borrow::Cow;

use encoding_rs::{WINDOWS_1251, WINDOWS_1252};

/// An encoding in which every character takes two or four bytes. `encoding_rs` has no UTF-32.
#[derive(Clone, Copy)]
pub(crate) struct Wide {
    unit: usize,
    big_endian: bool,
}

impl Wide {
    /// Tells the encoding from the first four bytes: by a byte-order mark, or by the zero bytes
    /// (fours, in Cyrillic) that pad its first characters.
    pub(crate) fn detect(start: &[u8]) -> Option<Self> {
        let (unit, big_endian) = match start {
            [0xff, 0xfe, 0, 0, ..] | [1..=255, 0, 0, 0, ..] => (4, false),
            [0, 0, 0xfe, 0xff, ..] | [0, 0, 0, 1..=255, ..] => (4, true),
            [0xff, 0xfe, ..] | [9..=255, 0 | 4, 9..=255, 0 | 4, ..] => (2, false),
            [0xfe, 0xff, ..] | [0 | 4, 9..=255, 0 | 4, 9..=255, ..] => (2, true),
            _ => return None,
        };
        Some(Self { unit, big_endian })
    }

    /// Moves the whole characters of `raw` to `utf8`.
    pub(crate) fn transcode(self, raw: &mut Vec<u8>, utf8: &mut Vec<u8>) {
        let mut rest = raw.as_slice();
        while let Some((symbol, length)) = self.first_char(rest) {
            utf8.extend_from_slice(symbol.encode_utf8(&mut [0; 4]).as_bytes());
            rest = &rest[length..];
        }
        raw.drain(..raw.len() - rest.len());
    }

    fn first_char(self, raw: &[u8]) -> Option<(char, usize)> {
        let first = self.unit_at(raw, 0)?;
        if self.unit == 2 && (0xd800..0xdc00).contains(&first) {
            let pair = [first as u16, self.unit_at(raw, 2)? as u16];
            if let Some(Ok(symbol)) = char::decode_utf16(pair).next() {
                return Some((symbol, 4));
            }
        }
        Some((char::from_u32(first).unwrap_or(char::REPLACEMENT_CHARACTER), self.unit))
    }

    fn unit_at(self, raw: &[u8], at: usize) -> Option<u32> {
        let bytes = raw.get(at..at + self.unit)?.iter();
        let append = |unit: u32, byte: &u8| unit << 8 | u32::from(*byte);
        Some(if self.big_endian { bytes.fold(0, append) } else { bytes.rfold(0, append) })
    }
}

/// A line as UTF-8 or, if it is not that, in the Windows code page that its letters suggest.
pub(crate) fn decode(line: &[u8]) -> Cow<'_, str> {
    match str::from_utf8(line) {
        Ok(text) => Cow::Borrowed(text),
        // JavaScript hands over text, so the browser is spared the tables of every encoding.
        Err(_) if crate::hosted::IS_HOSTED => String::from_utf8_lossy(line),
        Err(_) if is_western(line) => WINDOWS_1252.decode_without_bom_handling(line).0,
        Err(_) => WINDOWS_1251.decode_without_bom_handling(line).0,
    }
}

/// Both code pages have their letters from 0xC0 up. Cyrillic ones stand next to each other, and
/// accented ones among plain Latin letters. One label is too short for a statistical detector.
fn is_western(line: &[u8]) -> bool {
    let is_high = |byte: &u8| *byte >= 0xc0;
    let pairs = |is_letter: fn(&u8) -> bool| {
        let touch = |high: &u8, other: &u8| is_high(high) && is_letter(other);
        line.array_windows().filter(|[one, next]| touch(one, next) || touch(next, one)).count()
    };
    match (pairs(|byte| *byte >= 0xc0), pairs(u8::is_ascii_alphabetic)) {
        // A word of one letter, such as "à", goes with the other words.
        (0, 0) => line.iter().any(is_high) && line.iter().any(|it| matches!(it, b'a'..=b'w')),
        (cyrillic, latin) => latin >= cyrillic,
    }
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
