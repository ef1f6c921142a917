//! What kind of hint is wanted.

use crate::catalogue::{Form, Technique};

/// How much a hint gives away. Each level includes those before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// 1: where to look.
    Where = 1,
    /// 2: which technique.
    Technique,
    /// 3: the pattern.
    Pattern,
    /// 4: the result, with its reason.
    #[default]
    Result,
}

impl Level {
    /// The level numbered from 1 to 4.
    pub fn new(number: u8) -> Option<Self> {
        let all = [Self::Where, Self::Technique, Self::Pattern, Self::Result];
        all.into_iter().find(|&level| level as u8 == number)
    }
}

/// What kind of hint is wanted. The default is the easiest step, told in full; for a player
/// without full pencil marks it is a short run of steps up to a digit.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HintRequest {
    pub(crate) level: Level,
    pub(crate) techniques: Vec<Technique>,
    pub(crate) forms: Vec<Form>,
    pub(crate) extent: Option<Extent>,
    pub(crate) sorts_by_progress: bool,
    pub(crate) limit: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Extent {
    All,
    Digit,
}

impl HintRequest {
    /// The default request.
    pub fn new() -> Self {
        Self::default()
    }

    /// Gives away only this much.
    #[must_use]
    pub fn level(self, level: Level) -> Self {
        Self { level, ..self }
    }

    /// Looks for this technique, and any others asked for likewise, in the position as given.
    #[must_use]
    pub fn technique(mut self, technique: Technique) -> Self {
        self.techniques.push(technique);
        self
    }

    /// Looks for this form, as for a technique.
    #[must_use]
    pub fn form(mut self, form: Form) -> Self {
        self.forms.push(form);
        self
    }

    /// Lists every distinct result, each by its simplest pattern.
    #[must_use]
    pub fn all(self) -> Self {
        Self { extent: Some(Extent::All), ..self }
    }

    /// Lists every distinct result, those first after which the basics get furthest. The hint
    /// then says which steps [finish](Hint::finish) the puzzle.
    #[must_use]
    pub fn all_by_progress(self) -> Self {
        Self { sorts_by_progress: true, ..self.all() }
    }

    /// Keeps only the first steps of a list of [all](Self::all).
    #[must_use]
    pub fn limit(self, count: usize) -> Self {
        Self { limit: Some(count), ..self }
    }

    /// Whether it asks for some techniques or forms alone.
    pub(crate) fn names_any(&self) -> bool {
        !self.techniques.is_empty() || !self.forms.is_empty()
    }

    /// Each technique to look for, with the form that it must have if any.
    pub(super) fn named(&self) -> impl Iterator<Item = (Technique, Option<Form>)> {
        let of_form = |&form: &Form| form.techniques().iter().map(move |&one| (one, Some(form)));
        self.techniques.iter().map(|&one| (one, None)).chain(self.forms.iter().flat_map(of_form))
    }

    /// Gives a short run of steps that ends in a placed digit.
    #[must_use]
    pub fn to_digit(self) -> Self {
        Self { extent: Some(Extent::Digit), ..self }
    }
}
