//! Climbs towards puzzles that need a technique, and keeps the clearest positions.

use rand::RngExt;
use rand::seq::IndexedRandom;
use whydoku_grid::Grid;
use whydoku_techniques as techniques;
use whydoku_techniques::search::{Goal, View};

use super::{fresh_random, read, timer, write};
use crate::catalogue::{Family, Technique};
use crate::explain::Voice;
use crate::generate::draft::Draft;
use crate::generate::practice::{is_next_step, is_textbook};
use crate::generate::target::up_to;
use crate::generate::{Random, Symmetry};
use crate::puzzle::Puzzle;
use crate::rate::Path;
use crate::solve::Pipeline;
use crate::step::Step;
use crate::testing::grid;

const KEPT: usize = 4;
/// A climb ends after this many moves that bring it no nearer.
const PATIENCE: usize = 200;

/// How far a position is from a perfect example, the worst fault first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Faults {
    /// How many places earlier in the order the real next step stands.
    overtaken: usize,
    /// The pattern is not in its textbook form, or a hint prefers an equal one.
    irregular: bool,
    /// The technique is not the hardest one of the puzzle.
    not_hardest: bool,
}

#[derive(Clone)]
struct Example {
    draft: Draft,
    step: Step,
    faults: Faults,
}

impl Example {
    /// A short explanation on a board that is neither crowded nor nearly full reads best.
    fn clutter(&self) -> usize {
        let words = self.step.explain(Voice::default()).len();
        let board = &self.step.before;
        let marks = match self.step.technique().family() {
            Family::Singles => 0,
            _ => board.all_candidates().len() + 4 * board.struck().len(),
        };
        words + marks + 8 * 30usize.saturating_sub(board.empty_cells().len())
    }
}

struct Miner {
    technique: Technique,
    /// The order that rates the puzzles, and that order as far as the technique.
    whole: Pipeline,
    allowed: Pipeline,
}

impl Miner {
    fn new(technique: Technique) -> Self {
        let whole = technique.teacher().pipeline(true);
        Self { technique, allowed: up_to(technique, &whole), whole }
    }

    /// The best position in the solve of `draft`, if it has no worse faults than `bar`.
    fn appraise(&self, draft: Draft, bar: Option<Faults>) -> Option<Example> {
        let order = &self.allowed.order;
        let (mut grid, mut best) = (draft.grid(), None);
        let mut nearest = bar.map_or(order.len(), |bar| bar.overtaken + 1);
        while let Some(next) = self.allowed.deduce(&grid).or_else(|| self.guess(&grid, &draft)) {
            let overtaken =
                order.iter().rev().take_while(|&&it| it.twin() != next.technique).count();
            let is_past_singles = next.technique.family() != Family::Singles || overtaken == 0;
            if overtaken < nearest && is_past_singles {
                let own =
                    || techniques::find(self.technique.twin(), &View::new(&grid), Goal::One).pop();
                if let Some(own) = if overtaken == 0 { Some(next.clone()) } else { own() } {
                    (nearest, best) = (overtaken, Some(Step::new(&grid, own)));
                }
            }
            next.effect.apply(&mut grid);
        }
        let step = best?;
        let is_hardest = || {
            Path::find(&self.whole, &draft.grid(), &draft.solution).hardest()
                == Some(self.technique)
        };
        let is_regular = match nearest {
            0 => is_next_step(self.technique, &step.before),
            _ => is_textbook(&step),
        };
        let faults = Faults {
            overtaken: nearest,
            irregular: !is_regular,
            not_hardest: !(nearest == 0 && grid.is_solved() && is_hardest()),
        };
        bar.is_none_or(|bar| faults <= bar).then_some(Example { draft, step, faults })
    }

    fn guess(&self, grid: &Grid, draft: &Draft) -> Option<whydoku_techniques::step::Deduction> {
        let is_wanted = self.technique == Technique::Backtracking;
        is_wanted.then(|| self.allowed.backtrack(grid, &draft.solution))?
    }

    fn climb(&self, mut best: Example, random: &mut Random, go_on: impl Fn() -> bool) -> Example {
        let mut idle = 0;
        while best.faults != Faults::default() && idle < PATIENCE && go_on() {
            idle += 1;
            let next = match random.random_bool(0.3) {
                true => best.draft.eased(Symmetry::None, random),
                false => Some(best.draft.varied(Symmetry::None, random)),
            };
            if let Some(next) = next.and_then(|next| self.appraise(next, Some(best.faults))) {
                idle = if next.faults < best.faults { 0 } else { idle };
                best = next;
            }
        }
        best
    }

    /// Improves on the technique's file. `seeds` are puzzles that are worth starting from.
    fn run(&self, seeds: &[Draft], random: &mut Random) {
        let (file, go_on) = (file_of(self.technique), timer());
        let mut found: Vec<Example> =
            drafts_in(&file).into_iter().filter_map(|it| self.appraise(it, None)).collect();
        let imperfect = found.iter_mut().filter(|example| example.faults != Faults::default());
        imperfect.for_each(|example| *example = self.climb(example.clone(), random, &go_on));
        while go_on() {
            let start = match seeds.choose(random) {
                // The least change makes one of the hardest puzzles an ordinary one, and a
                // reshuffle would hide whose puzzle it comes from.
                Some(seed) if self.technique == Technique::NestedForcingNet => *seed,
                Some(seed) if random.random_bool(0.3) => {
                    seed.shuffled(random).varied(Symmetry::None, random)
                }
                _ => Draft::full(random).thinned(Symmetry::None, random, |_| true),
            };
            found.extend(self.appraise(start, None).map(|it| self.climb(it, random, &go_on)));
        }
        found.sort_by_cached_key(|example| (example.faults, example.clutter()));
        found.truncate(KEPT);
        let best = found.first().map(|example| example.faults);
        found.retain(|example| Some(example.faults) == best);
        let next = |it: &Example| Some(self.allowed.deduce(&it.step.before)?.technique);
        let next: Vec<Technique> = found.iter().filter_map(next).map(Technique::of).collect();
        println!("{}: {} with {best:?}, next steps {next:?}", self.technique, found.len());
        write(&file, found.iter().map(|example| example.step.position().to_string()));
    }
}

fn file_of(technique: Technique) -> String {
    format!("techniques/{technique}.txt")
}

fn drafts_in(file: &str) -> Vec<Draft> {
    read(file).lines().map(|line| Draft::of(&Puzzle::of(&grid(line)))).collect()
}

#[test]
#[ignore = "rewrites puzzles/techniques"]
fn mine_examples() {
    let names = std::env::var("TECHNIQUES").unwrap_or_default();
    let named = names.split_terminator(',').flat_map(|name| Technique::named(name).unwrap());
    let chosen = if names.is_empty() { Technique::ALL.to_vec() } else { named.collect() };
    let mut random = fresh_random();
    for technique in chosen {
        let alike = Technique::ALL.iter().filter(|other| {
            other.family() == technique.family() && other.grade() == technique.grade()
        });
        let mut seeds: Vec<Draft> = alike.flat_map(|&it| drafts_in(&file_of(it))).collect();
        if technique == Technique::NestedForcingNet {
            seeds = super::ratings::hardest();
        }
        Miner::new(technique).run(&seeds, &mut random);
    }
}
