//! A game in progress is read whole and as one, or the user is told what is missing.

use whydoku::ReadCause::*;
use whydoku::{Cell, MistakeKind, Notice, Position, Situation, Variant};

use super::*;

/// `P` with a 4 in r1c3.
fn board() -> String {
    P.replacen('.', "4", 1)
}

#[track_caller]
pub(super) fn only(input: &str) -> Entry {
    let read: Vec<_> = Reader::new(input.as_bytes()).collect();
    let [Ok(entry)] = &read[..] else { panic!("{read:?} from {input}") };
    entry.clone()
}

pub(super) fn marks(position: &Position, cell: &str) -> Vec<u8> {
    position.marks(cell.parse().unwrap()).map(|digit| digit.get()).collect()
}

/// The 4 in r1c3 is the player's, and r1c4 has `noted`.
#[track_caller]
pub(super) fn assert_begun(input: &str, noted: &[u8]) {
    let position = only(input).position;
    let digit = |cell| position.digit(cell).map_or('.', |it| char::from(b'0' + it.get()));
    assert_eq!(position.puzzle().to_string(), P, "{input}");
    assert_eq!(Cell::all().map(digit).collect::<String>(), board(), "{input}");
    assert_eq!(marks(&position, "r1c4"), noted, "{input}");
}

/// A list with an item for each cell of the board, from its index and its digit, 0 if empty.
pub(super) fn each_cell(item: impl Fn(usize, char) -> String) -> String {
    let items: Vec<String> = zeros(&board()).char_indices().map(|(at, it)| item(at, it)).collect();
    items.join(",")
}

fn is_given(index: usize) -> bool {
    P.as_bytes()[index] != b'.'
}

/// The candidates of a puzzle as a grid with no signs in it.
fn pencil_marks(puzzle: &str) -> Vec<String> {
    let position: Position = format!(":0000:x:{puzzle}:::").parse().unwrap();
    let word = |cell| position.digit(cell).into_iter().chain(position.marks(cell));
    Cell::all().map(|cell| word(cell).map(|digit| digit.to_string()).collect()).collect()
}

fn in_rows(words: &[String]) -> String {
    words.chunks(9).map(|row| row.join(" ") + "\n").collect()
}

