use rand::RngExt;
use whydoku_grid::{Digits, Distinct, Shuffle};
use whydoku_testing::{collection, random_puzzle, seeded};

fn shuffled(puzzle: &Digits, seed: u64) -> Digits {
    Shuffle::random(&mut seeded(seed)).digits(puzzle)
}

/// The 1,296 orders of nine lines that keep the bands together.
fn line_orders() -> Vec<[usize; 9]> {
    const THREE: [[usize; 3]; 6] =
        [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let order = |code: usize| {
        let pick = |which: usize| THREE[code / 6_usize.pow(which as u32) % 6];
        std::array::from_fn(|line| pick(3)[line / 3] * 3 + pick(line / 3)[line % 3])
    };
    (0..1296).map(order).collect()
}

/// The definition: every arrangement in turn, with its digits numbered as they come.
fn least_of_all(puzzle: &Digits) -> Digits {
    let (orders, mut least) = (line_orders(), [9; 81]);
    for (down, across) in [(9, 1), (1, 9)] {
        for (rows, columns) in orders.iter().flat_map(|one| orders.iter().map(move |it| (one, it)))
        {
            let (mut labels, mut met, mut is_less) = ([0; 10], 0, false);
            for at in 0..81 {
                let digit =
                    puzzle.values()[rows[at / 9] * down + columns[at % 9] * across] as usize;
                if digit != 0 && labels[digit] == 0 {
                    met += 1;
                    labels[digit] = met;
                }
                if !is_less && labels[digit] > least[at] {
                    break;
                }
                is_less |= labels[digit] < least[at];
                least[at] = labels[digit];
            }
        }
    }
    Digits::from_values(least)
}

/// Proper puzzles, full grids, and digits strewn thinly or thickly with no regard for the rules.
fn samples(rounds: usize) -> Vec<Digits> {
    let mut random = seeded(1);
    let mut samples = Vec::new();
    for round in 0..rounds {
        let (puzzle, solution) = random_puzzle(&mut random);
        samples.push(puzzle);
        samples.extend((round % 50 == 0).then_some(*solution.digits()));
        let (share, highest) = (random.random_range(0.05..0.7), random.random_range(1..=9));
        let value = |_| u8::from(random.random_bool(share)) * random.random_range(1..=highest);
        samples.push(Digits::from_values(std::array::from_fn(value)));
    }
    samples
}

#[test]
fn the_canonical_form_is_the_least_of_all_arrangements() {
    for puzzle in samples(4) {
        assert_eq!(puzzle.canonical(), least_of_all(&puzzle), "{puzzle}");
    }
}

#[test]
fn a_reshuffled_puzzle_has_the_same_canonical_form() {
    for (puzzle, seed) in samples(200).into_iter().zip(0..) {
        let canonical = puzzle.canonical();
        assert_eq!(shuffled(&puzzle, seed).canonical(), canonical, "{puzzle}");
        assert!(canonical <= shuffled(&puzzle, seed));
    }
}

#[test]
fn a_grid_in_which_every_arrangement_ties_is_its_own_form() {
    for puzzle in [Digits::EMPTY, Digits::from_values([1; 81])] {
        assert_eq!(puzzle.canonical(), puzzle);
    }
}

#[test]
#[ignore = "needs ../shared"]
fn puzzles_of_17_givens_stay_distinct_and_their_copies_are_caught() {
    let (puzzles, mut distinct) = (collection("sudoku17"), Distinct::default());
    assert_eq!(puzzles.len(), 49_151);
    for (puzzle, place) in puzzles.iter().zip(0..) {
        assert_eq!(distinct.earlier(puzzle, place), None, "{puzzle}");
        assert_eq!(distinct.earlier(&shuffled(puzzle, place), 0), Some(place), "{puzzle}");
    }
}
