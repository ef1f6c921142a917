//! Cuts a stream of bytes into lines of text, whatever its encoding and line ends.

use std::borrow::Cow;
use std::io::{ErrorKind, Read};

use super::encoding::{self, CodePage};
use crate::format::{ReadCause, ReadError, limits};
use crate::hosted::IS_HOSTED;

const CHUNK: usize = 64 * 1024;

// The hosted engine is given UTF-8, and so is spared the tables of every other encoding.
cfg_select! {
    all(feature = "wasm", target_family = "wasm") => {
        type Input<R> = R;
        use std::convert::identity as input_of;
    }
    _ => {
        type Input<R> = encoding_rs_io::DecodeReaderBytes<R, Vec<u8>>;
        use encoding::without_mark as input_of;
    }
}

/// A line, or a part of one that is too long to hold. Such a line is cut before commas.
pub(crate) struct Piece<'a> {
    pub(crate) text: Cow<'a, str>,
    pub(crate) ends_line: bool,
}

pub(crate) struct Source<R> {
    input: Input<R>,
    code_page: CodePage,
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
        let (input, code_page, text) = (input_of(input), CodePage::default(), Vec::new());
        Self { input, code_page, text, start: 0, ended: false, failure: None, line: 1 }
    }

    /// The number of the next line.
    pub(crate) fn line(&self) -> usize {
        self.line
    }

    /// What has been read ahead, from the start of the next line.
    pub(crate) fn buffered(&self) -> &[u8] {
        &self.text[self.start..]
    }

    /// Whether [`Self::next_line`] can do without waiting for the input, or the line is so long
    /// that more of it is surely on its way.
    pub(crate) fn has_line(&self) -> bool {
        let text = self.buffered();
        let end = memchr::memchr3(b'\n', b'\r', 0, text).map(|at| &text[at..]);
        !matches!(end, None | Some(b"\r" | b"\r\r"))
            || text.len() > limits::LINE_BYTES
            || self.ended
            || self.failure.is_some()
    }

    /// Reads from the input once.
    pub(crate) fn read_ahead(&mut self) {
        if !self.ended && self.failure.is_none() {
            self.failure = self.fill().err();
        }
    }

    /// Reads ahead if little is buffered, so that a run of records need not stop at each chunk.
    #[cfg(feature = "cli")]
    pub(crate) fn top_up(&mut self) {
        if self.buffered().len() < CHUNK / 2 {
            self.read_ahead();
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
        let arrived = &self.text[start..];
        // DOS programs end a file with Ctrl-Z.
        let length = length - usize::from(arrived[..length].ends_with(b"\x1a"));
        let text = match IS_HOSTED {
            true => String::from_utf8_lossy(&arrived[..length]),
            false => self.code_page.decode(arrived, length),
        };
        Ok(Some(Piece { text: encoding::fold(text), ends_line }))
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
        let kept = self.text.len();
        self.text.resize(kept + CHUNK, 0);
        let count = loop {
            match self.input.read(&mut self.text[kept..]) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                result => break result,
            }
        };
        self.text.truncate(kept + count.as_ref().unwrap_or(&0));
        self.ended = count.map_err(|error| ReadCause::Io(error.to_string()))? == 0;
        #[cfg(feature = "xlsx")]
        if !IS_HOSTED && self.line == 1 && self.text.starts_with(super::workbook::SIGNATURE) {
            self.read_workbook()?;
        }
        Ok(())
    }

    /// Reads all of an archive, and puts its sheets in its place.
    #[cfg(feature = "xlsx")]
    fn read_workbook(&mut self) -> Result<(), ReadCause> {
        let mut archive = std::mem::take(&mut self.text);
        let mut rest = self.input.by_ref().take(limits::DOCUMENT_BYTES as u64);
        rest.read_to_end(&mut archive).map_err(|error| ReadCause::Io(error.to_string()))?;
        if archive.len() > limits::DOCUMENT_BYTES {
            return Err(ReadCause::DocumentTooLarge(limits::DOCUMENT_BYTES));
        }
        (self.text, self.ended) = (super::workbook::to_csv(&archive)?.into_bytes(), true);
        Ok(())
    }
}
