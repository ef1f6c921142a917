//! The small parsers behind the options. What they accept reads back from its own spelling.

#![no_main]

use std::fmt::{Debug, Display};
use std::str::FromStr;

use whydoku::{Cell, Format, Grade, InputFormat, Symmetry, Technique};

fn reads_back<T: FromStr<Err: Display + Debug> + Display + Debug + PartialEq>(text: &str) {
    match text.parse::<T>() {
        Ok(value) => assert_eq!(value.to_string().parse::<T>().unwrap(), value),
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    reads_back::<Cell>(text);
    reads_back::<Format>(text);
    reads_back::<Grade>(text);
    reads_back::<InputFormat>(text);
    reads_back::<Symmetry>(text);
    reads_back::<Technique>(text);
});
