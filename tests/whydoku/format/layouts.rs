//! Puzzles as text: on one line, in nine rows, in tables.

use whydoku::Position;

use super::*;

#[test]
fn any_usual_symbol_is_an_empty_cell() {
    for blank in [".", "0", "_", "*", "x", "X", "-", "·"] {
        assert_reads(&P.replace('.', blank), &[P]);
        assert_reads(&grid(P, "?????????", blank), &[P]);
        assert_reads(&banded(P, "? ? ? | ? ? ? | ? ? ?", blank, "------+-------+------"), &[P]);
    }
}

#[test]
fn what_stands_beside_a_puzzle_is_its_label() {
    for (line, label) in [
        (format!("{P} 7.2/1.2/1.2"), "7.2/1.2/1.2"),
        (format!("9.1 {P} # by me"), "9.1 by me"),
        (format!("#12 {P}"), "12"),
        (format!("[7.2] {P}"), "[7.2]"),
        (format!("2024-01-28 {P} {S}"), "2024-01-28"),
        (format!("{P}:1:{S}"), "1"),
        (format!("{S};{P}"), ""),
        (format!("Stuck on `{P}`"), "Stuck on"),
        (format!("\"a, b\",\"{P}\",x"), "a, b x"),
        (format!("# Monday\n{P}"), "Monday"),
        (format!("{P}\n// Monday\n"), "Monday"),
        (format!("Grid 01\n{}", compact(P)), "Grid 01"),
        (format!("#AAnn\n#LHard\n{}", compact(P)), "Ann; Hard"),
        (format!("Puzzle ID,rating,Sudoku,solution\n7,2.0,{P},{S}"), "7"),
        (format!("puzzle,comment\n{P},\"two\nlines\""), "two lines"),
        (format!("puzzle\n{P}"), ""),
    ] {
        assert_reads(&line, &[P]);
        assert_eq!(labels(&line), [label], "{line}");
    }
}

#[test]
fn a_puzzle_may_be_spread_over_its_line() {
    for (pattern, blank, between) in [
        ("?????????", ".", " "),
        ("?????????", "0", "/"),
        ("?????????", "0", ","),
        ("??? ??? ???", ".", " | "),
        ("? ? ? ? ? ? ? ? ?", "0", " "),
        ("?,?,?,?,?,?,?,?,?", "0", ","),
        ("?,?,?,?,?,?,?,?,?", "", ","),
    ] {
        assert_reads(&rows(P, pattern, blank).join(between), &[P]);
    }
    assert_reads(&format!("{} 7.2", rows(P, "?????????", ".").join(" ")), &[P]);
    assert_reads(&format!("{}\n{}\n{}", &P[..27], &P[27..54], &P[54..]), &[P]);
    assert_reads(&format!("{P} {Q}"), &[P, Q]);
}

#[test]
fn rows_may_have_any_borders_and_captions() {
    for (pattern, blank, rule) in [
        ("???|???|???", ".", "-----------"),
        ("???!???!???", ".", "---!---!---"),
        ("???+???+???", "0", "---+---+---"),
        ("?????????", ".", "---------"),
        ("?????????", "-", ""),
        ("║ ? │ ? │ ? ║ ? │ ? │ ? ║ ? │ ? │ ? ║", " ", "╠═══╪═══╬═══╣"),
        ("┃ ? ? ? │ ? ? ? │ ? ? ? ┃", "·", "┠───────┼───────┼───────┨"),
        ("| ? ? ? | ? ? ? | ? ? ? |", " ", "+-------+-------+-------+"),
        ("> ? ? ? : ? ? ? : ? ? ?", ".", "> ....................."),
        ("r# | ? ? ? | ? ? ? | ? ? ? | <- row #", ".", "   +---+"),
        ("# | ? ? ? | ? ? ? | ? ? ?", ".", "  +---+"),
        ("Row #: ? ? ? ? ? ? ? ? ?", "0", ""),
        ("[?, ?, ?, ?, ?, ?, ?, ?, ?]", "0", ""),
        ("['?', '?', '?', '?', '?', '?', '?', '?', '?']", ".", ""),
        ("\"?????????\",", ".", "# a band"),
        ("?\t?\t?\t\t?\t?\t?\t\t?\t?\t?", ".", ""),
    ] {
        let text = banded(P, pattern, blank, rule);
        assert_reads(&text, &[P]);
        assert_reads(&format!("Who can help?\n2024-01-28\n{text}Thanks!\n\n{text}"), &[P, P]);
    }
    let numbered = grid(P, "# | ? ? ? | ? ? ? | ? ? ? |", ".");
    assert_reads(&format!("    1 2 3   4 5 6   7 8 9\n{numbered}"), &[P]);
    assert_reads(&format!("[code]{}[/code]", compact(P).trim_end()), &[P]);
    assert_reads(&compact(P).replace('\n', "\n\n"), &[P]);
}

