use std::fmt;

use super::{Technique, twins};

macro_rules! define_forms {
    ($($name:ident $id:literal of $($technique:ident)+;)*) => {
        /// A narrower name that players have for some patterns of a [`Technique`].
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Form {
            $(#[doc = concat!("`", $id, "`")] $name,)*
        }

        twins!(Form: $($name)*);

        impl Form {
            /// Every form.
            pub const ALL: &[Self] = &[$(Self::$name,)*];

            /// The name used in JSON and on the command line.
            pub const fn id(self) -> &'static str {
                [$($id,)*][self as usize]
            }

            /// The techniques whose steps can have this form, the usual one first.
            pub const fn techniques(self) -> &'static [Technique] {
                match self {
                    $(Self::$name => &[$(Technique::$technique,)+],)*
                }
            }
        }
    };
}

whydoku_techniques::forms!(define_forms);

impl fmt::Display for Form {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

whydoku_grid::spelled_as_text!(Form);
