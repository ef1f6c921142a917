use super::{Narrate, Telling};
use crate::step::pattern::chain::Chain;

impl Narrate for Chain {
    fn outline(&self, _: &Telling<'_>) -> String {
        match *self {}
    }

    fn reason(&self, _: &Telling<'_>) -> String {
        match *self {}
    }
}
