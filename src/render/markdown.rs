//! The Markdown of lessons, for the terminal.

use std::mem::take;

use colored::Colorize;
use pulldown_cmark::{Event, Parser, Tag, TagEnd};

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Block {
    Heading(String),
    /// A paragraph, or a list with an item to a line. It may be wrapped.
    Prose(String),
    /// Lines that must stay as they are.
    Diagram(String),
}

pub(crate) fn blocks(markdown: &str) -> Vec<Block> {
    let (mut blocks, mut text) = (Vec::new(), String::new());
    let (mut is_stressed, mut in_list, mut item_number) = (false, false, None);
    for event in Parser::new(markdown) {
        let mut finish = |block: fn(String) -> Block| {
            blocks.push(block(take(&mut text).trim_end().to_owned()));
        };
        match event {
            Event::End(TagEnd::Heading(_)) => finish(Block::Heading),
            Event::End(TagEnd::CodeBlock) => finish(Block::Diagram),
            Event::End(TagEnd::Paragraph) if !in_list => finish(Block::Prose),
            Event::End(TagEnd::List(_)) => {
                finish(Block::Prose);
                in_list = false;
            }
            Event::Start(Tag::List(first)) => (in_list, item_number) = (true, first),
            Event::Start(Tag::Item) => {
                text += &item_number.map_or("- ".to_owned(), |number| format!("{number}. "));
                item_number = item_number.map(|number| number + 1);
            }
            Event::End(TagEnd::Item) => text.push('\n'),
            Event::Start(Tag::Strong | Tag::Emphasis) => is_stressed = true,
            Event::End(TagEnd::Strong | TagEnd::Emphasis) => is_stressed = false,
            Event::Text(words) if is_stressed => text += &words.bold().to_string(),
            Event::Text(words) | Event::Code(words) => text += &words,
            Event::SoftBreak | Event::HardBreak => text.push(' '),
            _ => {}
        }
    }
    blocks
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn prose_is_joined_and_diagrams_are_kept() {
        let markdown = "## Idea\n\nOne\n`two`.\n\n```\n7 .\n . 7\n```\n\n1. a\n   b\n2. c\n";
        let expected = [
            Block::Heading("Idea".into()),
            Block::Prose("One two.".into()),
            Block::Diagram("7 .\n . 7".into()),
            Block::Prose("1. a b\n2. c".into()),
        ];
        assert_eq!(blocks(markdown), expected);
    }
}
