//! A file that a command writes costs the user nothing else.

use std::fs::{self, File};
use std::io::Write;
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};
use std::process::{Command, Stdio};

use tempfile::TempDir;
use whydoku::Format;

use crate::command::{EASY, HARD};

/// Every way to write a file, with `IN` and `OUT` for the files.
const WRITERS: &[&str] = &[
    "hint --svg OUT IN",
    "trace --html OUT IN",
    "generate --seed 1 --pattern IN --html OUT",
    "convert --to grid --givens IN --output OUT board",
    "convert --to line --output OUT IN",
];

/// A folder with the files `puzzle` and `board`.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        for name in ["puzzle", "board"] {
            fs::write(folder.0.path().join(name), EASY).unwrap();
        }
        folder
    }

    /// The status and the standard error of `whydoku` with these words, as a shell reads them.
    fn run(&self, rest: &str) -> (i32, String) {
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("\"$0\" {rest}"), env!("CARGO_BIN_EXE_whydoku")]);
        let output = shell.current_dir(&self.0).env("LC_ALL", "C").output().unwrap();
        (output.status.code().unwrap(), String::from_utf8(output.stderr).unwrap())
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), contents).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }
}

fn writing(out: &str) -> impl Iterator<Item = String> {
    WRITERS.iter().map(move |words| words.replace("IN", "puzzle").replace("OUT", out))
}

#[test]
fn no_command_overwrites_its_input_under_any_name() {
    let folder = Folder::new();
    symlink("puzzle", folder.0.path().join("link")).unwrap();
    fs::hard_link(folder.0.path().join("puzzle"), folder.0.path().join("twin")).unwrap();
    symlink("puzzle", folder.0.path().join("link.pdf")).unwrap();
    let others = [
        "hint --svg puzzle < puzzle",
        "trace --html puzzle --givens puzzle board",
        "convert --to line --output puzzle board /dev/stdin < puzzle",
        "convert --json --output /dev/stdout puzzle >> puzzle",
        "book --output link.pdf puzzle",
    ];
    let named = ["./puzzle", "link", "twin"].into_iter().flat_map(writing);
    for words in named.chain(others.map(String::from)) {
        let (status, error) = folder.run(&words);
        assert!(status == 2 && error.contains("is also the input"), "{words}: {error}");
        assert_eq!(folder.read("puzzle").trim(), EASY);
    }
}

#[test]
fn no_command_reads_the_file_that_it_prints_to() {
    let folder = Folder::new();
    symlink("puzzle", folder.0.path().join("link")).unwrap();
    let commands = "hint,trace,why r1c3,check,solve,rate,convert,suggest,verify,scan,book -o b.pdf";
    let inputs = ["puzzle >> puzzle", "board link >> puzzle", "< puzzle >> link"];
    let each =
        commands.split(',').flat_map(|it| inputs.map(|input| format!("{it} --json {input}")));
    let options = ["hint --givens puzzle board >> puzzle", "generate --pattern puzzle >> puzzle"];
    for words in each.chain(options.map(String::from)) {
        let (status, error) = folder.run(&words);
        assert!(status == 2 && error.contains("the output goes to"), "{words}: {error}");
        assert_eq!(folder.read("puzzle"), EASY, "{words}");
    }
    // A device is no file, even where it is both the input and the output.
    assert!(folder.run("solve < /dev/null > /dev/null").1.contains("empty"));
}

#[test]
fn a_file_of_another_kind_is_left_alone() {
    let folder = Folder::new();
    let page = "<!doctype html>\n<html lang=\"en\">\n<head>\n<style>\np { margin: 0 }</style>";
    let others = [
        "My diary\n".into(),
        "# Plans\n".into(),
        format!("{HARD} from Sunday's paper\n").into_bytes(),
        format!("id,puzzle,price\n1,{HARD},3\n").into(),
        page.into(),
        r#"<svg xmlns="http://www.w3.org/2000/svg"><circle r="1"/></svg>"#.into(),
        "%PDF-1.7\n/Producer (Writer)\n%%EOF".into(),
        b"PK\x03\x04\x14\0\0\0".to_vec(),
        include_bytes!("pictures/mistake.png").to_vec(),
    ];
    let path = folder.0.path().join("other.pdf");
    symlink("other.pdf", folder.0.path().join("whydoku-why.1")).unwrap();
    for contents in others {
        folder.write("other.pdf", &contents);
        let more =
            ["book -o other.pdf puzzle", "convert --to csv -o other.pdf puzzle", "man --dir ."];
        for words in writing("other.pdf").chain(more.map(String::from)) {
            let (status, error) = folder.run(&words);
            assert!(status == 2 && error.contains(" holds something other"), "{words}: {error}");
            assert_eq!(fs::read(&path).unwrap(), contents);
        }
    }
    assert!(!folder.0.path().join("whydoku.1").exists());
    // As `--html *.txt` comes out of the shell.
    for words in ["trace --html", "hint --svg", "convert --to opensudoku --output"] {
        assert_eq!(folder.run(&format!("{words} board puzzle")).0, 2, "{words}");
        assert_eq!(folder.read("board"), EASY);
    }
}

