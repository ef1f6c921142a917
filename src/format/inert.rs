//! Keeps text from the input from acting as anything but text.

use std::borrow::Cow;

/// What a spreadsheet takes for the start of a formula.
const FORMULA_STARTS: [char; 4] = ['=', '+', '-', '@'];

/// `text` on one line, with nothing in it that a terminal would obey or that reorders the line.
pub(crate) fn terminal_text(text: &str) -> Cow<'_, str> {
    if !text.contains(is_active) {
        return Cow::Borrowed(text);
    }
    let inert = |symbol: char| match symbol {
        _ if !is_active(symbol) => symbol,
        _ if symbol.is_whitespace() => ' ',
        _ => char::REPLACEMENT_CHARACTER,
    };
    text.chars().map(inert).collect()
}

fn is_active(symbol: char) -> bool {
    symbol.is_control()
        || matches!(symbol, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

/// JSON with an escape for each symbol that a terminal would obey. JSON itself asks for fewer.
pub(crate) fn json_text(json: String) -> String {
    if json.is_ascii() && !json.contains('\x7f') {
        return json;
    }
    let mut inert = String::with_capacity(json.len());
    for symbol in json.chars() {
        match is_active(symbol) {
            true => inert += &format!("\\u{:04x}", u32::from(symbol)),
            false => inert.push(symbol),
        }
    }
    inert
}

/// `text` as one CSV field, quoted if need be, that no spreadsheet will run as a formula.
pub(crate) fn csv_field(text: &str) -> String {
    let text = terminal_text(text);
    let guard = if looks_like_formula(&text) { "'" } else { "" };
    if text.contains([',', ';', '"']) {
        format!("\"{guard}{}\"", text.replace('"', "\"\""))
    } else {
        format!("{guard}{text}")
    }
}

/// A field without the apostrophe that [`csv_field`] put before it.
pub(super) fn unguarded(field: &str) -> &str {
    field.strip_prefix('\'').filter(|rest| looks_like_formula(rest)).unwrap_or(field)
}

/// Apostrophes are looked past, so that guarding can be undone without loss.
fn looks_like_formula(text: &str) -> bool {
    text.trim_start_matches(['\'', ' ']).starts_with(FORMULA_STARTS)
}

/// `text` for the content or a quoted attribute of an HTML, SVG or XML element.
pub(crate) fn markup_text(text: &str) -> String {
    terminal_text(text)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
        .replace('\'', "&#39;")
}
