//! The default hint for a player without pencil marks: its length, and the time that it takes.

use std::hint::black_box;
use std::time::Duration;

use whydoku::{Grade, Hint, HintRequest, PathKind, Position, Puzzle, Solver, Step, Voice};

use crate::collection::Collection;
use crate::timing::time;

fn moves(hint: &Hint) -> usize {
    hint.steps().iter().filter(|step| step.technique().grade() > Grade::Medium).count()
}

fn words(hint: &Hint) -> usize {
    let words = |step: &Step| step.explain(Voice::default()).split_whitespace().count();
    hint.steps().iter().map(words).sum()
}

/// The positions in which a player who enters each hinted digit is stuck, with the easiest way on.
/// From the grade hard, that is where the basics stall.
fn stuck_positions(puzzle: Puzzle, grade: Grade) -> Vec<(Position, Hint)> {
    let solver = Solver::new().with_path(PathKind::Easiest);
    let (mut position, mut stuck) = (Position::from(puzzle), Vec::new());
    loop {
        let hint = solver.hint(&position, &HintRequest::new());
        let Some(digit) = hint.steps().last().map(|last| last.placements()[0]) else {
            return stuck;
        };
        let is_stuck = match grade {
            Grade::Easy => true,
            Grade::Medium => hint.steps().len() > 1,
            _ => moves(&hint) > 0,
        };
        if is_stuck {
            stuck.push((position.clone(), hint));
        }
        position.place(digit.cell, digit.digit);
    }
}

pub(crate) fn run() {
    for grade in [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert, Grade::Master] {
        let puzzles = Collection::own(grade.id()).puzzles.into_iter();
        let stuck = Vec::from_iter(puzzles.flat_map(|puzzle| stuck_positions(puzzle, grade)));
        let (mut hints, mut times) = (Vec::new(), Vec::<Duration>::new());
        for (position, _) in &stuck {
            times.push(time(|| {
                let hint = Solver::new().hint(position, &HintRequest::new());
                black_box(hint.to_json(Voice::default()));
                hints.push(hint);
            }));
        }
        times.sort();
        let means = |of: fn(&Hint) -> usize| {
            let easiest: usize = stuck.iter().map(|(_, hint)| of(hint)).sum();
            [easiest, hints.iter().map(of).sum()].map(|sum| sum as f64 / stuck.len() as f64)
        };
        let ([easiest_moves, moves], [easiest_words, words]) = (means(moves), means(words));
        println!(
            "  {grade:7} {:4} positions: {moves:.2} moves and {words:3.0} words, against \
             {easiest_moves:.2} and {easiest_words:3.0}; median {:8.2?}, longest {:8.2?}",
            stuck.len(),
            times[times.len() / 2],
            times[times.len() - 1],
        );
    }
}
