//! Words and pictures as HTML.

mod argument;
mod sheet;
mod walkthrough;

pub(crate) use argument::argument;
#[cfg(feature = "cli")]
pub(crate) use sheet::sheet;
pub(crate) use sheet::sheet_content;
pub(crate) use walkthrough::{Walkthrough, page};

use super::{Panel, svg};
use crate::explain::Voice;
use crate::format::markup_text;

/// A page that needs no other file. `title` and `body` are markup.
pub(crate) fn document(title: &str, style: &str, body: &str, voice: Voice) -> String {
    let language = voice.language.code();
    format!(
        r#"<!doctype html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
{style}</style>
</head>
<body>
{body}
</body>
</html>
"#
    )
}

/// A paragraph for each line of `text`, set in as far as the line is.
pub(crate) fn paragraphs(text: &str) -> String {
    let paragraph = |line: &str| {
        let depth = (line.len() - line.trim_start().len()).div_ceil(2);
        let (open, close) = (r#"<div class="deeper">"#.repeat(depth), "</div>".repeat(depth));
        format!("{open}<p>{}</p>{close}", markup_text(line.trim()))
    };
    text.lines().filter(|line| !line.trim().is_empty()).map(paragraph).collect()
}

/// The legend of a panel as a list; nothing for a plain board.
pub(crate) fn legend(panel: &Panel, voice: Voice) -> String {
    key_list(&svg::legend(&panel.picture, voice))
}

fn key_list(keys: &[svg::Key]) -> String {
    let items = keys
        .iter()
        .map(|key| format!("<li><span>{}</span>{}</li>", key.signs(), markup_text(&key.meaning)));
    let items: String = items.collect();
    if keys.is_empty() { items } else { format!(r#"<ul class="legend">{items}</ul>"#) }
}
