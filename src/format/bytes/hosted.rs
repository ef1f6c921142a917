//! The hosted engine reads only UTF-8. Workbooks and other encodings take a module of their own,
//! which few people need to fetch.

use std::io::Read;

use super::encoding::{CodePage, without_mark};
use super::workbook;
use crate::format::error::{ReadCause, ReadError};

/// The text that any other build would read in `file`.
pub(crate) fn text_of(file: &[u8]) -> Result<String, ReadError> {
    if file.starts_with(workbook::SIGNATURE) {
        return workbook::to_csv(file).map_err(|cause| cause.at(1, 1));
    }
    let (mut bytes, mut code_page, mut text) = (Vec::new(), CodePage::default(), String::new());
    without_mark(file).read_to_end(&mut bytes).map_err(|_| ReadCause::NotText.at(1, 1))?;
    let mut rest = bytes.as_slice();
    for line in bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r')) {
        text += &code_page.decode(rest, line.len());
        rest = &rest[line.len()..];
    }
    Ok(text)
}
