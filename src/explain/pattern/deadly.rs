use super::{Narrate, Telling};
use crate::step::pattern::deadly::Deadly;

impl Narrate for Deadly {
    fn outline(&self, _: &Telling<'_>) -> String {
        match *self {}
    }

    fn reason(&self, _: &Telling<'_>) -> String {
        match *self {}
    }
}
