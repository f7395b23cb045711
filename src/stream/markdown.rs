//! Turns Markdown into plain text.

use memchr::memmem::find;
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::html;

/// Whether a text has a link, bold words or a heading in Markdown, and is not HTML.
pub(super) fn shows_in(text: &str) -> bool {
    let has = |marks: &str| find(text.as_bytes(), marks.as_bytes());
    let opens_bold = |at: usize| {
        text[at + 2..].starts_with(char::is_alphanumeric) && text[at + 2..].contains("**")
    };
    let is_marked = || {
        has("](http").is_some()
            || has("**").is_some_and(opens_bold)
            || text.starts_with("## ")
            || has("\n## ").is_some()
    };
    memchr::memchr3(b']', b'*', b'#', text.as_bytes()).is_some()
        && is_marked()
        && !html::has_tags(text)
}

pub(super) fn to_text(text: &str) -> String {
    let mut plain = String::new();
    let mut hidden = 0_u32;
    for event in Parser::new_ext(
        text,
        Options::ENABLE_TABLES | Options::ENABLE_YAML_STYLE_METADATA_BLOCKS,
    ) {
        match event {
            Event::Start(Tag::Image { .. } | Tag::MetadataBlock(_)) => hidden += 1,
            Event::End(TagEnd::Image | TagEnd::MetadataBlock(_)) => {
                hidden = hidden.saturating_sub(1)
            }
            Event::Text(text) | Event::Code(text) if hidden == 0 => plain.push_str(&text),
            Event::Html(markup) => plain.push_str(&html::to_text((*markup).into())),
            Event::SoftBreak | Event::End(TagEnd::TableCell) => plain.push(' '),
            Event::HardBreak
            | Event::Start(Tag::List(_))
            | Event::End(TagEnd::Item | TagEnd::TableRow | TagEnd::TableHead) => plain.push('\n'),
            Event::End(TagEnd::Paragraph | TagEnd::Heading(_) | TagEnd::HtmlBlock) => {
                plain.push_str("\n\n")
            }
            _ => {}
        }
    }
    plain.trim().to_owned()
}
