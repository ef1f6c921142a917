//! Bytes to characters: UTF-8, UTF-16, UTF-32 and Windows-1251.

use std::borrow::Cow;

/// An encoding in which every character takes two or four bytes.
#[derive(Clone, Copy)]
pub(super) struct Wide {
    unit: usize,
    big_endian: bool,
}

impl Wide {
    /// Tells the encoding from the first four bytes: by a byte-order mark, or by the zero bytes
    /// (fours, in Cyrillic) that pad its first characters.
    pub(super) fn detect(start: &[u8]) -> Option<Self> {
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
    pub(super) fn transcode(self, raw: &mut Vec<u8>, utf8: &mut Vec<u8>) {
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

/// A line as UTF-8 or, if it is not that, as Windows-1251.
pub(super) fn decode(line: &[u8]) -> Cow<'_, str> {
    str::from_utf8(line).map_or_else(|_| line.iter().map(windows_1251).collect(), Cow::Borrowed)
}

fn windows_1251(&byte: &u8) -> char {
    const FROM_0X80: &str =
        "ЂЃ‚ѓ„…†‡€‰Љ‹ЊЌЋЏђ‘’“”•–—\u{fffd}™љ›њќћџ\u{a0}ЎўЈ¤Ґ¦§Ё©Є«¬\u{ad}®Ї°±Ііґµ¶·ё№є»јЅѕї";
    let symbol = match byte {
        ..0x80 => Some(char::from(byte)),
        0x80..0xc0 => FROM_0X80.chars().nth(usize::from(byte - 0x80)),
        0xc0.. => char::from_u32(u32::from('А') + u32::from(byte - 0xc0)),
    };
    symbol.unwrap_or(char::REPLACEMENT_CHARACTER)
}

/// Replaces the look-alikes that word processors, web pages and East Asian keyboards leave in a
/// grid with plain ASCII, and drops what cannot be seen.
pub(super) fn fold(line: Cow<'_, str>) -> Cow<'_, str> {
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
