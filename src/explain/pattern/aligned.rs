use super::{Narrate, Telling};
use crate::step::pattern::aligned::Aligned;

impl Narrate for Aligned {
    fn outline(&self, _: &Telling<'_>) -> String {
        match *self {}
    }

    fn reason(&self, _: &Telling<'_>) -> String {
        match *self {}
    }
}
