//! Keeps a few puzzles of each Sudoku Explainer rating that a short search seldom meets.

use std::collections::BTreeMap;

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use whydoku_se as se;

use super::{fresh_random, read, timer, write};
use crate::catalogue::Technique;
use crate::generate::draft::Draft;
use crate::generate::well_known::WellKnown;
use crate::generate::{Symmetry, examples};
use crate::puzzle::Puzzle;

const FILE: &str = "rare-ratings.txt";
const KEPT: usize = 3;

/// Whether fewer than about one random puzzle in a thousand has this rating.
fn is_rare(er: u8) -> bool {
    matches!(er, 19 | 38 | 40 | 47..=54 | 57..=65 | 74..=82 | 86..=87 | 91..)
}

fn stored() -> Vec<Draft> {
    read(FILE).lines().map(|line| Draft::of(&line[..81].parse().unwrap())).collect()
}

pub(super) fn hardest() -> Vec<Draft> {
    stored().into_iter().rev().take(7 * KEPT).collect()
}

/// Varies puzzles of every rating met so far, so that the rare ones get their share of tries.
#[test]
#[ignore = "rewrites puzzles/rare-ratings.txt"]
fn mine_ratings() {
    let (mut random, go_on) = (fresh_random(), timer());
    let lowest: u8 = std::env::var("LOWEST_ER").map_or(0, |tenths| tenths.parse().unwrap());
    let highest: u8 = std::env::var("HIGHEST_ER").map_or(119, |tenths| tenths.parse().unwrap());
    let mut pools: BTreeMap<u8, Vec<Draft>> = BTreeMap::new();
    for (line, draft) in read(FILE).lines().zip(stored()) {
        pools.entry(line[82..].replace('.', "").parse().unwrap()).or_default().push(draft);
    }
    let all_examples = Technique::ALL.iter().flat_map(|&technique| examples(technique));
    let mut unseen: Vec<Draft> = all_examples.map(|grid| Draft::of(&Puzzle::of(&grid))).collect();
    // Climbing from random puzzles never gets as far as the hardest known ones.
    unseen.extend(WellKnown::all().map(|known| Draft::of(&known.puzzle)));
    while go_on() {
        let parents = pools.range(lowest..=highest).choose(&mut random);
        let parent = parents.and_then(|(_, pool)| pool.choose(&mut random));
        let varied = parent.map(|parent| parent.varied(Symmetry::None, &mut random));
        let draft = unseen.pop().or(varied).expect("no puzzle to start from in that range");
        let Some(rating) = se::rate_up_to(&draft.grid(), highest) else { continue };
        let pool = pools.entry(rating.er).or_default();
        let is_twin = |kept: &Draft| (kept.givens - draft.givens).len() < 4;
        match pool.iter().position(is_twin) {
            Some(twin) => pool[twin] = draft,
            None if pool.len() < KEPT => pool.push(draft),
            None => pool[random.random_range(0..KEPT)] = draft,
        }
    }
    pools.retain(|&er, _| is_rare(er));
    let is_new = |draft: &Draft| WellKnown::equivalent_to(&draft.puzzle()).is_none();
    pools.values_mut().for_each(|pool| pool.retain(is_new));
    println!("{:?}", pools.iter().map(|(er, pool)| (er, pool.len())).collect::<Vec<_>>());
    let line = |er: u8, draft: Draft| format!("{} {}.{}", draft.puzzle(), er / 10, er % 10);
    let lines = |(er, pool): (u8, Vec<Draft>)| pool.into_iter().map(move |draft| line(er, draft));
    write(FILE, pools.into_iter().flat_map(lines));
}
