//! Techniques, forms and grades as a user of the library knows them.
//!
//! Each has a twin in `whydoku_techniques`, with the same variants. These are types of their own
//! because they have methods that need words or the solver, such as `name` and `practice`.

mod form;
mod grade;
mod names;
mod subject;
mod technique;
#[cfg(test)]
mod tests;

pub use form::Form;
pub use grade::{Grade, UnknownGrade};
pub use names::UnknownTechnique;
pub(crate) use subject::Subject;
pub use technique::Technique;
pub use whydoku_techniques::step::Family;

/// Gives an enum `of` and `twin`, which lead from and to its twin.
macro_rules! twins {
    ($type:ident: $($variant:ident)*) => {
        impl $type {
            pub(crate) const fn of(twin: whydoku_techniques::step::$type) -> Self {
                match twin {
                    $(whydoku_techniques::step::$type::$variant => Self::$variant,)*
                }
            }

            #[allow(dead_code, reason = "no grade is handed back")]
            pub(crate) const fn twin(self) -> whydoku_techniques::step::$type {
                match self {
                    $(Self::$variant => whydoku_techniques::step::$type::$variant,)*
                }
            }
        }
    };
}

use twins;