#[test]
fn a_row_of_dashes_or_empty_fields_is_a_row_where_one_is_needed() {
    for empty_row in [0, 4, 8] {
        let mut puzzle = P.to_owned();
        puzzle.replace_range(empty_row * 9..empty_row * 9 + 9, ".........");
        assert_reads(&grid(&puzzle, "?????????", "-"), &[&puzzle]);
        assert_reads(&grid(&puzzle, "?;?;?;?;?;?;?;?;?", ""), &[&puzzle]);
    }
}

#[test]
fn a_sheet_may_sit_anywhere_among_empty_cells() {
    for delimiter in [",", ";", "\t"] {
        for (above, pattern, below) in [
            ("", "?,?,?,?,?,?,?,?,?", ""),
            ("", "\"?\",\"?\",\"?\",\"?\",\"?\",\"?\",\"?\",\"?\",\"?\"", ""),
            ("My sudoku,,,,,,,,\n,,,,,,,,\n", "?,?,?,?,?,?,?,?,?", ",,,,,,,,\n,,,,,,,,\n"),
            ("", "?,?,?,?,?,?,?,?,?,,", ""),
            (",,,,,,,,,\n", ",?,?,?,?,?,?,?,?,?", ""),
            (",1,2,3,4,5,6,7,8,9\n", "#,?,?,?,?,?,?,?,?,?", ""),
            ("A,B,C,D,E,F,G,H,I\n", "?,?,?,?,?,?,?,?,?", ""),
        ] {
            let sheet = format!("{above}{}{below}", grid(P, pattern, ""));
            assert_reads(&sheet.replace(',', delimiter), &[P]);
        }
    }
    let sheet = |puzzle| grid(puzzle, "?,?,?,?,?,?,?,?,?", "");
    assert_reads(&format!("{},,,,,,,,\n{}", sheet(P), sheet(Q)), &[P, Q]);
}

#[test]
fn digits_may_be_saved_as_real_numbers() {
    for cell in ["?.0", "?E+00", "?.000000E+00"] {
        assert_reads(&grid(P, &[cell; 9].join(","), "0"), &[P]);
        assert_reads(&grid(P, &[cell; 9].join(" "), "0"), &[P]);
    }
}

#[test]
fn a_table_has_one_puzzle_to_a_record() {
    assert_reads(
        &format!("Export\n\nid;board;puzzle;solution\n1;{Q};{P};{S}\n;;;\n2;{P};{Q};8,1E+80\n"),
        &[P, Q],
    );
    assert_reads(&format!("id,puzzle\n1,\"{}\"\n2,{Q}\n", compact(P)), &[P, Q]);
    assert_reads(
        &format!("id,puzzle\n1,\"[{}]\"\n", rows(P, "[?,?,?,?,?,?,?,?,?]", "0").join(",")),
        &[P],
    );
    assert_reads(&format!("| name | puzzle |\n|---|---|\n| a | {P} |\n"), &[P]);
}

#[test]
fn a_stored_solution_is_not_a_puzzle_but_a_finished_grid_is() {
    assert_reads(&format!("{P}\n{S}\n{Q}\n"), &[P, Q]);
    assert_reads(&format!("{}\nSolution:\n{}", compact(P), compact(S)), &[P]);
    assert_reads(&format!("{Q}\n{S}\n{S}\n"), &[Q, S, S]);
    let empty = ".".repeat(81);
    assert_reads(&format!("{empty}\n{S}\n"), &[&empty, S]);
    assert_reads(&format!("2\n{}{}", compact(P), compact(S)), &[P, S]);
}

