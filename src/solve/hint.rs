//! The next thing to tell a player who is stuck.

use std::collections::HashSet;

use whydoku_grid::Grid;
use whydoku_techniques as techniques;
use whydoku_techniques::search::{Goal, Options, View};
use whydoku_techniques::step::{Deduction, Needs};

use super::path::{Journey, Target};
use super::pipeline::WhenStuck;
use super::progress::by_progress;
use super::shorten::shorten;
use super::{Finish, PathKind, Pipeline, Solver};
use crate::catalogue::{Family, Form, Grade, Technique};
use crate::diagnose::Situation;
use crate::puzzle::Position;
use crate::step::Step;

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
/// without full pencil marks it is a run of steps up to a digit.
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
    fn named(&self) -> impl Iterator<Item = (Technique, Option<Form>)> {
        let of_form = |&form: &Form| form.techniques().iter().map(move |&one| (one, Some(form)));
        self.techniques.iter().map(|&one| (one, None)).chain(self.forms.iter().flat_map(of_form))
    }

    /// Gives a short run of steps that ends in a placed digit.
    #[must_use]
    pub fn to_digit(self) -> Self {
        Self { extent: Some(Extent::Digit), ..self }
    }
}

/// The mistakes, and what to do next unless one of them stands in the way.
#[derive(Clone, Debug)]
pub struct Hint {
    pub(crate) situation: Situation,
    pub(crate) request: HintRequest,
    pub(crate) steps: Vec<Step>,
    /// How many steps there were before any limit.
    pub(crate) found: usize,
    /// One for each of those, if they were sorted by progress.
    pub(crate) finishes: Vec<Option<Finish>>,
}

impl Hint {
    /// The position asked about, with its count of solutions and its mistakes.
    pub fn situation(&self) -> &Situation {
        &self.situation
    }

    /// The steps in full, whatever the level: that limits only the words, pictures and JSON.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// What is left after the step at `index`, if it finishes the puzzle. Only a list
    /// [by progress](HintRequest::all_by_progress) knows.
    pub fn finish(&self, index: usize) -> Option<Finish> {
        self.finishes.get(index).copied().flatten()
    }

    /// Whether the steps all start from the same position, rather than follow one another.
    pub fn are_alternatives(&self) -> bool {
        self.request.extent == Some(Extent::All)
    }

    /// The steps that the level lets the player hear of. The later steps of a run would give
    /// away the result of the first.
    pub(crate) fn told_steps(&self) -> &[Step] {
        let is_whole = self.request.level == Level::Result || self.are_alternatives();
        &self.steps[..if is_whole { self.steps.len() } else { self.steps.len().min(1) }]
    }

    /// Whether the hint is a map of the cells that can be solved now.
    pub(crate) fn maps_solvable_cells(&self) -> bool {
        self.are_alternatives()
            && self.request.level == Level::Where
            && !self.request.names_any()
            && self.steps.first().is_some_and(|step| step.technique().family() == Family::Singles)
    }
}

impl Solver {
    /// The next hint. It never picks one of several solutions.
    ///
    /// ```
    /// use whydoku::{HintRequest, Solver, Voice};
    ///
    /// let position =
    ///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
    /// let hint = Solver::new().hint(&position, &HintRequest::new());
    /// assert!(hint.steps()[0].explain(Voice::default()).ends_with("place 8 in r1c6."));
    /// # Ok::<(), whydoku::ReadError>(())
    /// ```
    pub fn hint(&self, position: &Position, request: &HintRequest) -> Hint {
        let situation = Situation::of(position);
        let mut steps =
            if situation.can_go_on() { self.advise(&situation, request) } else { Vec::new() };
        let (found, mut finishes) = (steps.len(), Vec::new());
        if request.extent == Some(Extent::All) {
            if request.sorts_by_progress
                && let Some(solution) = situation.reachable_solution()
            {
                let pipeline = self.pipeline(situation.is_unique());
                (steps, finishes) = by_progress(steps, &situation.grid, &pipeline, solution);
            }
            steps.truncate(request.limit.unwrap_or(found));
        }
        Hint { situation, request: request.clone(), steps, found, finishes }
    }

