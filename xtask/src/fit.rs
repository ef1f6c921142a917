//! Fits the model of effort to people's times, and cross-validates it.

use anyhow::{Context, Result, ensure};
use rand::seq::SliceRandom;
use whydoku::fitting;
use whydoku_effort::{PACE, Pace, SIGHT, Sight, Work, average_game};
use whydoku_testing::{grid, seeded, shared};

const FOLDS: usize = 10;

/// The visibilities that are tried. The best must lie inside, or a better one may lie beyond.
const SECOND_LOOK: [f64; 5] = [0.2, 0.3, 0.45, 0.67, 1.0];
const NAKED: [f64; 4] = [0.025, 0.05, 0.1, 0.2];

/// A timed puzzle, with the work that it takes under each of [`sights`].
struct Sample {
    work: Vec<Work>,
    seconds: f64,
}

struct Model {
    /// An index into [`sights`].
    sight: usize,
    pace: Pace,
}

impl Model {
    fn predict(&self, sample: &Sample) -> f64 {
        self.pace.seconds(&sample.work[self.sight])
    }

    /// Errors count by their ratio, and large ones only linearly: a player who left the clock
    /// running can double a puzzle's mean.
    fn loss(&self, samples: &[&Sample]) -> f64 {
        let error = |sample: &&Sample| (self.predict(sample) / sample.seconds).ln().hypot(0.2);
        samples.iter().map(error).sum()
    }

    /// All five parameters, from `samples` alone.
    fn fit(samples: &[&Sample]) -> Self {
        let models = (0..sights().len()).map(|sight| Self::fit_pace(sight, samples));
        let best = models.min_by(|one, other| one.loss(samples).total_cmp(&other.loss(samples)));
        best.expect("some visibilities are tried")
    }

    /// Scales one parameter at a time, in finer and finer steps.
    fn fit_pace(sight: usize, samples: &[&Sample]) -> Self {
        let model =
            |[digit, look, pattern]: [f64; 3]| Self { sight, pace: Pace { digit, look, pattern } };
        let (mut best, mut least) = ([1.0; 3], f64::INFINITY);
        for step in [2.0, 1.3, 1.1, 1.03, 1.01, 1.003] {
            let mut before = f64::NAN;
            while least != before {
                before = least;
                for (which, factor) in (0..3).flat_map(|at| [(at, step), (at, 1.0 / step)]) {
                    let mut tried = best;
                    tried[which] *= factor;
                    let loss = model(tried).loss(samples);
                    if loss < least {
                        (best, least) = (tried, loss);
                    }
                }
            }
        }
        model(best)
    }
}

fn sights() -> Vec<Sight> {
    let with_naked = |second_look| NAKED.map(|naked| Sight { second_look, naked });
    SECOND_LOOK.into_iter().flat_map(with_naked).collect()
}

fn sample(line: &str) -> Result<Sample> {
    let fields: Vec<&str> = line.trim().split(',').collect();
    let start = grid(fields[0]);
    let solution = whydoku_brute::solve(&start).context("a timed puzzle has no solution")?;
    let patterns = fitting::patterns(&start, &solution);
    let work = |sight| average_game(&start, &solution, &patterns, sight).iter().sum();
    Ok(Sample { work: sights().into_iter().map(work).collect(), seconds: fields[2].parse()? })
}

/// Spearman's coefficient, with tied values sharing their mean rank.
fn rank_correlation(pairs: &[(f64, f64)]) -> f64 {
    let centred_ranks = |values: Vec<f64>| -> Vec<f64> {
        let side = |value: f64, other: &f64| f64::from(value.total_cmp(other) as i8);
        values.iter().map(|&value| values.iter().map(|other| side(value, other)).sum()).collect()
    };
    let (left, right) = pairs.iter().copied().unzip();
    let (left, right) = (centred_ranks(left), centred_ranks(right));
    let dot = |one: &[f64], other: &[f64]| one.iter().zip(other).map(|(a, b)| a * b).sum::<f64>();
    dot(&left, &right) / (dot(&left, &left) * dot(&right, &right)).sqrt()
}

/// Each puzzle's time as predicted by a model that never saw it, and its real time.
fn held_out_predictions(samples: &[Sample]) -> Vec<(f64, f64)> {
    let mut predictions = Vec::new();
    for fold in 0..FOLDS {
        let training = samples.iter().enumerate().filter(|(index, _)| index % FOLDS != fold);
        let model = Model::fit(&training.map(|(_, sample)| sample).collect::<Vec<_>>());
        let held_out = samples.iter().skip(fold).step_by(FOLDS);
        predictions.extend(held_out.map(|sample| (model.predict(sample), sample.seconds)));
    }
    predictions
}

/// Prints the fit, and fails if it predicts badly or is not the one in use.
pub(crate) fn run() -> Result<()> {
    let table = shared("human/times.csv");
    let mut samples: Vec<Sample> = table.lines().skip(1).map(sample).collect::<Result<_>>()?;
    samples.shuffle(&mut seeded(1));

    let predictions = held_out_predictions(&samples);
    let correlation = rank_correlation(&predictions);
    let mut misses: Vec<f64> = predictions.iter().map(|(a, b)| (a / b).max(b / a)).collect();
    misses.sort_by(f64::total_cmp);
    let Model { sight, pace } = Model::fit(&samples.iter().collect::<Vec<_>>());
    println!("held-out rank correlation {correlation:.3}");
    println!("held-out median error: a factor of {:.2}", misses[misses.len() / 2]);
    let sight = sights()[sight];
    println!("fitted on all {}: {sight:?}, {pace:.2?}", samples.len());

    ensure!(correlation >= 0.70, "the model predicts too poorly");
    ensure!(sight == SIGHT, "SIGHT in crates/effort is out of date");
    let is_inside = |value, tried: &[f64]| tried[0] < value && value < tried[tried.len() - 1];
    ensure!(
        is_inside(sight.second_look, &SECOND_LOOK) && is_inside(sight.naked, &NAKED),
        "the best visibility is at the edge of those tried"
    );
    let ratios = [pace.digit / PACE.digit, pace.look / PACE.look, pace.pattern / PACE.pattern];
    let is_near = ratios.iter().all(|ratio| (0.9..1.1).contains(ratio));
    ensure!(is_near, "PACE in crates/effort is out of date");
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::{rank_correlation, run};

    #[test]
    #[ignore = "needs ../shared"]
    fn effort_predicts_the_times_of_puzzles_it_was_not_fitted_on() {
        run().unwrap();
    }

    #[test]
    fn rank_correlation_matches_a_worked_example() {
        let pairs = [(1.0, 10.0), (2.0, 30.0), (3.0, 20.0), (4.0, 1000.0)];
        assert!((rank_correlation(&pairs) - 0.8).abs() < 1e-9);
    }
}
