//! `convert`, and every file that a command writes.

use std::fs;

use crate::command::*;

const HOSTILE: &str = "<script>alert(1)</script>\x1b[2J";

#[test]
fn every_format_reads_back_through_the_command_line() {
    for format in
        "line position grid pencil-marks sdk ss opensudoku hodoku sudokuwiki json csv".split(' ')
    {
        let written = piped(&["convert", "--to", format], format!("{EASY} first\n{HARD} second\n"));
        assert_eq!(
            piped(&["convert", "--to", "line"], written.out).out,
            format!("{EASY}\n{HARD}\n"),
            "{format}"
        );
    }
}

#[test]
fn a_typed_puzzle_may_start_with_a_dash_or_be_split_by_the_shell() {
    let dashed = EASY.replacen('5', ".", 1);
    assert_eq!(whydoku(&["convert", "--to", "line", &dashed.replace('.', "-")]).out.trim(), dashed);
    let line = format!(":0000:x:{EASY}:113 213::");
    let words: Vec<&str> =
        ["convert", "--to", "hodoku"].into_iter().chain(line.split(' ')).collect();
    assert_eq!(whydoku(&words).out.trim(), line);
}

#[test]
fn a_read_error_speaks_the_users_language() {
    let ran = whydoku(&["hint", "--lang", "ru", &EASY[1..]]);
    assert!(
        ran.status == 2 && ran.err.contains("строка 1, позиция 1: в судоку должна быть 81"),
        "{ran:?}"
    );
}

#[test]
fn an_output_file_is_whole_or_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out.sdm");
    let convert = |input: &str| {
        piped(&["convert", "--to", "line", "-o", path.to_str().unwrap()], input).status
    };
    assert_eq!(convert(EASY), 0);
    assert_eq!(convert(&format!("{HARD}\n{}\n", &EASY[1..])), 2);
    assert_eq!(fs::read_to_string(&path).unwrap().trim(), EASY);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    for command in ["hint --svg", "trace --html", "convert --to line --output"] {
        let ran = whydoku(&command.split(' ').chain(["/dev/full", EASY]).collect::<Vec<_>>());
        assert!(ran.status == 2 && ran.err.contains("cannot write /dev/full"), "{ran:?}");
    }
}

#[test]
fn a_label_stays_text_in_pictures_and_on_the_terminal() {
    for [command, flag] in [["hint", "--svg"], ["trace", "--html"]] {
        let file = tempfile::NamedTempFile::new().unwrap();
        let ran =
            piped(&[command, flag, file.path().to_str().unwrap()], format!("{EASY} # {HOSTILE}"));
        let drawn = fs::read_to_string(&file).unwrap();
        // A walk-through has one script of its own, for stepping through arguments.
        let scripts = drawn.matches("<script").count() - usize::from(flag == "--html");
        assert!(drawn.contains("&lt;script&gt;") && scripts == 0, "{command}");
        assert!(ran.out.contains("<script>") && !(ran.out + &drawn).contains('\x1b'), "{command}");
    }
}

#[test]
fn a_sheet_has_each_puzzle_and_its_solution() {
    let sheet = whydoku(&["generate", "--count", "4", "--seed", "1", "--html"]).out;
    let (puzzles, solutions) = sheet.split_once("Solutions").unwrap();
    assert_eq!([puzzles, solutions].map(|part| part.matches("<td>").count()), [4 * 81; 2]);
    assert!(puzzles.contains("<td><td>") && !solutions.contains("<td><td>"));
}

#[test]
fn there_are_completions_and_man_pages() {
    assert!(whydoku(&["completions", "bash"]).out.contains("--no-uniqueness"));
    assert!(whydoku(&["man"]).out.contains(".TH whydoku 1"));
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(whydoku(&["man", "--dir", folder.path().to_str().unwrap()]).status, 0);
    assert!(fs::read_to_string(folder.path().join("whydoku-hint.1")).unwrap().contains("level"));
}
