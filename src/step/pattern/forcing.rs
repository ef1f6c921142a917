use crate::grid::Grid;
use crate::proof::Rule;
use crate::step::{Effect, Highlights, Shape};

#[derive(Clone, Debug)]
pub(crate) enum Forcing {}

impl Shape for Forcing {
    fn proof(&self, _: &Grid, _: &Effect) -> Vec<Rule> {
        match *self {}
    }

    fn highlights(&self, _: &Grid) -> Highlights {
        match *self {}
    }
}
