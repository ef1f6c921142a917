use super::{Line, Voice, pattern, say, text_of};
use crate::catalogue::{Family, Subject};
use crate::step::Step;

pub(crate) fn family_name(family: Family, voice: Voice) -> String {
    say!(voice, &format!("family-{}", family.id()))
}

impl Step {
    /// The name that players know it by: that of its form, or else that of its technique.
    pub fn name(&self, voice: Voice) -> String {
        Subject { technique: self.technique(), form: self.form() }.name(voice)
    }

    /// Whole sentences that name the cells, give the reason and state the result. A long
    /// argument takes several lines.
    pub fn explain(&self, voice: Voice) -> String {
        text_of(&self.reason(voice))
    }

    pub(super) fn reason(&self, voice: Voice) -> Vec<Line> {
        pattern::reason(&self.deduction, &self.before, voice)
    }

    /// The pattern without its result.
    pub(super) fn outline(&self, voice: Voice) -> Vec<Line> {
        pattern::outline(&self.deduction, &self.before, voice)
    }
}
