//! Long upright lines in a screenshot, for apps whose lines enclose no cell.

use super::holes::Hole;
use crate::geometry::point;
use crate::picture::Grey;

/// The step in brightness that is an edge.
const STEP: u8 = 6;
/// A line may be broken for so many pixels, where another crosses it.
const GAP: usize = 8;
const SHORTEST: usize = 120;
const MOST_RULES: usize = 40;

#[derive(Clone, Copy, Default)]
struct Rule {
    x: usize,
    top: usize,
    bottom: usize,
}

impl Rule {
    fn length(&self) -> usize {
        self.bottom - self.top
    }

    fn is_level_with(&self, other: &Self) -> bool {
        self.top.abs_diff(other.top) + self.bottom.abs_diff(other.bottom) < self.length() / 12
    }
}

/// The longest edge in each column, but only one for each line.
fn rules(grey: &Grey) -> Vec<Rule> {
    let mut current: Vec<Rule> = (0..grey.width).map(|x| Rule { x, ..Rule::default() }).collect();
    let mut longest = current.clone();
    for (y, row) in grey.pixels.as_flattened().chunks(grey.width).enumerate() {
        for x in (1..grey.width).filter(|&x| row[x].abs_diff(row[x - 1]) >= STEP) {
            let rule = &mut current[x];
            if y > rule.bottom + GAP {
                rule.top = y;
            }
            rule.bottom = y;
            if rule.length() > longest[x].length() {
                longest[x] = *rule;
            }
        }
    }
    longest.retain(|rule| rule.length() >= SHORTEST);
    longest.dedup_by(|next, it| next.x - it.x < it.length() / 50 && it.is_level_with(next));
    longest.sort_by_key(|rule| std::cmp::Reverse(rule.length()));
    longest.truncate(MOST_RULES);
    longest
}

/// The middle box between each two lines that are a third of their length apart.
pub(super) fn boxes(grey: &Grey) -> Vec<Hole> {
    let rules = rules(grey);
    let pairs = rules.iter().flat_map(|left| rules.iter().map(move |right| (left, right)));
    let between = |(left, right): (&Rule, &Rule)| {
        let side = right.x as f32 - left.x as f32;
        let middle = point((left.x + right.x) as f32, (left.top + left.bottom) as f32) * 0.5;
        (left.is_level_with(right) && (0.32..0.36).contains(&(side / left.length() as f32)))
            .then_some(Hole { middle, axes: [point(side, 0.0), point(0.0, side)] })
    };
    pairs.filter_map(between).collect()
}
