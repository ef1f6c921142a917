//! The formats of input, and how any format is named: once, for parsing, JSON, the schema and the
//! command line.

/// What one format is called.
pub(crate) struct Naming {
    pub(crate) id: &'static str,
    pub(crate) aliases: &'static [&'static str],
    /// Its doc comment.
    #[cfg(feature = "cli")]
    pub(crate) about: &'static str,
}

impl Naming {
    /// The index of the one that answers to `name`, in any case.
    pub(super) fn find(all: &[Self], name: &str) -> Result<usize, UnknownFormat> {
        let is_it = |known: &&str| known.eq_ignore_ascii_case(name);
        let found = all.iter().position(|it| is_it(&it.id) || it.aliases.iter().any(is_it));
        found.ok_or_else(|| UnknownFormat { name: name.to_owned(), known: Self::listed(all) })
    }

    /// The ids, as in `line, grid or csv`.
    pub(crate) fn listed(all: &[Self]) -> String {
        let mut ids = Vec::from_iter(all.iter().map(|naming| naming.id));
        let last = ids.pop().unwrap_or_default();
        format!("{} or {last}", ids.join(", "))
    }
}

/// The text is not the name of a format.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{name:?} is not a format: use {known}")]
pub struct UnknownFormat {
    name: String,
    known: String,
}

/// Defines an enum of formats. Each variant has one line of doc comment, its id, and any aliases.
macro_rules! formats {
    ($(#[$attribute:meta])* pub enum $type:ident {
        $(#[doc = $about:literal] $variant:ident = $id:literal $(| $alias:literal)*,)*
    }) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $type {
            $(#[doc = $about] #[cfg_attr(feature = "schema", schemars(rename = $id))] $variant,)*
        }

        impl $type {
            /// Every format.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            pub(crate) const NAMINGS: &[crate::format::Naming] = &[$(crate::format::Naming {
                id: $id,
                aliases: &[$($alias),*],
                #[cfg(feature = "cli")]
                about: $about,
            }),*];

            /// The name used in JSON and on the command line.
            pub const fn id(self) -> &'static str {
                Self::NAMINGS[self as usize].id
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.id())
            }
        }

        impl std::str::FromStr for $type {
            type Err = crate::format::UnknownFormat;

            fn from_str(name: &str) -> Result<Self, Self::Err> {
                crate::format::Naming::find(Self::NAMINGS, name).map(|index| Self::ALL[index])
            }
        }

        whydoku_grid::read_from_text!($type);
    };
}

pub(super) use formats;

formats! {
    /// A kind of input, for when it should not be told from the content.
    ///
    /// It parses from any name that `--from` takes.
    #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
    #[cfg_attr(feature = "schema", schemars(description = "A kind of input."))]
    pub enum InputFormat {
        /// One puzzle on every line that is not a comment.
        Line = "line" | "lines" | "sdm" | "position" | "canonical" | "hodoku" | "library",
        /// Nine rows of digits or of candidates, or a saved .sdk or .ss game.
        Grid = "grid" | "pencil-marks" | "sdk" | "sdx" | "ss",
        /// A table with a column of puzzles, or a sheet of nine rows.
        Csv = "csv" | "tsv" | "xlsx",
        /// JSON, JSON lines, or a list in a programming language.
        Json = "json",
        /// XML, as Open Sudoku and KSudoku write it.
        Xml = "xml" | "opensudoku" | "ksudoku",
        /// The tables of a web page.
        Html = "html",
        /// The links and packed codes in a text, and nothing else in it.
        Link = "link" | "sudokuwiki" | "sudokupad" | "f-puzzles" | "fpuzzles" | "sudoku-coach"
            | "coach",
        /// GNOME Sudoku's share code or saved game.
        Gnome = "gnome",
    }
}
