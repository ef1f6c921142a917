//! JSON packed by LZ-String in base 64, as f-puzzles and SudokuPad do it.
//!
//! The `lz-str` crate packs. It does not unpack here, because it cannot be given a limit, and a
//! link of 64 kB can unpack to a gigabyte.

use std::ops::Range;

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::address::decoded;
use crate::format::{ReadCause, limits};

const ALPHABET: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// The codes that stand for no entry of the dictionary.
const NARROW_CHARACTER: usize = 0;
const WIDE_CHARACTER: usize = 1;
const END: usize = 2;

/// `text` packed, with the signs escaped that a server or a forum would change.
pub(super) fn pack(text: &str) -> String {
    let packed = lz_str::compress_to_base64(text);
    utf8_percent_encode(packed.trim_end_matches('='), NON_ALPHANUMERIC).to_string()
}

pub(super) fn unpack(payload: &str) -> Result<String, ReadCause> {
    let payload = decoded(payload).replace(' ', "+");
    let sixes = payload.bytes().map_while(|byte| ALPHABET.iter().position(|&known| known == byte));
    // A character gives its highest bit first, and a number takes its lowest first.
    let mut bits = sixes.flat_map(|six| (0..6).rev().map(move |place| six >> place & 1));
    let mut number = |width: u32| {
        let read = (0..width).try_fold(0, |sum, place| Some(sum | bits.next()? << place));
        read.ok_or(ReadCause::DamagedCode)
    };
    let mut units: Vec<u16> = Vec::new();
    // Each entry is a stretch of what has been unpacked so far.
    let mut dictionary: Vec<Range<usize>> = vec![0..0; END + 1];
    let mut previous: Option<Range<usize>> = None;
    while units.len() <= limits::UNPACKED_BYTES {
        let start = units.len();
        match (number(dictionary.len().ilog2() + 1)?, &previous) {
            (END, _) => return Ok(String::from_utf16_lossy(&units)),
            (code @ (NARROW_CHARACTER | WIDE_CHARACTER), _) => {
                units.push(number(8 << code)? as u16);
                dictionary.push(start..start + 1);
            }
            (code, _) if code < dictionary.len() => {
                units.extend_from_within(dictionary[code].clone());
            }
            // The entry that is about to be made: the previous one and its own first character.
            (code, Some(previous)) if code == dictionary.len() => {
                units.extend_from_within(previous.clone());
                units.push(units[start]);
            }
            _ => return Err(ReadCause::DamagedCode),
        }
        dictionary.extend(previous.replace(start..units.len()).map(|it| it.start..it.end + 1));
    }
    Err(ReadCause::UnpacksTooLarge(limits::UNPACKED_BYTES))
}
