use super::{Narrate, Telling};
use crate::step::pattern::template::Template;

impl Narrate for Template {
    fn outline(&self, _: &Telling<'_>) -> String {
        match *self {}
    }

    fn reason(&self, _: &Telling<'_>) -> String {
        match *self {}
    }
}
