use super::{Narrate, Telling};
use crate::step::pattern::forcing::Forcing;

impl Narrate for Forcing {
    fn outline(&self, _: &Telling<'_>) -> String {
        match *self {}
    }

    fn reason(&self, _: &Telling<'_>) -> String {
        match *self {}
    }
}
