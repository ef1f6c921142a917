//! Generates the JSON Schema, and the TypeScript and Python types, from the library's calls.

mod generator;
mod plain;
mod python;
mod typescript;

use std::fs;

use anyhow::{Context, Result, ensure};
use schemars::SchemaGenerator;
use serde_json::{Map, Value, json};
use whydoku::schema::{Catalogue, PageCatalogue, Signature};

use crate::in_checkout;

const NOTICE: &str = "Generated from src/api by `cargo xtask types`.";

/// Schemas by the names of their types.
type Definitions = Map<String, Value>;

pub(crate) fn run(check: bool) -> Result<()> {
    let types = Types::of(Catalogue::of_commands());
    let files = [
        ("docs/schema.json", types.json_schema()),
        ("web/package/src/types.ts", typescript::module(&types)?),
        ("web/src/engine/types.ts", typescript::page_module(PageCatalogue::of_page())?),
        ("python/whydoku/types.py", python::module(&types)?),
    ];
    for (name, text) in files {
        let path = in_checkout(name);
        if !fs::read_to_string(&path).is_ok_and(|stored| stored == text) {
            ensure!(!check, "{name} is out of date: run `cargo xtask types`");
            fs::write(path, text).with_context(|| format!("cannot write {name}"))?;
        }
    }
    Ok(())
}

/// The catalogue, with every schema in its plain form.
struct Types {
    answers: Definitions,
    /// The answers, and the values that options take.
    values: Definitions,
    groups: Vec<Group>,
    calls: Vec<Signature>,
}

impl Types {
    fn of(Catalogue { answers, options, bases, mut calls }: Catalogue) -> Self {
        let (answers, mut values) = (definitions(answers), definitions(options));
        let group = |(name, base)| {
            let schema = values.remove(&name).expect("every group is defined");
            Group { name, base, schema }
        };
        let groups = bases.into_iter().map(group).collect();
        values.extend(answers.clone());
        calls.iter_mut().for_each(|call| call.answer = plain::simplified(call.answer.take()));
        Self { answers, values, groups, calls }
    }

    fn json_schema(&self) -> String {
        let has_version = |schema: &Value| {
            let first = schema.get("anyOf").map_or(schema, |variants| &variants[0]);
            first["properties"].get("version").is_some()
        };
        let printed = self.answers.iter().filter(|(_, schema)| has_version(schema));
        let schema = json!({
            "$schema": "https://json-schema.org/draft/2020-12/schema",
            "$comment": NOTICE,
            "title": "An object that whydoku prints under --json",
            "anyOf": Value::from_iter(printed.map(|(name, _)| reference(name))),
            "$defs": self.answers,
        });
        format!("{schema:#}\n")
    }
}

/// A group of options.
struct Group {
    name: String,
    /// The more general group that it adds to.
    base: Option<String>,
    schema: Value,
}

impl Group {
    fn fields(&self) -> impl Iterator<Item = (&str, &Value)> {
        let all = self.schema["properties"].as_object().into_iter().flatten();
        all.map(|(name, schema)| (name.as_str(), schema))
    }

    fn requires(&self, field: &str) -> bool {
        self.schema["required"].as_array().is_some_and(|all| all.contains(&json!(field)))
    }
}

/// Every type that `generator` has met, in its plain form.
fn definitions(mut generator: SchemaGenerator) -> Definitions {
    let each = generator.take_definitions(true).into_iter();
    each.map(|(name, schema)| (plain::name(&name), plain::simplified(schema))).collect()
}

fn reference(name: &str) -> Value {
    json!({ "$ref": format!("#/$defs/{name}") })
}

fn camel_case(name: &str) -> String {
    let mut words = name.split(['_', '-']);
    let first = words.next().unwrap_or_default().to_owned();
    words.fold(first, |so_far, word| so_far + &word[..1].to_uppercase() + &word[1..])
}
