use super::{Narrate, Telling};
use crate::step::pattern::one_digit::OneDigit;

impl Narrate for OneDigit {
    fn outline(&self, _: &Telling<'_>) -> String {
        match *self {}
    }

    fn reason(&self, _: &Telling<'_>) -> String {
        match *self {}
    }
}
