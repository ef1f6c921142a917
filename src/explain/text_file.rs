//! The files that hold a language's words and lessons.
//!
//! They are part of the library, except in the WebAssembly module. That is handed them when it
//! starts, so that a page fetches only the language that it speaks.

/// `text_file!("folder/", "name")` is the file at that path from the top of the project.
macro_rules! text_file {
    ($($part:expr),*) => {
        $crate::explain::text_file::TextFile {
            #[cfg(not(all(feature = "wasm-exports", target_arch = "wasm32")))]
            text: include_str!(concat!("../../", $($part),*)),
            #[cfg(all(feature = "wasm-exports", target_arch = "wasm32"))]
            path: concat!($($part),*),
        }
    };
}

pub(super) use text_file;

#[cfg(not(all(feature = "wasm-exports", target_arch = "wasm32")))]
mod place {
    use whydoku_techniques::Lessons;

    use crate::explain::Language;

    pub(in crate::explain) fn lesson_file(
        _id: &str,
        lessons: impl FnOnce() -> Lessons,
        language: Language,
    ) -> &'static str {
        match language {
            Language::English => lessons().english,
            Language::Russian => lessons().russian,
        }
    }

    pub(in crate::explain) struct TextFile {
        pub(in crate::explain) text: &'static str,
    }

    impl TextFile {
        pub(in crate::explain) fn text(&self) -> &'static str {
            self.text
        }
    }
}

#[cfg(all(feature = "wasm-exports", target_arch = "wasm32"))]
mod place {
    use std::cell::RefCell;
    use std::collections::BTreeMap;

    use whydoku_techniques::Lessons;

    use crate::explain::Language;

    thread_local!(static TEXTS: RefCell<BTreeMap<&str, &str>> = const { RefCell::new(BTreeMap::new()) });

    pub(in crate::explain) struct TextFile {
        pub(in crate::explain) path: &'static str,
    }

    impl TextFile {
        /// Empty for a language that the module was not given.
        pub(in crate::explain) fn text(&self) -> &'static str {
            TEXTS.with_borrow(|texts| texts.get(self.path).copied().unwrap_or_default())
        }
    }

    pub(in crate::explain) fn lesson_file(
        id: &str,
        _lessons: impl FnOnce() -> Lessons,
        language: Language,
    ) -> &'static str {
        let name = format!("{id}.{}.md", language.code());
        TEXTS.with_borrow(|texts| texts.get(&*name).copied().unwrap_or_default())
    }

    /// Takes the files of a language, as a JSON object from path to text, before anything is said.
    pub(crate) fn supply(pack: &[u8]) {
        let files: BTreeMap<String, String> = serde_json::from_slice(pack).unwrap_or_default();
        let kept = files.into_iter().map(|(path, text)| (&*path.leak(), &*text.leak()));
        TEXTS.with_borrow_mut(|texts| texts.extend(kept));
    }
}

#[cfg(all(feature = "wasm-exports", target_arch = "wasm32"))]
pub(crate) use place::supply;
pub(super) use place::{TextFile, lesson_file};
