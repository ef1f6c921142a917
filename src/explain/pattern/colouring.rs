use super::{Narrate, Telling};
use crate::step::pattern::colouring::Colouring;

impl Narrate for Colouring {
    fn outline(&self, _: &Telling<'_>) -> String {
        match *self {}
    }

    fn reason(&self, _: &Telling<'_>) -> String {
        match *self {}
    }
}
