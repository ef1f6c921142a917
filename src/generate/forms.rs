//! Positions that show each form.

use rand::seq::IndexedRandom;
use whydoku_grid::{Grid, Shuffle};
use whydoku_techniques::forms;

use super::{examples, stream};
use crate::catalogue::{Form, Subject};
use crate::puzzle::Position;

macro_rules! embed_examples {
    ($($name:ident $id:literal of $($technique:ident)+;)*) => {
        fn stored_positions(form: Form) -> &'static str {
            match form {
                $(Form::$name => include_str!(concat!("../../puzzles/forms/", $id, ".txt")),)*
            }
        }
    };
}

forms!(embed_examples);

impl Form {
    /// Positions where the form is the next step, or as near to that as it gets; clearest first.
    pub(crate) fn examples(self) -> impl Iterator<Item = Grid> {
        let read = |line: &str| line.parse::<Position>().expect("a test reads every example");
        stored_positions(self).lines().map(move |line| read(line).to_grid())
    }

    /// A position with full pencil marks that has this form: a stored example, reshuffled. The
    /// same seed gives the same position.
    pub fn practice(self, seed: u64) -> Position {
        let (mut random, stored) = (stream(seed, 0), Vec::from_iter(self.examples()));
        let example = stored.choose(&mut random).expect("every form has examples");
        Position::of(&Shuffle::random(&mut random).grid(example))
    }
}

impl Subject {
    pub(crate) fn examples(self) -> Vec<Grid> {
        self.form
            .map_or_else(|| examples(self.technique).collect(), |form| form.examples().collect())
    }

    pub(crate) fn practice(self, seed: u64) -> Position {
        self.form.map_or_else(|| self.technique.practice(seed), |form| form.practice(seed))
    }
}