#[test]
fn numbers_above_grids_are_a_count_or_titles() {
    let [p, q] = [P, Q].map(|puzzle| grid(puzzle, "?????????", "0"));
    assert_reads(&format!("2\n{p}{q}"), &[P, Q]);
    assert_reads(&format!("1\n{p}2\n{q}"), &[P, Q]);
    assert_reads(&format!("2\n{P}\n{Q}\n"), &[P, Q]);
    assert_reads(&format!("1000\n{}", [p, q].concat().repeat(500)), &[P, Q].repeat(500));
}

#[test]
fn sparse_puzzles_are_not_mistaken_for_rules_or_candidates() {
    let column = "1........".repeat(9);
    let first_row = format!("123456789{}", "0".repeat(72));
    assert_reads(&format!("{column}\n{P}\n{column}"), &[&column, P, &column]);
    assert_reads(&first_row, &[&first_row.replace('0', ".")]);
    assert_reads(&format!("{0}\n{P}\n{0}", "-".repeat(81)), &[P]);
    assert_reads(&"000000000\n".repeat(9), &[&".".repeat(81)]);
}

#[test]
fn every_spelling_of_candidates_gives_the_same_marks() {
    let marks = |cell: char| {
        if cell == '.' {
            "1.3.....9".to_owned()
        } else {
            "123456789".replace(|digit| digit != cell, ".")
        }
    };
    let cells: Vec<String> = P.chars().map(marks).collect();
    let lines =
        |between: &str| cells.chunks(9).map(|row| row.join(between) + "\n").collect::<String>();
    let expected: Position = cells.concat().parse().unwrap();
    assert_eq!(expected.puzzle().to_string(), P);
    let marked: Vec<u8> =
        expected.marks("r1c3".parse().unwrap()).map(|digit| digit.get()).collect();
    assert_eq!(marked, [1, 3, 9]);
    for text in [
        lines(""),
        lines(" "),
        grid(P, "| ? ? ? | ? ? ? | ? ? ? |", "139"),
        grid(P, "? ? ? ? ? ? ? ? ?", "*13-9"),
        grid(P, "?,?,?,?,?,?,?,?,?", "139"),
        rows(P, "? ? ? ? ? ? ? ? ?", "139").join(" "),
        format!("[{}]", rows(P, "[?,?,?,?,?,?,?,?,?]", "[1,3,9]").join(",")),
    ] {
        assert_eq!(text.parse(), Ok(expected.clone()), "{text}");
    }
}

#[test]
fn a_library_line_tells_givens_digits_and_struck_candidates_apart() {
    let line = format!(":0000:x:53+4{}:214::", &P[3..]);
    let position: Position = format!("  :0300-1:2:53+4{}:214:925::3", &P[3..]).parse().unwrap();
    assert_eq!(position.puzzle().to_string(), P);
    assert_eq!(position.digit("r1c3".parse().unwrap()).map(|digit| digit.get()), Some(4));
    assert_eq!(
        position.marks("r1c4".parse().unwrap()).map(|digit| digit.get()).collect::<Vec<_>>(),
        [6]
    );
    assert_eq!(position.to_string(), line);
}

#[test]
fn links_are_read_offline() {
    assert_reads(&format!("See https://example.org/play?level=3&p={}#top, please", zeros(P)), &[P]);
    assert_reads(&format!("[link](https://example.org/{}/)", P.replace('.', "%2E")), &[P]);
    let code = format!("sudokuexchange.com/play/?s=B{}9", "o".repeat(13));
    assert_reads(&code, &[&format!("1{}9", ".".repeat(79))]);
}

#[test]
fn a_lone_digit_at_the_start_of_a_sheet_is_no_count() {
    let sparse = format!("5........6........{}", &P[18..]);
    assert_reads(&grid(&sparse, "?,?,?,?,?,?,?,?,?", ""), &[&sparse]);
}
