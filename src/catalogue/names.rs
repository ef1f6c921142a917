//! The names by which people ask for a technique.

use std::str::FromStr;

use super::{Family, Form, Technique};

impl Technique {
    pub(crate) fn aliases(self) -> impl Iterator<Item = &'static str> {
        self.record().aliases.split_whitespace()
    }

    /// What is left of a name when the ways of typing it are set aside.
    pub(crate) fn essence_of(name: &str) -> String {
        essence(name).replace('ё', "е")
    }

    /// The techniques that `name` stands for: a family, one technique, or all its numbered types.
    pub(crate) fn named(name: &str) -> Result<Vec<Self>, UnknownTechnique> {
        let is_named = |technique: &Self| {
            let is_number = |symbol: char| symbol.is_ascii_digit();
            let typed = technique.aliases().filter(|alias| alias.ends_with(is_number));
            let mut untyped =
                typed.chain([technique.id()]).map(|id| id.trim_end_matches(is_number));
            same_name(name, technique.family().id()) || untyped.any(|id| same_name(name, id))
        };
        let group: Vec<Self> = Self::ALL.iter().copied().filter(is_named).collect();
        match family_with_other_name(name) {
            Some(family) => Self::named(family.id()),
            None if group.is_empty() => Ok(vec![name.parse()?]),
            None => Ok(group),
        }
    }
}

impl Form {
    /// The form that `name` stands for, however it is capitalised or spaced.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|form| same_name(name, form.id()))
    }
}

fn family_with_other_name(name: &str) -> Option<Family> {
    let other_names = [
        ("als", Family::AlmostLockedSets),
        ("coloring", Family::Colouring),
        ("locked-candidates", Family::Intersections),
        ("single-digit-patterns", Family::OneDigit),
    ];
    other_names.into_iter().find(|(other, _)| same_name(name, other)).map(|(_, family)| family)
}

/// People write `Naked Pairs`, `naked_pair` and `BUG+1`: only letters and digits count.
fn essence(name: &str) -> String {
    let kept = name.chars().filter(|symbol| symbol.is_alphanumeric());
    kept.flat_map(char::to_lowercase).collect::<String>().trim_end_matches('s').to_owned()
}

fn same_name(one: &str, other: &str) -> bool {
    essence(one) == essence(other)
}

/// The text is not the name of a technique.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{name:?} is not a technique{}", suggestion(name))]
pub struct UnknownTechnique {
    name: String,
}

fn suggestion(name: &str) -> String {
    if let Some(form) = Form::named(name) {
        return format!(", but a form of {}", form.techniques()[0]);
    }
    let typed = essence(name);
    let likeness = |id: &&str| strsim::jaro_winkler(&typed, &essence(id));
    let ids = Technique::ALL.iter().rev().map(|technique| technique.id());
    let ids = Form::ALL.iter().map(|form| form.id()).chain(ids);
    match ids.max_by(|one, other| likeness(one).total_cmp(&likeness(other))) {
        Some(id) if likeness(&id) > 0.8 => format!("; did you mean {id}?"),
        _ => String::new(),
    }
}

impl FromStr for Technique {
    type Err = UnknownTechnique;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let all = || Self::ALL.iter().copied();
        let answers_to = |technique: &Self| {
            technique.aliases().chain([technique.id()]).any(|known| same_name(name, known))
        };
        let found =
            all().find(|technique| technique.id() == name).or_else(|| all().find(answers_to));
        found.ok_or_else(|| UnknownTechnique { name: name.to_owned() })
    }
}

whydoku_grid::read_from_text!(Technique);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_leads_to_its_own_technique() {
        for &technique in Technique::ALL {
            for name in technique.aliases().chain([technique.id()]) {
                assert_eq!(name.to_uppercase().replace('-', " ").parse(), Ok(technique));
            }
        }
    }

    #[test]
    fn a_family_or_an_untyped_name_stands_for_several() {
        assert_eq!(Technique::named("intersections"), Technique::named("Locked Candidates"));
        assert_eq!(Technique::named("unique-rectangle").unwrap().len(), 6);
        assert_eq!(Technique::named("UR"), Technique::named("unique-rectangle"));
        assert_eq!(Technique::named("x-wing"), Ok(vec![Technique::XWing]));
    }

    #[test]
    fn a_misspelt_name_gets_a_suggestion() {
        let error = "swordfsh".parse::<Technique>().unwrap_err();
        assert!(error.to_string().ends_with("did you mean swordfish?"), "{error}");
    }
}
