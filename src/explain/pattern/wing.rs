use super::{Narrate, Telling};
use crate::step::pattern::wing::Wing;

impl Narrate for Wing {
    fn outline(&self, _: &Telling<'_>) -> String {
        match *self {}
    }

    fn reason(&self, _: &Telling<'_>) -> String {
        match *self {}
    }
}
