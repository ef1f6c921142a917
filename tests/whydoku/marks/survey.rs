//! How often simulated players are blamed, rightly and wrongly.
//!
//! `--nocapture` prints the tables, and `PUZZLES_PER_GRADE=100` makes them from every puzzle.

use serde_json::Value;
use whydoku_grid::CandidateSet;
use whydoku_testing::{Random, seeded};

use super::players::{FULL, Game, NEARLY_FULL, NOTES, games};
use crate::command::piped;

const FORMATS: [fn(&Game, &CandidateSet) -> String; 3] =
    [Game::as_json, Game::as_givens_and_grid, Game::as_grid];

struct Survey {
    games: [Vec<Game>; 3],
    random: Random,
}

impl Survey {
    fn new() -> Self {
        let size = std::env::var("PUZZLES_PER_GRADE").map_or(3, |it| it.parse().unwrap());
        let mut random = seeded(1);
        Self { games: games(size, &mut random), random }
    }

    /// For each format, the share of the games of whose check `holds` is true.
    fn shares(
        &mut self,
        name: &str,
        write: impl Fn(&Game, &mut Random) -> CandidateSet,
        holds: fn(&Value) -> bool,
    ) -> [f64; 3] {
        let all = || self.games.iter().flatten();
        let marks: Vec<CandidateSet> = all().map(|game| write(game, &mut self.random)).collect();
        let mut row = format!("{name:36}");
        let shares = FORMATS.map(|format| {
            let texts: Vec<String> = all().zip(&marks).map(|(game, it)| format(game, it)).collect();
            let checks = piped(&["check", "--json"], texts.join("\n")).objects();
            assert_eq!(checks.len(), texts.len(), "{name}");
            let mut rest = checks.iter();
            let counts = self.games.each_ref().map(|games| {
                let count = rest.by_ref().take(games.len()).filter(|it| holds(it)).count();
                row += &format!("{count:4}/{}", games.len());
                count
            });
            row += " |";
            counts.iter().sum::<usize>() as f64 / checks.len() as f64
        });
        println!("{row}");
        shares
    }
}

fn has_mistake(check: &Value, kind: &str) -> bool {
    check["mistakes"].as_array().unwrap().iter().any(|mistake| mistake["kind"] == kind)
}

fn is_blamed(check: &Value) -> bool {
    check["mistakes"][0].is_object() || check["solutions"] != "one"
}

/// A grid in which lone marks look like digits is often misread, so only its figures are printed.
#[test]
fn right_notes_are_not_blamed() {
    let mut survey = Survey::new();
    // A few gaps among complete marks look just like candidates that were struck.
    for (styles, most) in [(NOTES, 0.03), (NEARLY_FULL, 0.35)] {
        let blamed: Vec<f64> =
            styles.iter().map(|&(name, style)| survey.shares(name, style, is_blamed)[0]).collect();
        let mean = blamed.iter().sum::<f64>() / blamed.len() as f64;
        assert!(mean <= most && blamed.iter().all(|&share| share <= most + 0.15), "{blamed:?}");
    }
}

#[test]
fn full_marks_with_right_removals_are_built_on() {
    let mut survey = Survey::new();
    for &(name, style) in FULL {
        let is_built_on = |check: &Value| check["marks"] == "full" && !is_blamed(check);
        let [json, grids @ ..] = survey.shares(name, style, is_built_on);
        assert!(json == 1.0 && grids.iter().all(|&share| share > 0.9), "{name}: {json} {grids:?}");
    }
}

#[test]
fn a_true_digit_struck_from_full_marks_is_caught() {
    let mut survey = Survey::new();
    for &(name, style) in FULL {
        for count in 1..=3 {
            let write =
                |game: &Game, random: &mut Random| game.struck(style(game, random), count, random);
            let is_caught = |check: &Value| has_mistake(check, "struck-candidate");
            let caught = survey.shares(&format!("{name}, {count} struck"), write, is_caught);
            // Several slips among removals that follow no logic look like notes.
            let least = if name.ends_with("at random") && count > 1 { 0.1 } else { 0.8 };
            assert!(caught.iter().all(|&share| share >= least), "{name}, {count}: {caught:?}");
        }
    }
}
