//! Cuts a stream of bytes into lines of text, whatever its encoding and line ends.

use std::borrow::Cow;
use std::io::{ErrorKind, Read};

use super::encoding::{self, Wide};
use super::{ReadCause, ReadError, limits};

const CHUNK: usize = 64 * 1024;

pub(super) struct Source<R> {
    input: R,
    /// `None` until the first bytes have been seen.
    wide: Option<Option<Wide>>,
    /// Bytes read and not yet decoded.
    raw: Vec<u8>,
    /// Text in an encoding that extends ASCII, used up to `start`.
    text: Vec<u8>,
    start: usize,
    ended: bool,
    /// The number of the next line.
    line: usize,
}

impl<R: Read> Source<R> {
    pub(super) fn new(input: R) -> Self {
        let (raw, text) = (Vec::new(), Vec::new());
        Self { input, wide: None, raw, text, start: 0, ended: false, line: 1 }
    }

    /// The number of the next line.
    pub(super) fn line(&self) -> usize {
        self.line
    }

    /// What has been read ahead, from the start of the next line.
    pub(super) fn buffered(&self) -> &[u8] {
        &self.text[self.start..]
    }

    /// Passes over whole lines of [`Self::buffered`].
    pub(super) fn skip(&mut self, bytes: usize, lines: usize) {
        self.start += bytes;
        self.line += lines;
    }

    /// The next line without its end. An error is final.
    pub(super) fn next_line(&mut self) -> Result<Option<Cow<'_, str>>, ReadError> {
        let line = self.line;
        let Some((length, end)) = self.find_line().map_err(|cause| cause.at(line, 1))? else {
            return Ok(None);
        };
        let start = self.start;
        self.skip(length + end, 1);
        let bytes = &self.text[start..start + length];
        // DOS programs end a file with Ctrl-Z.
        let bytes = bytes.strip_suffix(b"\x1a").unwrap_or(bytes);
        // A byte-order mark may be followed by text that is not UTF-8 after all.
        let bytes = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes);
        Ok(Some(encoding::fold(encoding::decode(bytes))))
    }

    /// The lengths of the next line and of its end.
    fn find_line(&mut self) -> Result<Option<(usize, usize)>, ReadCause> {
        let mut searched = 0;
        loop {
            let text = self.buffered();
            let stop = memchr::memchr3(b'\n', b'\r', 0, &text[searched..]);
            searched = stop.map_or(text.len(), |at| searched + at);
            match &text[searched..] {
                [0, ..] => return Err(ReadCause::NotText),
                _ if searched > limits::DOCUMENT_BYTES => {
                    return Err(ReadCause::DocumentTooLarge(limits::DOCUMENT_BYTES));
                }
                // A program that writes CRLF to a file in text mode doubles the CR.
                [b'\r', b'\r', b'\n', ..] => return Ok(Some((searched, 3))),
                [b'\r', b'\n', ..] => return Ok(Some((searched, 2))),
                [] | [b'\r'] | [b'\r', b'\r'] if !self.ended => self.fill()?,
                [] => return Ok((searched > 0).then_some((searched, 0))),
                _ => return Ok(Some((searched, 1))),
            }
        }
    }

    fn fill(&mut self) -> Result<(), ReadCause> {
        self.text.drain(..std::mem::take(&mut self.start));
        self.read_chunk()?;
        if self.wide.is_none() && (self.raw.len() >= 4 || self.ended) {
            self.wide = Some(Wide::detect(&self.raw));
        }
        match self.wide {
            None => {}
            Some(None) => self.text.append(&mut self.raw),
            Some(Some(wide)) => wide.transcode(&mut self.raw, &mut self.text),
        }
        Ok(())
    }

    fn read_chunk(&mut self) -> Result<(), ReadCause> {
        let kept = self.raw.len();
        // Most inputs are one short puzzle, so the first read is small.
        self.raw.resize(kept + if self.wide.is_none() { 1024 } else { CHUNK }, 0);
        let count = loop {
            match self.input.read(&mut self.raw[kept..]) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                result => break result.map_err(|error| ReadCause::Io(error.to_string()))?,
            }
        };
        self.raw.truncate(kept + count);
        self.ended = count == 0;
        Ok(())
    }
}
