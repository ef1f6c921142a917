//! Runs a generator of types.

use std::io::Write;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

/// What `generator` prints when it is fed `schema`.
pub(super) fn output(generator: &mut Command, schema: &Value) -> Result<String> {
    let name = generator.get_program().display().to_string();
    let started = generator.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
    let mut child = started.with_context(|| format!("cannot run {name}"))?;
    let fed = child.stdin.take().expect("it is piped").write_all(schema.to_string().as_bytes());
    let output = child.wait_with_output()?;
    ensure!(output.status.success(), "{name} failed");
    fed?;
    Ok(String::from_utf8(output.stdout)?)
}
