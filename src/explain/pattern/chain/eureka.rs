//! Eureka notation: `(7)r2c3=(7)r2c8-(7=4)r5c8 => r5c3<>7`, with `=` strong and `-` weak.

use crate::explain::{Notation, Voice};
use crate::grid::{CandidateSet, Cell, CellSet, Digit, House};
use crate::step::Effect;
use crate::step::pattern::chain::{Chain, Ending, Ground, Link, Node};

pub(super) fn spell(chain: &Chain, effect: &Effect, voice: Voice) -> String {
    let mut parts: Vec<String> = chain.links.iter().map(|one| link(one, voice)).collect();
    match chain.ending {
        Ending::Open | Ending::Mirrored | Ending::Proves => {}
        Ending::Loop => parts.push(node(chain.first(), voice)),
        Ending::Refutes(target) => {
            parts.insert(0, node(target.into(), voice));
            parts.push(node(target.into(), voice));
        }
    }
    let mut results = claims(&effect.placements, "=", voice);
    results.extend(claims(&effect.eliminations, "<>", voice));
    format!("{} => {}", parts.join("-"), results.join(", "))
}

fn link(link: &Link, voice: Voice) -> String {
    if let Ground::House(_) = link.ground {
        return format!("{}={}", node(link.from, voice), node(link.to, voice));
    }
    let locked = link.bystanders().map(|(digit, _)| digit).chain([link.to.digit]);
    let locked: String = locked.map(Digit::to_char).collect();
    format!("({}={locked}){}", link.from.digit, cells(link.cells(), voice))
}

fn node(node: Node, voice: Voice) -> String {
    format!("({}){}", node.digit, cells(node.cells, voice))
}

fn claims(candidates: &CandidateSet, sign: &str, voice: Voice) -> Vec<String> {
    let claim = |digit| format!("{}{sign}{digit}", cells(candidates[digit], voice));
    candidates.digits().iter().map(claim).collect()
}

/// Cells of one line are run together, as in `r1c23`.
fn cells(cells: CellSet, voice: Voice) -> String {
    let labels = |line: fn(Cell) -> House| {
        let mut labels: Vec<String> = cells.iter().map(|cell| voice.label(line(cell))).collect();
        labels.dedup();
        labels.concat()
    };
    let (rows, columns) = (labels(Cell::row), labels(Cell::column));
    match voice.notation {
        _ if rows.len() > 1 && columns.len() > 1 => {
            cells.iter().map(|cell| voice.cell(cell)).collect::<Vec<_>>().join(",")
        }
        Notation::RowColumn => format!("r{rows}c{columns}"),
        Notation::LetterNumber => rows + &columns,
    }
}
