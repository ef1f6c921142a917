//! The lessons, which are kept beside the code of their techniques.

use crate::step::{Form, Technique};
use crate::{catalogue, forms};

/// A lesson in each language, in Markdown.
pub struct Lessons {
    pub english: &'static str,
    pub russian: &'static str,
}

macro_rules! lessons {
    ($folder:ident, $id:literal) => {
        Lessons {
            english: include_str!(concat!(stringify!($folder), "/", $id, ".en.md")),
            russian: include_str!(concat!(stringify!($folder), "/", $id, ".ru.md")),
        }
    };
}

macro_rules! embed_lessons {
    ($($family:ident $family_id:literal in $folder:ident {
        $($name:ident $id:literal, $($record:ident)::+;)*
    })*) => {
        impl Technique {
            pub const fn lessons(self) -> Lessons {
                match self {
                    $($(Self::$name => lessons!($folder, $id),)*)*
                }
            }
        }
    };
}

macro_rules! embed_lessons_of_forms {
    ($($name:ident $id:literal of $($technique:ident)+;)*) => {
        impl Form {
            pub const fn lessons(self) -> Lessons {
                match self {
                    $(Self::$name => lessons!(forms, $id),)*
                }
            }
        }
    };
}

catalogue!(embed_lessons);
forms!(embed_lessons_of_forms);
