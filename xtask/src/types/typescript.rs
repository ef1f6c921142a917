//! The types of the npm package and of the page, written by `json-schema-to-typescript`.

use std::process::Command;

use anyhow::{Result, ensure};
use serde_json::{Map, Value, json};
use whydoku::schema::{PageCatalogue, PageSignature};

use super::{
    Definitions, Group, NOTICE, Types, camel_case, definitions, generator, plain, reference,
};
use crate::in_checkout;

const PACKAGE_HEAD: &str = "\
// Later releases may add fields and values.
/* eslint-disable @typescript-eslint/consistent-indexed-object-style */
";

const PAGE_HEAD: &str = "\
/* eslint-disable @typescript-eslint/consistent-indexed-object-style */
/* eslint-disable @typescript-eslint/no-empty-object-type */
";

pub(super) fn module(types: &Types) -> Result<String> {
    let mut definitions = types.values.clone();
    definitions.extend(types.groups.iter().map(|group| (group.name.clone(), options(group))));
    let calls = types.calls.iter().map(|call| {
        let sides = [("options", reference(&call.options)), ("answer", call.answer.clone())];
        (call.name, record(sides))
    });
    compiled(PACKAGE_HEAD, "Calls", record(calls), definitions)
}

pub(super) fn page_module(PageCatalogue { types, calls }: PageCatalogue) -> Result<String> {
    let calls = calls.into_iter().map(|PageSignature { name, question, answer }| {
        let question = question.map_or(json!({ "tsType": "Uint8Array" }), plain::simplified);
        (name, record([("question", question), ("answer", plain::simplified(answer))]))
    });
    compiled(PAGE_HEAD, "PageCalls", record(calls), definitions(types))
}

/// A module that exports `root` under that `name`, and every one of the definitions.
fn compiled(head: &str, name: &str, mut root: Value, definitions: Definitions) -> Result<String> {
    root["title"] = name.into();
    root["$defs"] = definitions.into();
    plain::each_part(&mut root, plain::forget_lengths);
    plain::each_part(&mut root, write_tuples_as_in_draft_7);
    plain::each_part(&mut root, refer_by_name);

    let installed =
        Command::new(in_checkout("web/scripts/install")).stdout(std::io::stderr()).status()?;
    ensure!(installed.success(), "the npm packages could not be installed");
    let mut json2ts = Command::new(in_checkout("web/node_modules/.bin/json2ts"));
    json2ts.args(["--unreachableDefinitions", "--no-additionalProperties"]);
    json2ts.args(["--style.printWidth=100", "--style.bracketSpacing"]);
    json2ts.arg(format!("--bannerComment=// {NOTICE}\n{head}"));
    Ok(without_origins(&generator::output(&mut json2ts, &root)?))
}

/// The generator does not know `prefixItems`.
fn write_tuples_as_in_draft_7(schema: &mut Map<String, Value>) {
    if let Some(items) = schema.remove("prefixItems") {
        schema.insert("items".into(), items);
    }
}

/// The generator would copy a type, as `Cell1`, for each reference that has a description.
fn refer_by_name(schema: &mut Map<String, Value>) {
    if let Some(Value::String(target)) = schema.remove("$ref") {
        schema.insert("tsType".into(), target.trim_start_matches("#/$defs/").into());
    }
}

/// The generator ends each type's comment with its place in the schema, which users never see.
fn without_origins(module: &str) -> String {
    let origin = [" * This interface was referenced by ", " * via the `definition` "];
    let lines = module.split_inclusive('\n');
    let kept: String = lines.filter(|line| !origin.iter().any(|it| line.starts_with(it))).collect();
    kept.replace(" *\n */\n", " */\n").replace("/**\n */\n", "")
}

/// An object that has all of these fields.
fn record<'a>(fields: impl IntoIterator<Item = (&'a str, Value)>) -> Value {
    let fields: Map<_, _> = fields.into_iter().map(|(name, it)| (name.to_owned(), it)).collect();
    json!({ "type": "object", "required": Vec::from_iter(fields.keys()), "properties": fields })
}

fn options(group: &Group) -> Value {
    let (mut fields, mut required) = (Map::new(), Vec::new());
    for (field, schema) in group.fields() {
        // JavaScript has two options under other names than the command line.
        let (name, schema) = match (group.name.as_str(), field) {
            ("HintOptions", "digit") => ("toDigit".to_owned(), schema.clone()),
            (_, "no_uniqueness") => {
                let comment = "False leaves out the techniques that assume one solution.";
                ("uniqueness".to_owned(), json!({ "type": "boolean", "description": comment }))
            }
            _ => (camel_case(field), schema.clone()),
        };
        required.extend(group.requires(field).then(|| name.clone()));
        fields.insert(name, schema);
    }
    let mut options = json!({ "type": "object", "properties": fields, "required": required });
    if let Some(base) = &group.base {
        options["extends"] = json!([reference(base)]);
    }
    options
}
