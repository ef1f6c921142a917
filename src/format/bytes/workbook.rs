//! An `.xlsx` workbook, as the CSV that its sheets would be saved as.

use std::io::{self, Cursor, Read};

use calamine::{Data, Reader, SheetType, Xlsx};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::sheet::{self, Sheet};
use crate::format::error::ReadCause;
use crate::format::limits;

/// How every zip archive starts.
pub(super) const SIGNATURE: &[u8] = b"PK\x03\x04";

const TOO_LARGE: ReadCause = ReadCause::UnpacksTooLarge(limits::DOCUMENT_BYTES);
/// A spreadsheet keeps 15 digits of a number.
const ROUNDED: f64 = 1e15;

/// Every sheet in turn, with an empty line after each. An archive that is no workbook is not text.
pub(super) fn to_csv(archive: &[u8]) -> Result<String, ReadCause> {
    let mut workbook = Xlsx::new(unpacked(archive)?).map_err(|_| ReadCause::NotText)?;
    let mut csv = String::new();
    for about in workbook.sheets_metadata().to_vec() {
        if about.typ != SheetType::WorkSheet {
            continue;
        }
        // Cell by cell, since a whole range takes memory for all that lies between its cells.
        let mut cells = workbook.worksheet_cells_reader(&about.name).map_err(malformed)?;
        let (mut sheet, mut size) = (Sheet::default(), csv.len());
        while let Some(cell) = cells.next_cell().map_err(malformed)? {
            let field = field(cell.get_value().clone().into());
            // Many cells may share one long string.
            size += field.len();
            if size > limits::DOCUMENT_BYTES {
                return Err(TOO_LARGE);
            } else if sheet.len() == limits::DOCUMENT_VALUES {
                return Err(ReadCause::TooMany(limits::DOCUMENT_VALUES));
            }
            sheet.insert(cell.get_position(), field);
        }
        for line in sheet::lines(sheet).chain([String::new()]) {
            csv.extend([&line, "\n"]);
            if csv.len() > limits::DOCUMENT_BYTES {
                return Err(TOO_LARGE);
            }
        }
    }
    Ok(csv)
}

fn malformed<Error>(_: Error) -> ReadCause {
    ReadCause::Malformed
}

/// The same archive, unpacked within the limit. It lacks pictures, and styles, which `calamine`
/// would hold in many times their size.
fn unpacked(archive: &[u8]) -> Result<Cursor<Vec<u8>>, ReadCause> {
    let mut parts = ZipArchive::new(Cursor::new(archive)).map_err(|_| ReadCause::NotText)?;
    let mut kept = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    let mut room = limits::DOCUMENT_BYTES as u64;
    for index in 0..parts.len() {
        let part = parts.by_index(index).map_err(|_| ReadCause::NotText)?;
        let name = part.name().map_err(malformed)?.to_lowercase();
        if name.ends_with(".rels") || name.ends_with(".xml") && !name.ends_with("styles.xml") {
            kept.start_file(name, stored).map_err(malformed)?;
            let size = io::copy(&mut part.take(room + 1), &mut kept).map_err(malformed)?;
            room = room.checked_sub(size).ok_or(TOO_LARGE)?;
        }
    }
    kept.finish().map_err(malformed)
}

fn field(value: Data) -> String {
    let text = match value {
        // In full, its last digits would pass for cells.
        Data::Float(number) if number >= ROUNDED => format!("{number:E}").replace('E', "E+"),
        _ => value.to_string().trim().replace("\r\n", " ").replace(char::is_control, " "),
    };
    if text.contains([',', '"']) { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}
