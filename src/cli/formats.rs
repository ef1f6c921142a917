//! The names of the formats, as the values of `--from` and `--to`.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::format::Naming;
use crate::{Format, InputFormat};

pub(super) fn to_read() -> impl TypedValueParser<Value = InputFormat> {
    values(InputFormat::NAMINGS).try_map(|name| name.parse::<InputFormat>())
}

pub(super) fn to_write() -> impl TypedValueParser<Value = Format> {
    values(Format::NAMINGS).try_map(|name| name.parse::<Format>())
}

pub(super) fn help_for_from() -> String {
    let ids = Naming::listed(InputFormat::NAMINGS);
    format!("The input's format: {ids} [default: told from it]")
}

fn values(namings: &'static [Naming]) -> PossibleValuesParser {
    PossibleValuesParser::new(namings.iter().map(|naming| {
        let help = naming.about.trim().trim_end_matches('.');
        PossibleValue::new(naming.id).aliases(naming.aliases).help(help)
    }))
}