#[test]
fn an_empty_file_and_an_earlier_output_are_replaced() {
    let folder = Folder::new();
    let marked = format!("{{\"label\":\"Game 12\",\"board\":\":0000:x:{HARD}:112::\"}}");
    folder.write("games", format!("{EASY} first\n53+4{}\n{marked}\n", &EASY[3..]));
    let converts = Format::ALL.iter().map(|to| format!("convert --to {to} -o out.html games"));
    let books = ["book -o out.html puzzle", "book -o out.pdf puzzle", "man --dir ."];
    for words in writing("out.html").chain(converts).chain(books.map(String::from)) {
        folder.write("out.html", "");
        for _ in 0..2 {
            let (status, error) = folder.run(&words);
            assert_eq!(status, 0, "{words}: {error}");
        }
    }
}

#[test]
fn a_replaced_file_keeps_its_link_its_mode_and_its_owner() {
    let folder = Folder::new();
    let (kept, link) = (folder.0.path().join("kept"), folder.0.path().join("link"));
    folder.write("kept", HARD);
    symlink("kept", &link).unwrap();
    fs::set_permissions(&kept, fs::Permissions::from_mode(0o640)).unwrap();
    // Only root can give the file away. For anyone else its owner stays the user.
    let _ = chown(&kept, Some(12345), Some(54321));
    let rights = || fs::metadata(&kept).map(|it| (it.uid(), it.gid(), it.mode())).unwrap();
    let before = rights();
    assert_eq!(folder.run("convert --to line --output link puzzle").0, 0);
    assert!(folder.read("kept").trim() == EASY && link.is_symlink());
    assert_eq!(rights(), before);
}

#[test]
fn a_new_file_gets_the_usual_mode() {
    let folder = Folder::new();
    assert_eq!(folder.run("convert --to line --output new puzzle").0, 0);
    let mode = |name| fs::metadata(folder.0.path().join(name)).unwrap().permissions();
    assert_eq!(mode("new"), mode("puzzle"));
}

#[test]
fn a_log_that_the_shell_appends_to_keeps_what_it_had() {
    let folder = Folder::new();
    let streams = ["/dev/stdout >> log", "/dev/stderr 2>> log", "/dev/fd/3 3>> log"];
    for words in streams.into_iter().flat_map(writing) {
        fs::write(folder.0.path().join("log"), "earlier\n").unwrap();
        assert_eq!(folder.run(&words).0, 0, "{words}");
        let log = folder.read("log");
        assert!(log.starts_with("earlier\n") && log.len() > 81, "{words}: {log}");
    }
}

#[test]
fn a_closed_pipe_is_no_error_but_a_missing_folder_is() {
    let folder = Folder::new();
    assert_eq!(folder.run("trace --html /dev/stdout puzzle | head -c 1"), (0, String::new()));
    for words in writing("missing/file") {
        let (status, error) = folder.run(&words);
        assert!(status == 2 && error.contains("missing/file: No such file"), "{words}: {error}");
    }
}

#[test]
fn a_read_only_file_is_left_alone() {
    let folder = Folder::new();
    let kept = File::create(folder.0.path().join("whydoku.1")).unwrap();
    kept.set_permissions(fs::Permissions::from_mode(0o444)).unwrap();
    for words in writing("whydoku.1").chain(["man --dir .".to_owned()]) {
        let (status, error) = folder.run(&words);
        assert!(status == 2 && error.contains("whydoku.1 is read-only"), "{words}: {error}");
        assert_eq!(folder.read("whydoku.1"), "");
    }
}

#[test]
fn an_interrupted_command_leaves_no_draft() {
    let folder = Folder::new();
    let mut convert = Command::new(env!("CARGO_BIN_EXE_whydoku"));
    convert.args(["convert", "--to", "line", "--output", "board"]).current_dir(&folder.0);
    let mut running = convert.stdin(Stdio::piped()).spawn().unwrap();
    // More than a pipe holds, so the command is well under way when this returns.
    let input = format!("{EASY}\n").repeat(5000);
    running.stdin.as_mut().unwrap().write_all(input.as_bytes()).unwrap();
    running.kill().and(running.wait()).unwrap();
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 2);
    assert_eq!(folder.read("board").trim(), EASY);
}
