//! The lessons, which are kept beside the code of their techniques.

use super::{Language, Voice, say};
use crate::step::{Technique, catalogue};

macro_rules! embed_lessons {
    ($($family:ident $family_id:literal in $folder:literal {
        $($name:ident $id:literal $grade:ident $aliases:literal,)*
    })*) => {
        /// Each language's lessons lie together, which makes the page's download smaller.
        const LESSONS: [&[&str]; 2] = [
            &[$($(include_str!(concat!("../../techniques/", $folder, "/", $id, ".en.md")),)*)*],
            &[$($(include_str!(concat!("../../techniques/", $folder, "/", $id, ".ru.md")),)*)*],
        ];
    };
}

catalogue!(embed_lessons);

impl Technique {
    /// The lesson, in Markdown: the idea, how to spot it, and the usual mistake.
    ///
    /// ```
    /// use whydoku::{Language, Technique};
    ///
    /// assert!(Technique::XWing.lesson(Language::English).starts_with("## The idea"));
    /// ```
    pub fn lesson(self, language: Language) -> &'static str {
        LESSONS[language as usize][self as usize]
    }

    /// Its family, its grade, its other names and whether it assumes one solution.
    pub(crate) fn facts(self, voice: Voice) -> String {
        let names: Vec<&str> = self.aliases().collect();
        let facts = [
            Some(say!(voice, "lesson-grade", family = self.family(), grade = self.grade())),
            self.assumes_unique().then(|| say!(voice, "lesson-assumes-unique")),
            (!names.is_empty()).then(|| say!(voice, "lesson-aliases", names)),
        ];
        facts.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}
