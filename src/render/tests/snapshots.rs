//! The explanation of each technique's example, as last read and approved.
//!
//! `INSTA_UPDATE=always cargo test -p whydoku --lib snapshot` writes the files anew. Read their
//! diff.

use crate::render::Lesson;
use crate::{Language, Level, Step, Technique, Voice};

fn snapshot(step: &Step) -> String {
    let mut sections = Vec::new();
    for &language in Language::ALL {
        for level in [Level::Technique, Level::Pattern, Level::Result] {
            let text = step.explain_up_to(level, Voice::new(language));
            sections.push(format!("## {}, level {}\n{text}\n", language.code(), level as u8));
        }
    }
    sections.join("\n")
}

#[test]
fn every_example_is_explained_as_approved() {
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path("explanations");
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    let _in_force = settings.bind_to_scope();
    for &technique in Technique::ALL {
        let step = Lesson::new(technique, Voice::default()).step;
        let step = step.unwrap_or_else(|| panic!("{technique} has no example"));
        insta::assert_snapshot!(technique.id(), snapshot(&step));
    }
}
