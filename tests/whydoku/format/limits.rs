//! Past a limit comes a refusal, and endless input of puzzles streams.

use std::io::{self, Read};

use whydoku::ReadCause::*;

use super::*;

/// The same text for ever.
struct Endless(io::Cursor<String>);

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.0.position() == self.0.get_ref().len() as u64 {
            self.0.set_position(0);
        }
        self.0.read(buffer)
    }
}

fn endless(text: &str) -> Endless {
    Endless(io::Cursor::new(text.repeat(100)))
}

fn causes(input: impl Read) -> Vec<ReadCause> {
    Reader::new(input).map(|found| found.unwrap_err().cause).collect()
}

#[test]
fn lines_grids_and_json_lines_stream() {
    for text in
        [format!("{P}\n"), format!("1,{P}\n"), compact(P), format!("{{\"puzzle\":\"{P}\"}}\n")]
    {
        let is_right = |entry: &Entry| entry.position.puzzle().to_string() == P;
        assert_eq!(Reader::new(endless(&text)).take(2000).flatten().filter(is_right).count(), 2000);
    }
}

#[test]
fn a_long_line_is_refused_and_the_next_is_read() {
    let text = format!("{}\n{P}", "1".repeat(2 << 20));
    assert_eq!(read(text), [Err((1, 1, LineTooLong(1 << 20))), ok(P)]);
}

#[test]
fn endless_input_that_is_not_puzzles_is_refused() {
    assert_eq!(causes(io::repeat(0)), [NotText]);
    assert_eq!(causes(io::repeat(b'1')), [DocumentTooLarge(64 << 20)]);
    assert_eq!(causes(endless("[\n")), [TooDeep(128)]);
    let spaces = format!("{:1000}\n", "");
    for start in ["[\n", "<opensudoku>\n"] {
        assert_eq!(causes(start.as_bytes().chain(endless(&spaces))), [DocumentTooLarge(64 << 20)]);
    }
}

#[test]
fn deep_xml_is_refused() {
    assert_eq!(causes(format!("<opensudoku>{}", "<a>".repeat(200)).as_bytes()), [TooDeep(128)]);
}

#[test]
fn a_document_of_too_many_items_is_refused() {
    let last = |text: String| causes(text.as_bytes()).pop();
    assert_eq!(last(format!("[{}]", "\"5.3E+80\",".repeat(100_001))), Some(TooMany(100_000)));
    let attributes: String = (0..257).map(|number| format!(" a{number}=''")).collect();
    assert_eq!(last(format!("<opensudoku{attributes}/>")), Some(TooMany(256)));
    let games = "<game data=''/>".repeat(250_001);
    assert_eq!(last(format!("<opensudoku>{games}</opensudoku>")), Some(TooMany(250_000)));
}

#[test]
fn a_line_may_have_a_mebibyte_of_utf_8() {
    let line = |bytes: usize| format!("{P} {}\n", "я".repeat((bytes - 82) / 2));
    assert_eq!(read(line(1 << 20)), [ok(P)]);
    assert_eq!(read(line((1 << 20) + 2)), [Err((1, 1, LineTooLong(1 << 20)))]);
}

#[test]
fn a_long_label_is_cut() {
    assert_eq!(labels(format!("{P} {}", "я".repeat(5000))), ["я".repeat(1000)]);
}

#[test]
fn a_json_list_streams_even_on_one_line() {
    let grid = format!("[{}],", rows(P, "[?,?,?,?,?,?,?,?,?]", "0").join(","));
    let record = format!("{{\"name\":\"a, b, c, d\",\"puzzle\":\"{P}\"}},");
    for (item, count) in [(format!("{grid}\n"), 300), (record, 10_000)] {
        let read = Reader::new(b"[".chain(endless(&item))).take(count).map(Result::unwrap);
        assert_eq!(read.filter(|entry| entry.position.puzzle().to_string() == P).count(), count);
    }
    let long = format!("[{}7]", format!("\"{P}\",").repeat(256));
    assert_eq!(read(&long)[255..], [ok(P), Err((1, long.len() - 1, NoPuzzle))]);
}
