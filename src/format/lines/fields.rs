//! The fields of one record of a table.

use std::borrow::Cow;
use std::cell::RefCell;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

pub(crate) const DELIMITERS: [char; 4] = ['|', ',', ';', '\t'];

thread_local! {
    /// One for each delimiter. Building a reader takes far longer than reading a field.
    static READERS: [RefCell<Reader>; 4] = DELIMITERS
        .map(|delimiter| RefCell::new(ReaderBuilder::new().delimiter(delimiter as u8).build()));
}

/// The fields of `text`, quotes and all, so that each can be found in its line.
pub(crate) fn split(text: &str, delimiter: char) -> Vec<&str> {
    let mut fields = Vec::new();
    let mut rest = text;
    loop {
        // People type a space before an opening quote, which CSV does not allow.
        let start = rest.trim_start_matches(' ');
        let length = match start.starts_with('"') {
            true => quoted_length(start, delimiter).map(|length| length + rest.len() - start.len()),
            false => rest.find(delimiter),
        };
        let Some(length) = length else { break };
        fields.push(&rest[..length]);
        rest = &rest[length + 1..];
    }
    fields.push(rest);
    fields
}

/// The length of the field that `text` starts with, if another follows it.
fn quoted_length(text: &str, delimiter: char) -> Option<usize> {
    READERS.with(|readers| {
        let mut reader = readers[DELIMITERS.iter().position(|&it| it == delimiter)?].borrow_mut();
        reader.reset();
        let mut length = 0;
        while length < text.len() {
            let (result, read, _) = reader.read_field(&text.as_bytes()[length..], &mut [0; 256]);
            length += read;
            if matches!(result, ReadFieldResult::Field { .. }) {
                return Some(length - 1);
            }
        }
        None
    })
}

pub(crate) fn unquoted(field: &str) -> Cow<'_, str> {
    let field = field.trim();
    match field.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(inner) => Cow::Owned(inner.replace("\"\"", "\"")),
        None => Cow::Borrowed(field),
    }
}
