//! The three answers of a rating, each with its reason.

use serde::Serialize;
use whydoku_se::{SCALE_VERSION, Tenths};

use super::{Voice, name_on_scale, say};
use crate::catalogue::{Grade, Technique};
use crate::rate::Rating;

/// One of the three answers: "Grade", "hard", and the sentences that say why.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Answer {
    pub(crate) title: String,
    pub(crate) value: String,
    pub(crate) reason: String,
}

impl Rating {
    /// The grade, the Sudoku Explainer rating and the effort, a line for each, with the reasons.
    pub fn explain(&self, voice: Voice) -> String {
        let line = |Answer { title, value, reason }| format!("{title}: {value}. {reason}");
        self.answers(voice).map(line).join("\n")
    }

    pub(crate) fn answers(&self, voice: Voice) -> [Answer; 3] {
        let answer = |id, value, reason: fn(&Self, Voice) -> String| Answer {
            title: say!(voice, id),
            value,
            reason: match self.hardest() {
                Some(_) => reason(self, voice),
                None => say!(voice, &format!("{id}-finished")),
            },
        };
        [
            answer("rate-grade", self.grade().name(voice), Self::grade_reason),
            answer("rate-se", self.se().to_string(), Self::se_reason),
            answer("rate-effort", duration(self.minutes(), voice), Self::effort_reason),
        ]
    }

    fn grade_reason(&self, voice: Voice) -> String {
        let needs = say!(voice, &format!("rate-needs-{}", self.grade()));
        let (Some(placed), Some(&(technique, uses))) =
            (self.digits_before_bottleneck(), self.techniques().last())
        else {
            return needs;
        };
        let place = say!(voice, "rate-place", placed, total = self.tiers.len());
        let id = match technique {
            Technique::Backtracking => "rate-backtracking",
            _ => "rate-bottleneck",
        };
        format!("{needs} {}", say!(voice, id, technique, uses, place))
    }

    fn se_reason(&self, voice: Voice) -> String {
        let (se, version) = (self.se(), SCALE_VERSION);
        if se.is_beyond_scale() {
            return say!(voice, "rate-se-beyond", version);
        }
        let [er, ep, ed] = [se.er, se.ep, se.ed].map(Tenths);
        let name = self.se_hardest.map(|name| name_on_scale(name, voice)).unwrap_or_default();
        say!(voice, "rate-se-reason", er, ep, ed, name, version)
    }

    fn effort_reason(&self, voice: Voice) -> String {
        let (effort, total) = (&self.effort, self.tiers.len());
        let place = say!(voice, "rate-place", placed = effort.slowest(), total);
        let moves = say!(voice, "rate-effort-moves", total, moves = effort.usual_moves, place);
        match (effort.pattern_share * 20.0).round() as usize * 5 {
            0 => moves,
            percent => format!(
                "{moves} {}",
                say!(voice, "rate-effort-patterns", percent = percent.min(95))
            ),
        }
    }
}

impl Grade {
    /// The word for it in the voice's language.
    pub fn name(self, voice: Voice) -> String {
        say!(voice, &format!("grade-{self}"))
    }
}

/// No more exact than the estimate deserves: "about 7 minutes", "about 3 hours".
pub(crate) fn duration(minutes: f64, voice: Voice) -> String {
    let to_nearest = |unit: usize| (minutes / unit as f64).round() as usize * unit;
    match minutes {
        ..20.0 => say!(voice, "rate-minutes", minutes = to_nearest(1)),
        ..100.0 => say!(voice, "rate-minutes", minutes = to_nearest(5)),
        _ => say!(voice, "rate-hours", hours = to_nearest(60) / 60),
    }
}
