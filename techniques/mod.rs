//! What each technique looks for. None of them sees the solution or builds a string.

mod almost_locked_sets;
mod chains;
mod colouring;
mod fish;
mod forcing;
mod intersections;
mod last_resorts;
mod one_digit;
mod singles;
mod subsets;
#[cfg(test)]
pub(crate) mod tests;
mod uniqueness;
mod wings;

use crate::search::{Goal, Sink, View};
use crate::step::{Deduction, Family, Technique};

/// What `technique` finds at its place in an order, where the easier ones have had their turn.
pub(crate) fn find(technique: Technique, view: &View<'_>, goal: Goal) -> Vec<Deduction> {
    search(technique, view, Sink::new(goal, technique, view))
}

/// What `technique` finds when it is asked for alone, its rarest forms included.
pub(crate) fn find_by_name(technique: Technique, view: &View<'_>, goal: Goal) -> Vec<Deduction> {
    search(technique, view, Sink::new(goal, technique, view).asked_by_name())
}

fn search(technique: Technique, view: &View<'_>, mut sink: Sink) -> Vec<Deduction> {
    let find = match technique.family() {
        Family::Singles => singles::find,
        Family::Intersections => intersections::find,
        Family::Subsets => subsets::find,
        Family::Fish => fish::find,
        Family::OneDigit => one_digit::find,
        Family::Wings => wings::find,
        Family::Colouring => colouring::find,
        Family::Uniqueness => uniqueness::find,
        Family::Chains => chains::find,
        Family::AlmostLockedSets => almost_locked_sets::find,
        Family::Forcing => forcing::find,
        Family::LastResorts => last_resorts::find,
    };
    // Whether the sink cut the search short makes no difference to what it holds.
    let _ = find(technique, view, &mut sink);
    sink.into_deductions()
}
