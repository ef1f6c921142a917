//! However a file was saved, and however it arrives, it reads the same.

use std::io::{self, Read};

use super::*;

fn clean() -> String {
    format!(
        "{P} Задача 🙂\n{Q}\n{Q}\n# last\n{Q}\n\n{}",
        banded(P, "? ? ? | ? ? ? | ? ? ?", ".", "---")
    )
}

/// The same text as various programs would save it.
pub(super) fn savings(text: &str) -> Vec<Vec<u8>> {
    let marked = format!("\u{feff}{text}");
    let mut savings = vec![marked.clone().into_bytes()];
    savings.extend(["\r\n", "\r", "\r\r\n"].map(|end| text.replace('\n', end).into_bytes()));
    for text in [&marked, &marked.replace('\n', "\r\n")] {
        savings.push(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
        savings.push(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
    }
    let full_width = |symbol: char| char::from_u32(u32::from(symbol) + 0xfee0).unwrap();
    let widened = text
        .chars()
        .map(|symbol| if symbol.is_ascii_digit() { full_width(symbol) } else { symbol });
    savings.push(widened.collect::<String>().into_bytes());
    savings.push(text.replace(' ', "\u{a0}").into_bytes());
    savings
}

/// Gives its bytes one at a time.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

#[test]
fn encodings_line_ends_and_chunks_make_no_difference() {
    let expected: Vec<_> = Reader::new(clean().as_bytes()).collect();
    assert_eq!(labels(clean()), ["Задача 🙂", "", "", "last", ""]);
    for saved in savings(&clean()) {
        assert_eq!(Reader::new(&saved[..]).collect::<Vec<_>>(), expected);
        assert_eq!(Reader::new(Trickle(&saved)).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn windows_1251_comments_are_decoded() {
    let line = [P.as_bytes(), b" # \xb91 \xa8\xe6\xe8\xea \x97 \xc0\xff"].concat();
    assert_eq!(labels(line), ["№1 Ёжик — Ая"]);
}

#[test]
fn windows_1252_comments_are_decoded() {
    for label in ["Très difficile", "Facile à faire", "Solução", "Größe"] {
        let line: Vec<u8> = format!("{P} {label}").chars().map(|it| it as u8).collect();
        assert_eq!(labels(line), [label]);
    }
}

#[test]
fn the_lines_that_have_arrived_name_one_code_page() {
    use encoding_rs::{SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};
    for (encoding, names) in [
        (WINDOWS_1251, ["Я", "Лёгкая", "Средняя"]),
        (WINDOWS_1252, ["à", "Fácil", "Difícil"]),
        (WINDOWS_1250, ["Łatwe", "Średnie", "Bardzo trudna łamigłówka"]),
        (SHIFT_JIS, ["やさしい", "ふつう", "むずかしい問題"]),
    ] {
        let text = names.map(|name| format!("{P};{name}\r\n")).concat();
        assert_eq!(labels(encoding.encode(&text).0), names);
    }
}

#[test]
fn what_a_word_processor_leaves_is_read_in_windows_1252_too() {
    for text in [grid(P, "? ? ? ? ? ? ? ? ?", ".").replace(' ', "\u{a0}"), P.replace("...", "…")]
        .into_iter()
        .chain(["·", "•", "–"].map(|blank| grid(P, "? ? ? ? ? ? ? ? ?", blank)))
        .chain(["·", "•"].map(|blank| P.replace('.', blank)))
    {
        assert_eq!(read(encoding_rs::WINDOWS_1252.encode(&text).0), [ok(P)], "{text}");
    }
}

#[test]
fn utf_32_and_utf_16_without_a_mark_are_refused() {
    let utf_16: Vec<u8> = P.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let utf_32 =
        format!("\u{feff}{P}").chars().flat_map(|it| u32::from(it).to_le_bytes()).collect();
    for saved in [utf_16, utf_32] {
        assert_eq!(read(saved), [Err((1, 1, ReadCause::NotText))]);
    }
}

#[test]
fn dots_that_a_word_processor_joined_are_still_three_cells() {
    assert_reads(&P.replace("...", "…"), &[P]);
}

#[test]
fn a_failing_source_is_an_error_after_what_it_gave() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("unplugged"))
        }
    }
    let line = format!("{P}\n");
    let found: Vec<_> = Reader::new(line.as_bytes().chain(Broken)).collect();
    assert_eq!(found.len(), 2);
    assert_eq!(found[1].clone().unwrap_err().cause, ReadCause::Io("unplugged".into()));
}
