use super::{Narrate, Telling};
use crate::step::pattern::als::Als;

impl Narrate for Als {
    fn outline(&self, _: &Telling<'_>) -> String {
        match *self {}
    }

    fn reason(&self, _: &Telling<'_>) -> String {
        match *self {}
    }
}
