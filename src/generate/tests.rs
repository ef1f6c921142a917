use super::examples::rare_ratings;
use super::practice::is_next_step;
use super::*;
use crate::brute::{self, Solutions};
use crate::grid::{Cell, CellSet, Grid, Puzzle};
use crate::rate::{Rating, se};
use crate::solve::Solver;
use crate::step::{Grade, Technique};

/// A few puzzles of the generator, each with the rating that it was judged by.
fn made(generator: &Generator, count: u64) -> Vec<(Puzzle, Rating)> {
    let rated = |puzzle: Puzzle| (puzzle, generator.judge().rate(&puzzle.into()).unwrap());
    (0..count).map(|index| rated(generator.generate(7, index).unwrap())).collect()
}

#[test]
fn a_plain_puzzle_has_no_given_to_spare() {
    for (puzzle, _) in made(&Generator::new(), 20) {
        for cell in puzzle.filled() {
            let mut thinner = puzzle;
            thinner.set(cell, None);
            assert!(matches!(brute::solutions(&thinner), Solutions::Many(..)), "{puzzle}");
        }
    }
}

#[test]
fn every_grade_is_made_to_order() {
    for &grade in Grade::ALL {
        for (puzzle, rating) in made(&Generator::new().grade(grade), 3) {
            assert_eq!(rating.grade(), grade, "{puzzle}");
        }
    }
}

#[test]
fn every_technique_is_made_the_hardest_of_a_puzzle() {
    let quick = |technique: &&Technique| **technique != Technique::Backtracking;
    for &technique in Technique::ALL.iter().filter(quick) {
        let generator = Generator::new().technique(technique);
        let (puzzle, rating) = &made(&generator, 1)[0];
        assert_eq!(rating.hardest(), Some(technique), "{puzzle}");
        let easier = generator.judge().techniques().to_vec();
        let easier = Solver::only(easier.into_iter().take_while(|&other| other != technique));
        assert!(!easier.trace(&(*puzzle).into()).by_logic(), "{technique} in {puzzle}");
    }
}

#[test]
fn ranges_of_rating_and_of_time_are_kept_to() {
    for range in [12..=15, 30..=45, 56..=62, 72..=72, 90..=93] {
        for (puzzle, rating) in made(&Generator::new().er(range.clone()), 2) {
            assert!(range.contains(&rating.se().er), "{puzzle}");
        }
    }
    for range in [1.0..=3.0, 5.0..=10.0, 30.0..=45.0] {
        for (puzzle, rating) in made(&Generator::new().minutes(range.clone()), 2) {
            assert!(range.contains(&rating.minutes()), "{puzzle}");
        }
    }
}

#[test]
fn givens_keep_to_a_symmetry_or_a_pattern() {
    for &symmetry in Symmetry::ALL {
        let givens = made(&Generator::new().symmetry(symmetry), 1)[0].0.filled();
        assert!(givens.iter().all(|cell| symmetry.orbit(cell).is_subset(givens)), "{symmetry}");
    }
    let turned = Symmetry::Rotate90.orbit(Cell::at(0, 1));
    let expected = [(0, 1), (1, 8), (8, 7), (7, 0)].map(|(row, column)| Cell::at(row, column));
    assert_eq!(turned, CellSet::from_iter(expected));

    let pattern = made(&Generator::new(), 1)[0].0.filled();
    assert_eq!(made(&Generator::new().pattern(pattern), 1)[0].0.filled(), pattern);
}

#[test]
fn a_request_that_cannot_be_met_ends_with_its_cause() {
    let refusal = |generator: Generator| generator.generate_within(300, 1, 0).unwrap_err();
    let (any, grade, technique) = (Generator::new, Grade::Beginner, Technique::XWing);
    assert_eq!(refusal(any().er(13..=14)), GenerateError::NoSuchRating);
    assert_eq!(
        refusal(any().grade(grade).er(70..=80)),
        GenerateError::RatingOutsideGrade { grade }
    );
    assert_eq!(
        refusal(any().grade(grade).technique(technique)),
        GenerateError::TechniqueOutsideGrade { technique }
    );
    assert_eq!(
        refusal(any().pattern(Cell::all().take(16))),
        GenerateError::PatternSize { givens: 16 }
    );
    assert!(matches!(
        refusal(any().pattern(Cell::all().take(60))),
        GenerateError::PatternGap { .. }
    ));
    assert_eq!(refusal(any().pattern(Cell::all().step_by(5))), GenerateError::NotFound);
    assert_eq!(refusal(any().grade(Grade::Master).minutes(0.0..=0.5)), GenerateError::NotFound);
}

#[test]
fn practice_has_its_technique_for_the_next_step() {
    for &technique in Technique::ALL {
        let position = technique.practice(3);
        assert!(is_next_step(technique, &position.to_grid()), "{technique} in {position}");
    }
}

#[test]
fn the_stored_puzzles_are_what_their_files_say() {
    for (puzzle, er) in rare_ratings().filter(|&(_, er)| er < 100) {
        assert_eq!(se::rate(&Grid::new(&puzzle)).er, er, "{puzzle}");
    }
    for &grade in Grade::ALL {
        let path = format!("{}/puzzles/graded/{grade}.sdm", env!("CARGO_MANIFEST_DIR"));
        for line in std::fs::read_to_string(path).unwrap().lines() {
            assert_eq!(
                Solver::new().rate(&line.parse().unwrap()).unwrap().grade(),
                grade,
                "{line}"
            );
        }
    }
}
