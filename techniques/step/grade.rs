/// A tier of techniques, easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Beginner,
    Easy,
    Medium,
    Hard,
    Expert,
    Master,
    Extreme,
}
