//! What is written reads back the same.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use whydoku::{Cell, Format, Notice, Position, Situation, Writer};

use super::games::only;
use super::*;

pub(super) fn written(format: Format, entries: &[Entry]) -> String {
    let mut writer = Writer::new(Vec::new(), format);
    entries.iter().for_each(|entry| writer.write(entry).unwrap());
    String::from_utf8(writer.finish().unwrap()).unwrap()
}

fn read_back(format: Format, entries: &[Entry]) -> Vec<Entry> {
    let text = written(format, entries);
    Reader::new(text.as_bytes())
        .collect::<Result<_, _>>()
        .unwrap_or_else(|error| panic!("{error}\n{text}"))
}

/// Any digits and marks at all, from nearly none to nearly all, whether or not they keep the rules.
fn any_position() -> impl Strategy<Value = Position> {
    let cells = (0..100_u32, 0..3_u32, 0..2_u32).prop_flat_map(|(givens, placed, marked)| {
        let cell = prop_oneof![
            20 => Just(".".to_owned()),
            givens => "[1-9]",
            placed * 5 => "\\+[1-9]",
            marked * 20 => "\\([1-9]\\)|1[2-5]?[6-8]9?",
        ];
        vec(cell, 81)
    });
    cells.prop_map(|cells| cells.join(" ").parse().unwrap())
}

fn digits_and_marks(position: &Position) -> Vec<String> {
    let marks = |cell| position.marks(cell).collect::<Vec<_>>();
    Cell::all().map(|cell| format!("{:?} {:?}", position.digit(cell), marks(cell))).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::with_cases(200) })]

    #[test]
    fn every_format_keeps_the_givens_and_some_keep_the_game(positions in vec(any_position(), 1..4)) {
        let entries: Vec<Entry> = positions.iter().cloned().map(Entry::from).collect();
        for &format in Format::ALL.iter().filter(|&&format| format != Format::Canonical) {
            let back = read_back(format, &entries);
            prop_assert_eq!(back.len(), entries.len(), "{}", written(format, &entries));
            for (back, position) in back.iter().map(|entry| &entry.position).zip(&positions) {
                if format == Format::Line && Situation::of(position).is_sukaku() {
                    prop_assert_eq!(Situation::of(back).solutions(), Situation::of(position).solutions());
                    continue;
                }
                prop_assert_eq!(back.puzzle(), position.puzzle(), "{:?}", format);
                match format {
                    Format::Position | Format::Json | Format::Csv => prop_assert_eq!(back, position),
                    Format::Sdk | Format::SudokuWiki | Format::SudokuPad | Format::Coach => {
                        prop_assert_eq!(digits_and_marks(back), digits_and_marks(position), "{:?}", format);
                    }
                    Format::Hodoku | Format::PencilMarks => prop_assert_eq!(back.to_string(), position.to_string()),
                    _ => {}
                }
            }
        }
    }
}

#[test]
fn labels_come_back_as_text() {
    for label in ["=SUM(A1;\"b\", 'c')", "<b>&amp;</b>", "Задача №1", "-1", "12", "x = {", "a=[["]
    {
        let mut entry = Entry::from(P.parse::<Position>().unwrap());
        entry.label = Some(label.to_owned());
        for format in [
            Format::Grid,
            Format::PencilMarks,
            Format::Sdk,
            Format::OpenSudoku,
            Format::Json,
            Format::Csv,
        ] {
            let text = written(format, &[entry.clone(), entry.clone()]);
            assert_eq!(labels(&text), [label, label], "{text}");
        }
    }
}

#[test]
fn a_bracket_after_a_puzzle_opens_no_document() {
    for label in ["a=[", "x = {", "f((", "https://example.org/?s==["] {
        assert_reads(&format!("{P} {label}\n{Q},{label}\n"), &[P, Q]);
    }
}

#[test]
fn a_format_that_drops_the_label_says_so() {
    let mut entry = Entry::from(P.parse::<Position>().unwrap());
    entry.label = Some("Sunday".to_owned());
    for &format in Format::ALL {
        let is_kept = only(&written(format, std::slice::from_ref(&entry))).label == entry.label;
        let expected = if is_kept { vec![] } else { vec![Notice::LabelLost] };
        assert_eq!(format.notices(&entry), expected, "{format:?}");
    }
}

#[test]
fn no_format_passes_on_an_escape_code_or_a_formula() {
    let entries: Vec<Entry> =
        Reader::new(format!("{P} @A1\x1b[2J\u{9b}2J").as_bytes()).flatten().collect();
    for &format in Format::ALL.iter().filter(|&&format| format != Format::Canonical) {
        assert!(!written(format, &entries).contains(['\x1b', '\u{9b}']), "{format:?}");
    }
    assert!(written(Format::Csv, &entries).ends_with(",,'@A1\u{fffd}[2J\u{fffd}2J\n"));
}

#[test]
fn formats_look_as_their_programs_expect() {
    let entries = [Entry::from(P.parse::<Position>().unwrap())];
    let rule = "+-------+-------+-------+";
    let framed = banded(P, "| ? ? ? | ? ? ? | ? ? ? |", ".", rule);
    assert_eq!(written(Format::Grid, &entries), format!("{rule}\n{framed}{rule}\n"));
    assert_eq!(written(Format::Sdk, &entries), compact(P));
    assert_eq!(written(Format::Ss, &entries), banded(P, "???|???|???", ".", "-----------"));
    assert_eq!(written(Format::Hodoku, &entries), format!(":0000:x:{P}:::\n"));
    assert_eq!(written(Format::Json, &entries), format!("{{\"version\":1,\"puzzle\":\"{P}\"}}\n"));
    let link = format!("https://www.sudokuwiki.org/sudoku.htm?bd={}\n", zeros(P));
    assert_eq!(written(Format::SudokuWiki, &entries), link);
}

fn labelled(label: &str) -> [Entry; 1] {
    let mut entry = only(P);
    entry.label = Some(label.to_owned());
    [entry]
}

#[test]
fn a_label_is_guarded_for_a_terminal_a_spreadsheet_and_markup() {
    for (format, label, text) in [
        (Format::Grid, "a\x1b[J\u{9b}b\r\nc\u{202e}", "# a\u{fffd}[J\u{fffd}b  c\u{fffd}\n"),
        (Format::Csv, "\t=A(\"x\";1)", ",\"' =A(\"\"x\"\";1)\"\n"),
        (Format::OpenSudoku, "<a b=\"&\" c='d'>", "&lt;a b=&quot;&amp;&quot; c=&#39;d&#39;&gt;"),
    ] {
        assert!(written(format, &labelled(label)).contains(text), "{label}");
    }
    for formula in ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "'=1"] {
        let text = written(Format::Csv, &labelled(formula));
        assert!(text.ends_with(&format!(",'{formula}\n")), "{text}");
        assert_eq!(labels(text), [formula.trim()]);
    }
    assert_eq!(labels(format!("puzzle,label\n{P},'tis")), ["'tis"]);
}

#[test]
fn what_lz_string_packs_is_unpacked() {
    for label in ["a", "aaaaaaaaaaaaaaaaaaaa", "Задача 🙂", &"ab{}c,".repeat(150)] {
        assert_eq!(labels(written(Format::SudokuPad, &labelled(label))), [label]);
    }
}
