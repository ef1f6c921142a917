//! Everything that the page says or knows about Sudoku.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::explain::{COURSE, family_name, say, templates};
use crate::render::svg::layout::{GRID, GUTTER, SIDE};
use crate::render::{Picture, svg};
use crate::{Cell, Family, Grade, Language, Notation, Puzzle, Technique, Voice};

pub(super) fn catalogue(voice: Voice) -> Value {
    let language = |&language: &Language| json!({ "id": language.code(), "name": say!(Voice::new(language), "page-language-name") });
    let grade = |&id: &Grade| json!({ "id": id, "name": id.name(voice) });
    let technique = |&id: &Technique| {
        let other_names = Value::from_iter(id.other_names(voice).chain(id.aliases()));
        json!({ "id": id, "name": id.name(voice), "grade": id.grade(), "otherNames": other_names })
    };
    let course =
        COURSE.iter().map(|it| json!({ "name": it.name(voice), "techniques": it.techniques }));
    let family = |&family: &Family| {
        let members = Technique::ALL.iter().filter(|one| one.family() == family).map(technique);
        let name = family_name(family, voice);
        json!({ "id": family.id(), "name": name, "techniques": Value::from_iter(members) })
    };
    let cell = |cell: Cell| json!({ "name": voice.cell(cell) });
    let notation = if voice.notation == Notation::RowColumn { "rc" } else { "a1" };
    let frame = svg::board(&Picture::plain(&Puzzle::EMPTY.to_grid()), voice);
    json!({
        "voice": { "lang": voice.language.code(), "notation": notation },
        "words": BTreeMap::from_iter(templates(voice.language, "page-")),
        "languages": Value::from_iter(Language::ALL.iter().map(language)),
        "grades": Value::from_iter(Grade::ALL.iter().map(grade)),
        "families": Value::from_iter(Family::ALL.iter().map(family)),
        "course": Value::from_iter(course),
        "cells": Value::from_iter(Cell::all().map(cell)),
        "frame": { "svg": frame, "start": GUTTER / SIDE, "size": GRID / SIDE },
    })
}
