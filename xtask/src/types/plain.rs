//! Brings a derived schema to a plain form, in which each part is just one of: a reference, a
//! choice (`anyOf`), a list of values (`enum`), or a single `type`.

use serde_json::{Map, Value, json};

/// `HintJson` is `Hint` to those who never see anything but JSON.
pub(super) fn name(of_rust_type: &str) -> String {
    of_rust_type.trim_end_matches("Json").to_owned()
}

pub(super) fn simplified(schema: Value) -> Value {
    let Value::Object(mut schema) = schema else { return json!({}) };
    for unwanted in ["format", "default", "unevaluatedProperties"] {
        schema.remove(unwanted);
    }
    // Later releases may add fields.
    schema.retain(|keyword, value| keyword != "additionalProperties" || *value != false);
    if let Some(Value::String(target)) = schema.get_mut("$ref") {
        *target = name(target);
    }
    if let Some(Value::String(text)) = schema.get_mut("description") {
        *text = text.replace('\n', " ");
    }
    if let Some(variants) = schema.remove("oneOf") {
        schema.insert("anyOf".into(), variants);
    }
    if let Some(only) = schema.remove("const") {
        schema.insert("enum".into(), json!([only]));
    }
    // Only maps with numbers for keys have patterns.
    if let Some(Value::Object(patterns)) = schema.remove("patternProperties") {
        schema.extend(patterns.into_iter().map(|(_, it)| ("additionalProperties".into(), it)));
    }
    split_types(&mut schema);
    parts(&mut schema).for_each(|part| *part = simplified(part.take()));
    drop_nulls_that_are_never_written(&mut schema);
    share_out_fields(&mut schema);
    merge_choices(&mut schema);
    Value::Object(schema)
}

/// `"type": ["string", "null"]` becomes a choice.
fn split_types(schema: &mut Map<String, Value>) {
    let Some(Value::Array(types)) = schema.get("type").cloned() else { return };
    let is_general = |keyword: &str| ["description", "nullable"].contains(&keyword);
    let mut details = schema.clone();
    details.retain(|keyword, _| !is_general(keyword));
    schema.retain(|keyword, _| is_general(keyword));
    let variant = |kind: Value| {
        let mut variant = if kind == "null" { Map::new() } else { details.clone() };
        variant.insert("type".into(), kind);
        Value::Object(variant)
    };
    schema.insert("anyOf".into(), types.into_iter().map(variant).collect());
}

/// The schemas directly within a schema.
fn parts(schema: &mut Map<String, Value>) -> impl Iterator<Item = &mut Value> {
    schema.iter_mut().flat_map(|(keyword, value)| match (keyword.as_str(), value) {
        ("properties" | "$defs", Value::Object(named)) => named.values_mut().collect(),
        ("anyOf" | "prefixItems", Value::Array(parts)) => parts.iter_mut().collect(),
        ("items" | "additionalProperties", part) => vec![part],
        _ => Vec::new(),
    })
}

/// Applies `change` to a plain schema and to every schema within it.
pub(super) fn each_part(schema: &mut Value, change: fn(&mut Map<String, Value>)) {
    if let Value::Object(schema) = schema {
        change(schema);
        parts(schema).for_each(|part| each_part(part, change));
    }
}

/// An `Option` that may be left out is left out rather than null, unless marked `nullable`.
fn drop_nulls_that_are_never_written(schema: &mut Map<String, Value>) {
    let required = schema.get("required").and_then(Value::as_array).cloned().unwrap_or_default();
    let Some(Value::Object(fields)) = schema.get_mut("properties") else { return };
    for (name, field) in fields {
        let field = field.as_object_mut().unwrap();
        if field.remove("nullable").is_none()
            && !required.contains(&json!(name))
            && let Some(Value::Array(variants)) = field.get_mut("anyOf")
        {
            variants.retain(|variant| variant["type"] != "null");
            merge_choices(field);
        }
    }
}

/// A flattened enum leaves fields beside a choice. Each variant gets them.
fn share_out_fields(schema: &mut Map<String, Value>) {
    if !schema.contains_key("anyOf") {
        return;
    }
    let Some(Value::Object(fields)) = schema.remove("properties") else { return };
    let required = schema.remove("required").unwrap_or(json!([]));
    schema.remove("type");
    for variant in schema["anyOf"].as_array_mut().unwrap() {
        variant["properties"].as_object_mut().unwrap().extend(fields.clone());
        variant["required"].as_array_mut().unwrap().extend(required.as_array().unwrap().clone());
    }
}

/// A choice among names is a list of them, and a choice of one is no choice.
fn merge_choices(schema: &mut Map<String, Value>) {
    let Some(Value::Array(variants)) = schema.get("anyOf") else { return };
    let names: Option<Vec<_>> = variants.iter().map(|it| it.get("enum")?.as_array()).collect();
    let merged = match (&variants[..], names) {
        ([only], _) => only.clone(),
        (_, Some(names)) => json!({ "enum": Vec::from_iter(names.into_iter().flatten()) }),
        _ => return,
    };
    schema.remove("anyOf");
    for (keyword, value) in merged.as_object().unwrap() {
        schema.entry(keyword).or_insert(value.clone());
    }
}

/// A list of a fixed length is to be typed as any other list.
pub(super) fn forget_lengths(schema: &mut Map<String, Value>) {
    if schema.contains_key("items") {
        schema.retain(|keyword, _| keyword != "minItems" && keyword != "maxItems");
    }
}