    fn advise(&self, situation: &Situation, request: &HintRequest) -> Vec<Step> {
        let (grid, unique) = (&situation.grid, situation.is_unique());
        let pipeline = self.pipeline(unique);
        let solution = situation.solution().filter(|_| unique);
        let as_steps =
            |found: Vec<Deduction>| found.into_iter().map(|one| Step::new(grid, one)).collect();
        let next = || {
            let guess = || pipeline.backtrack(grid, solution.as_ref()?);
            Vec::from_iter(pipeline.next_for_player(grid).or_else(guess))
        };
        let to_digit = |pipeline: &Pipeline, may_backtrack| {
            let Some(solution) = &situation.reachable_solution() else { return Vec::new() };
            let target = Target::DigitIn(grid.empty_cells());
            let walk = |pipeline: &Pipeline, when_stuck: WhenStuck<'_>| {
                way_to_digit(pipeline, grid, when_stuck)
            };
            Journey { pipeline, start: grid, solution, target }.steps(
                self.path,
                walk,
                may_backtrack,
            )
        };
        match (request.extent, !request.names_any()) {
            (Some(Extent::All), true) => {
                let wanted = |one: Technique| match request.level {
                    Level::Where => one.family() == Family::Singles,
                    _ => one.grade() < Grade::Extreme,
                };
                let view = View::new(grid);
                let order = pipeline.narrowed(wanted).order.into_iter();
                let found =
                    distinct(order.flat_map(|one| techniques::find(one.twin(), &view, Goal::All)));
                as_steps(if found.is_empty() { next() } else { found })
            }
            (None, true) if situation.keeps_full_marks() && self.path == PathKind::Easiest => {
                as_steps(next())
            }
            (_, true) => {
                let run = to_digit(&pipeline, unique);
                if run.is_empty() && request.extent.is_none() { as_steps(next()) } else { run }
            }
            (Some(Extent::Digit), false) => {
                let named =
                    request.named().map(|(one, _)| one).filter(|&one| self.may_use(one, unique));
                let singles = Solver::new().pipeline(unique).singles().order;
                let pipeline = Solver::only(named.chain(singles)).pipeline(unique);
                to_digit(&pipeline, false)
            }
            (extent, false) => {
                let (view, all) = (View::new(grid), extent.is_some());
                let options = Options::alone(if all { Goal::All } else { Goal::One });
                let search = |(one, form): (Technique, Option<Form>)| match (one, &solution) {
                    (Technique::Backtracking, Some(only)) => {
                        Vec::from_iter(pipeline.backtrack(grid, only))
                    }
                    _ => techniques::search(
                        one.twin(),
                        &view,
                        Options { form: form.map(Form::twin), ..options },
                    ),
                };
                let usable = request.named().filter(|&(one, _)| self.may_use(one, unique));
                as_steps(distinct(usable.flat_map(search).take(if all { usize::MAX } else { 1 })))
            }
        }
    }
}

/// The first deduction with each effect.
fn distinct(deductions: impl Iterator<Item = Deduction>) -> Vec<Deduction> {
    let mut seen = HashSet::new();
    deductions.filter(|deduction| seen.insert(deduction.effect)).collect()
}

/// The easiest steps up to a placement, without those that it does not need.
fn way_to_digit(pipeline: &Pipeline, start: &Grid, when_stuck: WhenStuck<'_>) -> Vec<Step> {
    let mut grid = start.clone();
    let mut removals = Vec::new();
    let placement = loop {
        let found = pipeline.next_for_player(&grid).map(|found| Step::new(&grid, found));
        match found.or_else(|| when_stuck(&grid)) {
            None => return Vec::new(),
            Some(step) if !step.deduction.effect.placements.is_empty() => break step,
            Some(step) => removals.push(step.pinned()),
        }
        grid = removals[removals.len() - 1].after();
    };
    if removals.is_empty() {
        return vec![placement];
    }
    // The last removal may open several cells, and some need less of what came before.
    let view = View::new(&grid);
    let singles = pipeline.singles().order.into_iter();
    let opened = singles.flat_map(|single| techniques::find(single.twin(), &view, Goal::All));
    let opened = distinct(opened).into_iter().filter(|it| it.effect != placement.deduction.effect);
    let endings = [placement.clone()].into_iter().chain(opened.map(|it| Step::new(&grid, it)));
    let runs = endings.map(|last| {
        let goal = Needs::filled(last.deduction.effect.placements.cells());
        let run = removals.iter().cloned().chain([last]).collect();
        (super::slice::slice(run, goal), goal)
    });
    let shortest = runs.min_by_key(|(run, _)| run.len());
    shortest.map(|(run, goal)| shorten(pipeline, run, goal)).unwrap_or_default()
}
