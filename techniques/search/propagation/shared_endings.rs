//! Makes a nested argument prove each thing once.
//!
//! Several inner suppositions often lead to the same digit, and from there by the same moves to a
//! dead end. If that digit is refuted first, each of them can stop as soon as it needs the digit.

use whydoku_grid::Candidate;

use super::argument::Argument;
use super::board::ConstraintBoard;
use super::inner_patterns::InnerPatterns;
use super::trial::Trial;

/// How many changes to an argument are tried.
const MOST_TRIES: usize = 24;

/// An argument against the same candidate, in as few lines as some changes to its inner ones give.
pub(crate) fn polished(
    mut best: Argument,
    board: &ConstraintBoard,
    patterns: Option<InnerPatterns<'_>>,
) -> Argument {
    if best.refutations().any(|inner| inner.refutations().next().is_some()) {
        return best;
    }
    let mut tried: Vec<Vec<Candidate>> = Vec::new();
    while tried.len() < MOST_TRIES {
        let Some(plan) = plans(&best).into_iter().find(|plan| !tried.contains(plan)) else { break };
        let replayed = replay(board, best.assumption, &plan, patterns);
        // A nested net with no inner argument would be a plain one under the wrong name.
        if let Some(shorter) = replayed.filter(|it| it.lines() < best.lines())
            && shorter.refutations().next().is_some()
        {
            best = shorter;
        }
        tried.push(plan);
    }
    best
}

/// Orders in which to refute candidates: the present one, then with a shared digit put in, and
/// then with one candidate left out.
fn plans(argument: &Argument) -> Vec<Vec<Candidate>> {
    let refutations: Vec<&Argument> = argument.refutations().collect();
    let order: Vec<Candidate> = refutations.iter().map(|inner| inner.assumption).collect();
    let mut plans = vec![order.clone()];
    for (at, inner) in refutations.iter().enumerate() {
        let recurs = |digit: &Candidate| {
            let passes = |later: &&Argument| later.placements().any(|other| other == *digit);
            refutations[at + 1..].iter().any(passes) || order[at + 1..].contains(digit)
        };
        // The digit nearest to the start has the longest ending to share.
        if let Some(shared) = inner.placements().find(recurs) {
            plans.push([&order[..at], &[shared], &order[at..]].concat());
        }
    }
    plans.extend((0..order.len()).map(|at| [&order[..at], &order[at + 1..]].concat()));
    plans
}

/// The argument that refutes `plan` in order, each with the help of those before it.
fn replay(
    board: &ConstraintBoard,
    assumption: Candidate,
    plan: &[Candidate],
    patterns: Option<InnerPatterns<'_>>,
) -> Option<Argument> {
    let mut trial = Trial::new(board, assumption);
    for &candidate in plan {
        if let Some(argument) = trial.run_with(patterns) {
            return Some(argument);
        }
        if trial.board().has(candidate)
            && let Some(inner) = Trial::new(trial.board(), candidate).run(usize::MAX)
        {
            trial.accept(inner);
        }
    }
    trial.run_with(patterns)
}
