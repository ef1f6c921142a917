//! The experts' patterns within whole solves.

use whydoku_brute as brute;
use whydoku_techniques::step::Pattern;
use whydoku_techniques::step::pattern::exocet::Argument;
use whydoku_techniques::step::pattern::guarded::Usage;
use whydoku_testing::shared;

use crate::Technique::{Exocet, SkLoop, Tridagon};
use crate::generate::examples;
use crate::testing::assert_sound;
use crate::{Grade, HintRequest, PathKind, Position, Solver, Step, Voice, verify};

const EASTER_MONSTER: &str =
    "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";

#[test]
fn easter_monster_opens_with_its_sk_loop() {
    let position: Position = EASTER_MONSTER.parse().unwrap();
    let hint =
        Solver::new().with_path(PathKind::Easiest).hint(&position, &HintRequest::new().to_digit());
    let first = hint.steps().iter().find(|step| !step.technique().is_basic()).unwrap();
    assert_eq!((first.technique(), first.eliminations().len()), (SkLoop, 13));
}

/// Whether the step's lemma was known already, and whether chains or a net use it.
fn use_of_lemma(step: &Step) -> Option<(bool, bool)> {
    match &step.deduction.pattern {
        Pattern::Guarded(it) if step.technique() == Tridagon => {
            Some((it.is_known, matches!(it.usage, Usage::Chains(_) | Usage::Net(_))))
        }
        Pattern::Exocet(it) => Some((it.is_known, matches!(it.argument, Argument::Net(_)))),
        _ => None,
    }
}

#[test]
fn a_lemma_is_explained_once_and_stays_in_use() {
    for technique in [Tridagon, Exocet] {
        let mut recalled_by_nets = 0;
        for example in examples(technique) {
            let trace = Solver::new().trace(&Position::of(&example));
            assert_eq!(verify(&trace.to_json(Voice::default())).err(), None);
            let own = trace.steps().iter().filter(|step| step.technique() == technique);
            for (at, step) in own.enumerate() {
                let (is_known, is_net) = use_of_lemma(step).unwrap();
                assert!(at > 0 || !is_known, "nothing is known yet in {}", step.position());
                let is_recalled = step.explain(Voice::default()).starts_with("As shown before");
                recalled_by_nets += usize::from(is_recalled && is_net);
            }
        }
        assert!(recalled_by_nets > 0, "{technique}");
    }
}

/// `PUZZLES_EACH=1000` takes the lists whole.
#[test]
#[ignore = "needs ../shared"]
fn no_step_is_false_on_the_hardest_puzzles() {
    let count = std::env::var("PUZZLES_EACH").map_or(8, |count| count.parse().unwrap());
    for list in ["tridagon", "eleven", "depth-three", "forum-2019"] {
        for line in shared(&format!("frontier/{list}.txt")).lines().step_by(1000 / count) {
            let trace = Solver::new().trace(&line[..81].parse().unwrap());
            assert!(trace.by_logic(), "{line}");
            let solution = brute::solve(&trace.steps()[0].before).unwrap();
            let moves = trace.steps().iter().filter(|it| it.technique().grade() == Grade::Extreme);
            moves.for_each(|step| assert_sound(step, &solution));
            assert_eq!(verify(&trace.to_json(Voice::default())).err(), None, "{line}");
        }
    }
}
