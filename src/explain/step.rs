use super::pattern::Telling;
use super::{Line, Voice, say, text_of};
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
        self.telling(voice).reason(&self.deduction.pattern)
    }

    /// The pattern without its result.
    pub(super) fn outline(&self, voice: Voice) -> Vec<Line> {
        self.telling(voice).outline(&self.deduction.pattern)
    }

    fn telling(&self, voice: Voice) -> Telling<'_> {
        let (grid, effect) = (&self.before, &self.deduction.effect);
        Telling { voice, grid, technique: self.technique(), effect }
    }
}
