//! The calls of the npm package. Each answers with what its command prints under `--json`.

use serde::Deserialize;
use serde_json::json;

use super::{Reply, reply};
use crate::explain::say;
use crate::render::{Envelope, Generated, Json, LessonJson, RatingJson, Told, svg};
use crate::{
    Cell, Digit, Generator, Grade, HintRequest, Level, Marks, Position, Puzzle, Reader, Situation,
    Solver, Symmetry, Technique, Voice, verify,
};

#[derive(Deserialize)]
pub(super) struct Call {
    name: Name,
    #[serde(default)]
    input: String,
    #[serde(default)]
    options: Options,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Name {
    Read,
    Hint,
    HintSvg,
    Trace,
    Why,
    Check,
    Rate,
    Solve,
    Verify,
    Generate,
    Lesson,
    Practice,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
struct Options {
    givens: Option<String>,
    marks: Option<MarksMeaning>,
    techniques: Option<Vec<String>>,
    without: Vec<String>,
    uniqueness: Option<bool>,
    level: Option<u8>,
    technique: Option<String>,
    all: bool,
    to_digit: bool,
    cell: Option<Cell>,
    digit: Option<Digit>,
    seed: u64,
    grade: Option<Grade>,
    er: Option<[f64; 2]>,
    minutes: Option<[f64; 2]>,
    symmetry: Option<String>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum MarksMeaning {
    Full,
    Partial,
}

fn text(error: impl ToString) -> String {
    error.to_string()
}

fn techniques(names: &[String]) -> Result<Vec<Technique>, String> {
    let groups = names.iter().map(|name| Technique::named(name).map_err(text));
    Ok(groups.collect::<Result<Vec<_>, _>>()?.concat())
}

impl Call {
    pub(super) fn answer(&self, voice: Voice) -> Reply {
        let (options, solver) = (&self.options, self.options.solver()?);
        let position = || self.position(voice);
        let hint = || Ok::<_, String>(solver.hint(&position()?, &options.hint_request()?));
        let technique = || self.input.parse::<Technique>().map_err(text);
        match self.name {
            Name::Read => self.read(voice),
            Name::Hint => enveloped(hint()?.json(voice)),
            Name::HintSvg => reply(&svg::document(&[hint()?.story(voice)], voice)),
            Name::Trace => enveloped(solver.trace(&position()?).json(voice)),
            Name::Why => {
                let cell = options.cell.ok_or("why needs a cell")?;
                enveloped(solver.why(&position()?, cell, options.digit).json(voice))
            }
            Name::Check => enveloped(Situation::of(&position()?).json(voice)),
            Name::Rate => {
                let situation = Situation::of(&position()?);
                let rating = solver.rate_situation(&situation);
                enveloped(RatingJson::new(&situation, rating.as_ref(), voice))
            }
            Name::Solve => {
                let situation = Situation::of(&position()?);
                let (puzzle, solutions) = (situation.puzzle(), situation.solutions());
                let solution = situation.solution();
                enveloped(json!({ "puzzle": puzzle, "solution": solution, "solutions": solutions }))
            }
            Name::Verify => enveloped(match verify(&self.input) {
                Ok(_) => json!({ "valid": true }),
                Err(refusal) => json!({ "valid": false, "error": refusal.explain(voice) }),
            }),
            Name::Generate => {
                let generator = options.generator(solver)?;
                let puzzle = generator.generate(options.seed, 0).map_err(|it| it.explain(voice))?;
                enveloped(Generated::new(puzzle, &generator, options.seed))
            }
            Name::Lesson => enveloped(LessonJson::new(technique()?, voice)),
            Name::Practice => reply(&technique()?.practice(options.seed).to_string()),
        }
    }

    fn read(&self, voice: Voice) -> Reply {
        let entries = Reader::new(self.input.as_bytes()).map(|read| match read {
            Ok(entry) => {
                let (puzzle, position) = (entry.position.puzzle(), entry.position.to_line());
                json!({ "line": entry.line, "label": entry.label, "puzzle": puzzle, "position": position })
            }
            Err(error) => json!({ "line": error.line, "error": error.explain(voice) }),
        });
        reply(&entries.collect::<Vec<_>>())
    }

    fn position(&self, voice: Voice) -> Result<Position, String> {
        let read = |text: &str| text.parse::<Position>().map_err(|error| error.explain(voice));
        let position = match self.options.marks {
            Some(MarksMeaning::Full) => read(&self.input)?.with_marks(Marks::Full),
            Some(MarksMeaning::Partial) => read(&self.input)?.with_marks(Marks::Partial),
            None => read(&self.input)?,
        };
        let Some(givens) = &self.options.givens else { return Ok(position) };
        let givens: Puzzle = *read(givens)?.puzzle();
        position.with_givens(&givens).map_err(|it| say!(voice, "givens-mismatch", cell = it.cell))
    }
}

fn enveloped(body: impl serde::Serialize) -> Reply {
    reply(&Envelope::new(body))
}

impl Options {
    fn solver(&self) -> Result<Solver, String> {
        let chosen = self.techniques.as_deref().map(techniques).transpose()?;
        let solver =
            chosen.map_or_else(Solver::new, Solver::only).without(techniques(&self.without)?);
        Ok(if self.uniqueness == Some(false) { solver.without_uniqueness() } else { solver })
    }

    fn hint_request(&self) -> Result<HintRequest, String> {
        let level = self.level.map_or(Some(Level::Result), Level::new);
        let request = HintRequest::new().level(level.ok_or("the levels are 1 to 4")?);
        let wanted = techniques(self.technique.as_slice())?;
        let request = wanted.into_iter().fold(request, HintRequest::technique);
        Ok(match (self.all, self.to_digit) {
            (true, _) => request.all(),
            (_, true) => request.to_digit(),
            _ => request,
        })
    }

    fn generator(&self, solver: Solver) -> Result<Generator, String> {
        let symmetry = self.symmetry.as_deref().map(str::parse::<Symmetry>).transpose();
        let technique = self.technique.as_deref().map(str::parse::<Technique>).transpose();
        let er = self.er.map(|ends| ends.map(|er| (er * 10.0).round() as u8));
        let generator = Generator::new().solver(solver);
        let generator = symmetry.map_err(text)?.into_iter().fold(generator, Generator::symmetry);
        let generator = technique.map_err(text)?.into_iter().fold(generator, Generator::technique);
        let generator = self.grade.into_iter().fold(generator, Generator::grade);
        let generator = er.into_iter().fold(generator, |it, [low, high]| it.er(low..=high));
        Ok(self.minutes.into_iter().fold(generator, |it, [low, high]| it.minutes(low..=high)))
    }
}
