//! HoDoKu's regression library, by Bernhard Hobiger: positions with the result that must be found.

use whydoku_grid::{CandidateSet, Grid};

use crate::stored::{grid, listed, shared};

/// The library's codes, and the techniques whose steps are pooled to meet them.
const CODES: &[(&str, &str)] = &[
    ("0000", "full-house"),
    ("0002", "hidden-single"),
    ("0003", "naked-single"),
    ("0100", "pointing"),
    ("0101", "claiming"),
    ("0110 0200", "naked-pair"),
    ("0111 0201", "naked-triple"),
    ("0202", "naked-quad"),
    ("0210", "hidden-pair"),
    ("0211", "hidden-triple"),
    ("0212", "hidden-quad"),
    ("0300", "x-wing"),
    ("0301", "swordfish"),
    ("0302", "jellyfish"),
    ("0310 0320", "finned-x-wing sashimi-x-wing"),
    ("0311 03111 0321 03211", "finned-swordfish sashimi-swordfish"),
    ("0312 03121 0322 03221", "finned-jellyfish sashimi-jellyfish"),
    ("0331", "franken-swordfish"),
    ("0332", "franken-jellyfish"),
    ("0340", "finned-franken-x-wing"),
    ("0341 03411", "finned-franken-swordfish"),
    ("0342 03421", "finned-franken-jellyfish"),
    ("0362 03621", "finned-mutant-jellyfish"),
    ("0400", "skyscraper"),
    ("0401 0404", "two-string-kite"),
    ("0402 0405", "empty-rectangle"),
    ("0403", "turbot-fish skyscraper two-string-kite"),
    ("0500 0501", "simple-colors"),
    ("0502 0503", "multi-colors"),
    ("0600", "unique-rectangle-1"),
    ("0601", "unique-rectangle-2"),
    ("0602", "unique-rectangle-3"),
    ("0603", "unique-rectangle-4"),
    ("0604", "unique-rectangle-5"),
    ("0605", "unique-rectangle-6"),
    ("0606", "hidden-rectangle"),
    ("0607", "avoidable-rectangle-1"),
    ("0608", "avoidable-rectangle-2"),
    ("0610", "bug-1"),
    ("0701", "x-chain"),
    ("0702", "xy-chain"),
    ("0703", "remote-pair"),
    ("0706", "continuous-loop"),
    ("0707 0708", "discontinuous-loop aic"),
    ("0709 0710 0711", "grouped-continuous-loop grouped-discontinuous-loop grouped-aic"),
    ("0800", "xy-wing"),
    ("0801", "xyz-wing"),
    ("0803", "w-wing"),
    ("0901", "als-xz"),
    ("0902", "als-xy-wing"),
    ("0903", "als-chain"),
    ("0904", "death-blossom"),
    ("1101", "sue-de-coq"),
    ("1201 1202", "template"),
];

pub struct RegressionCase {
    pub line: String,
    pub grid: Grid,
    /// The ids of the techniques that answer to its code.
    pub techniques: Vec<&'static str>,
    pub removals: CandidateSet,
    pub placements: CandidateSet,
    /// Whether the result must not be found.
    pub is_trap: bool,
}

/// The cases that some technique answers to. It needs the public test data.
pub fn regression_cases() -> Vec<RegressionCase> {
    let case = |line: &str| {
        let fields: Vec<&str> = line.split(':').collect();
        let base = fields[1].split('-').next()?;
        let (_, ids) = CODES.iter().find(|(codes, _)| codes.split(' ').any(|it| it == base))?;
        Some(RegressionCase {
            line: line.to_owned(),
            grid: grid(line),
            techniques: ids.split(' ').collect(),
            removals: listed(fields[5]),
            placements: listed(fields[6]),
            is_trap: fields[1].ends_with("-x"),
        })
    };
    let library = shared("techniques/reglib-1.3.txt");
    library.lines().filter(|line| line.starts_with(':')).filter_map(case).collect()
}
