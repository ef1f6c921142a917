//! A trace on the Sudoku Explainer scale: the usual story, with difficulties and a rating.

use whydoku_se::{Difficulty, SeName, Tenths};

use super::{Story, Told};
use crate::explain::{Voice, say};
use crate::rate::SeTrace;

impl Told for SeTrace {
    fn frame(&self, voice: Voice) -> Story {
        with_rating(self.trace().frame(voice), self, voice)
    }

    fn story(&self, voice: Voice) -> Story {
        let mut story = self.trace().story(voice);
        let rated = self.trace().steps().iter().zip(&self.difficulties);
        for (panel, (step, difficulty)) in story.steps.iter_mut().zip(rated) {
            if let Some(Difficulty { tenths, name }) = *difficulty {
                let renamed = name != SeName::Catalogue(step.technique().twin());
                let (title, difficulty) = (&panel.title, Tenths(tenths));
                panel.title = say!(voice, "se-title", title, difficulty, name, renamed);
            }
        }
        with_rating(story, self, voice)
    }
}

fn with_rating(mut story: Story, solve: &SeTrace, voice: Voice) -> Story {
    if solve.trace().solution().is_none() {
        return story;
    }
    let Some(rating) = solve.rating() else {
        story.closing.push(say!(voice, "se-unrated"));
        return story;
    };
    let mut sentences = vec![say!(voice, "se-rating", rating = rating.to_string())];
    sentences.extend(solve.difficulties.iter().zip(1_usize..).find_map(|(difficulty, step)| {
        let name = difficulty.filter(|it| it.tenths == rating.er)?.name;
        Some(say!(voice, "se-hardest", step, name))
    }));
    if solve.is_restricted {
        sentences.push(say!(voice, "se-restricted"));
    }
    if !solve.starts_from_givens() {
        sentences.push(say!(voice, "se-from-position"));
    }
    story.closing.push(sentences.join(" "));
    story
}