#[test]
fn a_start_and_a_current_board_are_one_game_whatever_they_are_called() {
    let board = board();
    for (start, now) in [
        ("initial", "board"),
        ("givens", "state"),
        ("original", "grid"),
        ("initialBoard", "currentBoard"),
        ("puzzle", "progress"),
        ("initial", "puzzle"),
        ("start", "position"),
        ("puzzle", "mine"),
        ("seed", "board"),
    ] {
        assert_begun(
            &format!(r#"{{"{start}": "{P}", "{now}": "{board}", "solution": "{S}"}}"#),
            &[],
        );
        assert_begun(&format!(r#"{{"{now}": "{board}", "{start}": "{P}"}}"#), &[]);
        assert_begun(&format!("id,{now},{start}\n1,{board},{P}\n"), &[]);
        assert_begun(&format!("<?xml version='1.0'?><game {start}='{P}' {now}='{board}'/>"), &[]);
    }
    let entries = format!("..4{}", ".".repeat(78));
    assert_begun(&format!(r#"{{"puzzle": "{P}", "userInput": "{entries}"}}"#), &[]);
    assert_begun(&format!(r#"{{"puzzle": "{P}", "state": {{"board": "{board}"}}}}"#), &[]);
    assert_begun(&format!(r#"{{"puzzle": "{P}", "moves": [{{"row":0,"col":2,"value":4}}]}}"#), &[]);
    assert_begun(&format!("Puzzle: {P}\nCurrent: {board}"), &[]);
    assert_begun(&format!("7,{P},{board},{S}"), &[]);
    assert_begun(
        &format!("<?xml version='1.0'?><a><start>{P}</start><state>{board}</state></a>"),
        &[],
    );
}

#[test]
fn a_board_that_does_not_fit_is_not_dropped_in_silence() {
    let changed = board().replacen('5', "1", 1);
    let json = |board: &str| format!("{{\"initial\": \"{P}\",\n\"board\": \"{board}\"}}");
    assert_eq!(read(json(&changed)), [Err((2, 10, ChangedGivens))]);
    assert_eq!(read(json(&board()[1..])), [Err((2, 10, CellCount(80)))]);
    assert_eq!(only(&json(Q)).notice, Some(Notice::LeftOut("board".into())));
    let odd_notes = format!(r#"{{"puzzle": "{P}", "notes": {{"a3": 6}}}}"#);
    assert_eq!(only(&odd_notes).notice, Some(Notice::LeftOut("notes".into())));
    assert_reads(&format!(r#"{{"original": "{P}", "shuffled": "{Q}"}}"#), &[P, Q]);
    assert_reads(&format!("original,shuffled\n{P},{Q}"), &[P, Q]);
    let list = format!("[{{\"board\": \"{P}\"}},\n{{\"board\": null}}]");
    assert_eq!(read(list), [ok(P), Err((2, 1, NoPuzzle))]);
}

#[test]
fn cells_may_say_whether_they_are_given_and_what_is_noted() {
    let notes = |at| if at == 3 { "[2.0,6]" } else { "[]" };
    let flags = each_cell(|at, _| is_given(at).to_string());
    let objects = each_cell(|at, digit| {
        format!(r#"{{"val":{digit},"isFixed":{},"notes":{}}}"#, is_given(at), notes(at))
    });
    let located = each_cell(|at, digit| {
        let (place, given) = ([at / 9, at % 9], is_given(at));
        format!(
            r#"{{"position":{place:?},"value":{digit},"fixed":{given},"earmarks":{}}}"#,
            notes(at)
        )
    });
    let noted = each_cell(|at, _| notes(at).to_owned());
    assert_begun(&format!("[{objects}]"), &[2, 6]);
    assert_begun(&format!(r#"{{"cells": [{located}]}}"#), &[2, 6]);
    assert_begun(
        &format!(r#"{{"board":"{}","given":[{flags}],"notes":[{noted}]}}"#, board()),
        &[2, 6],
    );
}

#[test]
fn a_backup_joins_its_progress_to_its_boards() {
    let backup = format!(
        r#"{{"boards": [{{"uid":1,"initialBoard":"{Q}"}}, {{"uid":2,"initialBoard":"{P}","solvedBoard":"{S}"}}],
            "savedGames": [{{"uid":2,"currentBoard":"{}","notes":"0,3,2;0,3,6;"}}]}}"#,
        board()
    );
    assert_reads(&backup, &[Q, P]);
    let games = format!(r#""games": [{{"boardId": 1, "grid": "{}"}}]"#, board());
    assert_begun(&format!(r#"{{"boards": [{{"id": 1, "grid": "{P}"}}], {games}}}"#), &[]);
    assert_begun(&backup.replace(&format!(r#"{{"uid":1,"initialBoard":"{Q}"}},"#), ""), &[2, 6]);
}

#[test]
fn a_saved_ss_game_has_its_moves() {
    let grid = banded(P, "???|???|???", ".", "-----------");
    assert_begun(&format!("{grid}\nI021\nI024\nE03002\n"), &[6]);
    assert_eq!(read(format!("{grid}\nI914\nI024\n")), [Err((13, 1, NotAMove("I914".into())))]);
    assert_eq!(read(format!("{grid}\nI001\n")), [Err((13, 1, ChangedGivens))]);
}

#[test]
fn the_grids_of_a_clipboard_are_one_game_but_two_drafts_are_two_puzzles() {
    let (start, now) = (compact(P), compact(&board()));
    assert_begun(&format!("{start}\n\n{now}\n\n{}", in_rows(&pencil_marks(&board()))), &[2, 6]);
    assert_begun(&format!("*-----------*\n{start}\n*-----------*\n{now}"), &[]);
    assert_begun(&format!("Puzzle:\n{start}\nCurrent board:\n{now}"), &[]);
    assert_reads(&format!("{start}\n{now}\n{start}"), &[P, &board(), P]);
    let sparse = format!("{}{}", &P[..30], ".".repeat(51));
    assert_reads(&format!("{sparse} ED=9.6/9.4/2.6\n{S}\n"), &[&sparse]);
}

#[test]
fn every_version_of_open_sudoku_keeps_its_notes() {
    for (version, noted, bare) in [
        (1, "2,6,", "-"),
        (2, "34|", "0|"),
        (3, "34", "0"),
        (4, "2|32", "0|0"),
        (5, "34|0|0", "0|0|0"),
    ] {
        let cell = |(at, digit)| {
            format!("{digit}|{}|{}|", if at == 3 { noted } else { bare }, u8::from(!is_given(at)))
        };
        let cells: String = zeros(&board()).char_indices().map(cell).collect();
        let xml =
            format!("<opensudoku><game cells_data='version: {version}&#10;{cells}'/></opensudoku>");
        assert_begun(&xml, &[2, 6]);
        let cut = xml.replacen("&#10;5|", "&#10;", 1);
        assert_eq!(read(format!("{cut}\n{Q}")), [Err((1, 13, DamagedGame)), ok(Q)]);
    }
}

#[test]
fn ksudoku_counts_by_columns() {
    let letter = |at: usize| match P.as_bytes()[at % 9 * 9 + at / 9] {
        b'.' => '_',
        digit => char::from(digit - b'0' + b'a'),
    };
    let xml = format!(
        "<!DOCTYPE ksudoku>\n<ksudoku><game><puzzle><graph order='9' specific-type='Plain'/>\
         <values>{}</values></puzzle><history><simple-event index='18' value='4'/>\
         <simple-event index='27' markers='010001000'/></history></game></ksudoku>",
        (0..81).map(letter).collect::<String>()
    );
    assert_begun(&xml, &[2, 6]);
    let diagonal = Variant(vec![Variant::Diagonal]);
    assert_eq!(read(xml.replace("Plain", "XSudoku")), [Err((2, 24, diagonal))]);
}

#[test]
fn gnome_s_code_is_no_comment() {
    let character = |first: usize, second: usize| char::from((33 + first + 9 * second) as u8);
    let code = |puzzle: &str| {
        let places = |digit| puzzle.bytes().enumerate().filter(move |&(_, it)| it == digit);
        let counts = b"13579".map(|it| character(places(it).count(), places(it + 1).count()));
        let cells = (b'1'..=b'9').flat_map(places).map(|(at, _)| character(at / 9, at % 9));
        format!("#{}", counts.into_iter().chain(cells).collect::<String>())
    };
    let all_ones: String =
        P.chars().zip(S.chars()).map(|(given, it)| if it == '1' { it } else { given }).collect();
    assert_reads(&format!("{}\n{}", code(P), code(&all_ones)), &[P, &all_ones]);
}

#[test]
fn an_html_table_is_a_grid() {
    let table = |pattern| format!("<table>\n{}</table>", grid(P, pattern, "&nbsp;"));
    let plain = table("<tr><th>#<td>?<td>?<td>?<td>?<td>?<td>?<td>?<td>?<td><b>?</b>");
    assert_reads(&format!("<html><p>Today:</p>{plain}\n<table><tr><td>{Q}</table>"), &[P, Q]);
    assert_eq!(read(plain.replacen("<td>5", "", 1)), [Err((2, 10, RowLength(8)))]);
    let cell = |(at, digit): (usize, char)| {
        let (row, state) =
            (if at % 9 == 0 { "<TR>" } else { "" }, ["", " readonly"][usize::from(is_given(at))]);
        format!("{row}<TD><input value=\"{}\"{state}></TD>", digit.to_string().replace('.', ""))
    };
    assert_begun(
        &format!("<TABLE>{}</TABLE>", board().char_indices().map(cell).collect::<String>()),
        &[],
    );
}

#[test]
fn a_question_mark_is_an_empty_cell_but_ends_a_question_too() {
    assert_reads(&P.replace('.', "?"), &[P]);
    for pattern in ["?????????", "? ? ? | ? ? ? | ? ? ?", "?,?,?,?,?,?,?,?,?"] {
        assert_reads(&grid(P, pattern, "?"), &[P]);
    }
    assert_reads(&format!("{:?}", rows(P, "?????????", "?")), &[P]);
    assert_eq!(labels(format!("Any ideas ??? {P}?")), ["Any ideas ???"]);
}

#[test]
fn a_cell_with_no_candidate_left_is_a_mistake() {
    let mut words = pencil_marks(P);
    words[2] = "_".into();
    let places = |word: &String| "123456789".replace(|digit| !word.contains(digit), ".");
    for text in [in_rows(&words), words.join(" "), words.iter().map(places).collect()] {
        let situation = Situation::of(&only(&text).position);
        let found: Vec<_> =
            situation.mistakes().iter().map(|it| (it.cell().to_string(), it.kind())).collect();
        assert_eq!(found, [("r1c3".into(), MistakeKind::StruckCandidate)], "{text}");
    }
}

#[test]
fn a_last_candidate_is_never_blamed_on_the_marks_around_it() {
    let position: Position = Q.parse().unwrap();
    let solution = Situation::of(&position).solution().unwrap();
    let words = pencil_marks(Q);
    for cell in Cell::all().filter(|cell| position.digit(*cell).is_none()) {
        // The digit is struck from all its peers but one, and some other candidate is struck too.
        let digit = solution.digit(cell).to_string();
        let sees = |other: &Cell| {
            cell.row() == other.row()
                || cell.column() == other.column()
                || cell.block() == other.block()
        };
        let mut words = words.clone();
        let peers = Cell::all().filter(sees).filter(|&other| other != cell);
        let peers: Vec<Cell> = peers.filter(|it| words[it.index()].contains(&digit)).collect();
        for peer in peers.iter().skip(1) {
            if words[peer.index()].len() > 2 {
                words[peer.index()] = words[peer.index()].replace(&digit, "");
            }
        }
        let other = Cell::all().find(|it| !sees(it) && words[it.index()].len() > 3).unwrap();
        let truth = solution.digit(other).to_string();
        words[other.index()] = words[other.index()].replacen(|it| !truth.contains(it), "", 1);
        words[cell.index()] = digit;
        assert_eq!(Situation::of(&only(&in_rows(&words)).position).mistakes(), [], "{cell}");
    }
}

#[test]
fn a_mark_that_was_overlooked_beside_a_given_is_still_found() {
    let mut words = pencil_marks(Q);
    words[1] += "8";
    let situation = Situation::of(&only(&in_rows(&words)).position);
    assert_eq!(situation.mistakes()[0].kind(), MistakeKind::ImpossibleMark);
}
