//! The types of the Python package, written by `datamodel-code-generator`.

use std::process::Command;

use anyhow::Result;
use serde_json::{Map, Value, json};

use super::{Group, NOTICE, Types, camel_case, generator, plain, reference};
use crate::in_checkout;

const DOCSTRING: &str =
    r#""""The options and the answers. Later releases may add fields and values.""""#;

const SETTINGS: &[&str] = &[
    "--input-file-type=jsonschema",
    "--output-model-type=typing.TypedDict",
    "--target-python-version=3.11",
    "--formatters=builtin",
    "--enum-field-as-literal=all",
    "--skip-root-model",
    "--strict-nullable",
    "--use-title-as-name",
    "--use-tuple-for-fixed-items",
    "--use-x-python-type-as-written",
    "--use-schema-description",
    "--use-field-description",
    "--use-single-line-docstring",
    "--use-double-quotes",
    "--no-use-closed-typed-dict",
    // With postponed annotations, a `TypedDict` takes every key for a required one.
    "--disable-future-imports",
];

pub(super) fn module(types: &Types) -> Result<String> {
    let mut definitions = types.values.clone();
    definitions.iter_mut().for_each(|(name, schema)| name_inner_records(schema, name));
    definitions.extend(types.groups.iter().map(|group| (group.name.clone(), options(group))));
    let mut schema = json!({ "$defs": definitions });
    plain::each_part(&mut schema, plain::forget_lengths);

    let mut codegen = Command::new(in_checkout("python/tool"));
    codegen.current_dir(in_checkout("python")).arg("datamodel-codegen").args(SETTINGS);
    codegen.arg(format!("--custom-file-header=# {NOTICE}\n{DOCSTRING}"));
    generator::output(&mut codegen, &schema)
}

/// A required option is a parameter of its function, and is left out here. Any other may be `None`.
fn options(group: &Group) -> Value {
    let member = |(name, schema): (&str, &Value)| {
        let mut kind = schema.clone();
        let description = kind.as_object_mut().and_then(|it| it.remove("description"));
        plain::each_part(&mut kind, allow_any_sequence);
        let mut member = json!({ "anyOf": [kind, { "type": "null" }] });
        description.into_iter().for_each(|text| member["description"] = text);
        (if name == "from" { "from_" } else { name }.to_owned(), member)
    };
    let optional = group.fields().filter(|(name, _)| !group.requires(name));
    let mut options =
        json!({ "type": "object", "properties": Map::from_iter(optional.map(member)) });
    if let Some(base) = &group.base {
        options["allOf"] = json!([reference(base)]);
    }
    options
}

/// Any sequence will do as an option, while an answer has lists.
fn allow_any_sequence(schema: &mut Map<String, Value>) {
    if schema.contains_key("items") {
        schema.insert("x-python-type".into(), "Sequence".into());
    }
}

/// Python needs a name for a record within another type: `SlipMoved` is a variant of `Slip`.
fn name_inner_records(schema: &mut Value, name: &str) {
    let joined = |part: &str| camel_case(&format!("{name}_{part}"));
    if let Some(Value::Array(variants)) = schema.get_mut("anyOf") {
        for variant in variants {
            name_inner_records(variant, &joined(&tag(variant)));
        }
    } else if let Some(Value::Object(fields)) = schema.get_mut("properties") {
        fields.iter_mut().for_each(|(field, schema)| name_inner_records(schema, &joined(field)));
        schema["title"] = name.into();
    }
}

/// What tells a variant from the others: a field with a fixed value, or else its first field.
fn tag(variant: &Value) -> String {
    let fixed = |(name, schema): (&String, &Value)| match schema["enum"].as_array()?.as_slice() {
        [Value::String(kind)] => Some(kind.clone()),
        [Value::Bool(true)] => Some(name.clone()),
        [Value::Bool(false)] => Some(format!("not_{name}")),
        _ => None,
    };
    let first = || variant["required"][0].as_str().unwrap_or("item").to_owned();
    variant["properties"].as_object().into_iter().flatten().find_map(fixed).unwrap_or_else(first)
}
