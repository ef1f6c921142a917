//! Cuts a stream of bytes into lines of text, whatever its encoding and line ends.

use std::borrow::Cow;
use std::io::{ErrorKind, Read};

use super::encoding::{self, Wide};
use crate::format::{ReadCause, ReadError, limits};

const CHUNK: usize = 64 * 1024;

/// A line, or a part of one that is too long to hold. Such a line is cut before commas.
pub(crate) struct Piece<'a> {
    pub(crate) text: Cow<'a, str>,
    pub(crate) ends_line: bool,
}

pub(crate) struct Source<R> {
    input: R,
    /// `None` until the first bytes have been seen.
    wide: Option<Option<Wide>>,
    /// Bytes read and not yet decoded.
    raw: Vec<u8>,
    /// Text in an encoding that extends ASCII, used up to `start`.
    text: Vec<u8>,
    start: usize,
    ended: bool,
    /// What went wrong in reading ahead. It is reported when the text before it is used up.
    failure: Option<ReadCause>,
    /// The number of the next line.
    line: usize,
}

impl<R: Read> Source<R> {
    pub(crate) fn new(input: R) -> Self {
        let (raw, text) = (Vec::new(), Vec::new());
        Self { input, wide: None, raw, text, start: 0, ended: false, failure: None, line: 1 }
    }

    /// The number of the next line.
    pub(crate) fn line(&self) -> usize {
        self.line
    }

    /// What has been read ahead, from the start of the next line.
    pub(crate) fn buffered(&self) -> &[u8] {
        &self.text[self.start..]
    }

    /// Reads ahead if little is buffered, so that a run of records need not stop at each chunk.
    #[cfg(feature = "cli")]
    pub(crate) fn top_up(&mut self) {
        let is_low = self.buffered().len() < CHUNK / 2;
        if is_low && self.wide.is_some() && !self.ended && self.failure.is_none() {
            self.failure = self.fill().err();
        }
    }

    /// Passes over whole lines of [`Self::buffered`].
    pub(crate) fn skip(&mut self, bytes: usize, lines: usize) {
        self.start += bytes;
        self.line += lines;
    }

    /// The next line without its end. An error is final.
    pub(crate) fn next_line(&mut self) -> Result<Option<Piece<'_>>, ReadError> {
        let line = self.line;
        let Some((length, end)) = self.find_line().map_err(|cause| cause.at(line, 1))? else {
            return Ok(None);
        };
        let start = self.start;
        let ends_line = end > 0 || length == self.buffered().len();
        self.skip(length + end, usize::from(ends_line));
        let bytes = &self.text[start..start + length];
        // DOS programs end a file with Ctrl-Z.
        let bytes = bytes.strip_suffix(b"\x1a").unwrap_or(bytes);
        // A byte-order mark may be followed by text that is not UTF-8 after all.
        let bytes = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes);
        Ok(Some(Piece { text: encoding::fold(encoding::decode(bytes)), ends_line }))
    }

    /// The lengths of the next line and of its end.
    fn find_line(&mut self) -> Result<Option<(usize, usize)>, ReadCause> {
        let mut searched = 0;
        loop {
            let text = self.buffered();
            let stop = memchr::memchr3(b'\n', b'\r', 0, &text[searched..]);
            searched = stop.map_or(text.len(), |at| searched + at);
            if stop.is_none()
                && searched > limits::LINE_BYTES
                && let Some(comma) = memchr::memrchr(b',', &text[searched - CHUNK..])
            {
                return Ok(Some((searched - CHUNK + comma, 0)));
            }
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
        self.failure.take().map_or(Ok(()), Err)?;
        self.text.drain(..std::mem::take(&mut self.start));
        self.read_chunk()?;
        if self.wide.is_none() && (self.raw.len() >= 4 || self.ended) {
            #[cfg(feature = "xlsx")]
            if self.raw.starts_with(super::workbook::SIGNATURE) {
                self.read_workbook()?;
            }
            self.wide = Some(Wide::detect(&self.raw));
        }
        match self.wide {
            None => {}
            Some(None) => self.text.append(&mut self.raw),
            Some(Some(wide)) => wide.transcode(&mut self.raw, &mut self.text),
        }
        Ok(())
    }

    /// Reads all of an archive, and puts its sheets in its place.
    #[cfg(feature = "xlsx")]
    fn read_workbook(&mut self) -> Result<(), ReadCause> {
        let mut rest = self.input.by_ref().take(limits::DOCUMENT_BYTES as u64);
        rest.read_to_end(&mut self.raw).map_err(|error| ReadCause::Io(error.to_string()))?;
        if self.raw.len() > limits::DOCUMENT_BYTES {
            return Err(ReadCause::DocumentTooLarge(limits::DOCUMENT_BYTES));
        }
        (self.raw, self.ended) = (super::workbook::to_csv(&self.raw)?.into_bytes(), true);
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
