//! A rating for the terminal: in one line, or with its techniques and plots.

use colored::Colorize;
use whydoku_se::Tenths;

use crate::catalogue::Grade;
use crate::explain::{Voice, say};
use crate::rate::Rating;

const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// The grade, ER, minutes and hardest technique, in columns.
pub(crate) fn line(rating: &Rating, voice: Voice) -> String {
    let widest = Grade::ALL.iter().map(|grade| grade.name(voice).chars().count()).max();
    let (grade, width) = (rating.grade().name(voice), widest.unwrap_or_default());
    let er = Tenths(rating.se().er).to_string();
    let minutes = say!(voice, "rate-minutes-short", minutes = format!("{:3.0}", rating.minutes()));
    let hardest = rating.hardest().map(|technique| technique.name(voice)).unwrap_or_default();
    format!("{grade:width$}  ER {er:>4}  {minutes}  {hardest}")
}

pub(crate) fn report(rating: &Rating, voice: Voice) -> String {
    let [grade, se, effort] = rating.answers(voice).map(|answer| {
        let headline = format!("{}: {}", answer.title, answer.value);
        format!("{}\n  {}", headline.bold(), answer.reason)
    });
    if rating.hardest().is_none() {
        return [grade, se, effort].join("\n\n");
    }
    let counts = rating.techniques().iter();
    let counts: String =
        counts.map(|(one, uses)| format!("\n  {uses:4}  {}", one.name(voice))).collect();
    let (tiers, seconds) = (tier_plot(rating, voice), time_plot(rating, voice));
    format!("{grade}\n{counts}\n\n{tiers}\n\n{se}\n\n{effort}\n\n{seconds}")
}

/// A column for each digit, as high as its tier.
fn tier_plot(rating: &Rating, voice: Voice) -> String {
    let tiers = Grade::ALL.iter().rev().filter(|&&tier| tier <= rating.grade());
    let row = |&tier: &Grade| {
        let bar = |&needed: &Grade| if needed >= tier { '█' } else { ' ' };
        format!("\n  |{}| {}", rating.tiers.iter().map(bar).collect::<String>(), tier.name(voice))
    };
    format!("  {}{}", say!(voice, "rate-plot-tiers"), tiers.map(row).collect::<String>())
}

fn time_plot(rating: &Rating, voice: Voice) -> String {
    let seconds = &rating.effort.seconds;
    let longest = seconds.iter().copied().fold(1.0, f64::max);
    let bar = |spent: &f64| BARS[(spent / longest * (BARS.len() - 1) as f64).round() as usize];
    let bars: String = seconds.iter().map(bar).collect();
    format!("  {}\n  |{bars}|", say!(voice, "rate-plot-seconds"))
}
