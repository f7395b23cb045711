//! Markdown: maths becomes a placeholder. Headings, code, front matter and alt text are not running text.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::{Block, latex::formula};
use crate::stream::html;

pub(super) fn blocks(source: &str) -> Vec<Block> {
    let options = Options::ENABLE_MATH
        | Options::ENABLE_TABLES
        | Options::ENABLE_FOOTNOTES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_YAML_STYLE_METADATA_BLOCKS;
    let mut blocks = Vec::new();
    let (mut text, mut aside) = (String::new(), String::new());
    let mut hidden = 0;
    for event in Parser::new_ext(source, options) {
        match event {
            Event::Start(Tag::CodeBlock(_) | Tag::MetadataBlock(_) | Tag::Image { .. }) => {
                hidden += 1
            }
            Event::End(TagEnd::CodeBlock | TagEnd::MetadataBlock(_) | TagEnd::Image) => {
                hidden -= 1;
                blocks.extend(aside.lines().map(|line| Block::Caption(line.to_owned())));
                aside.clear();
            }
            Event::Text(words) if hidden > 0 => aside.push_str(&words),
            _ if hidden > 0 => {}
            Event::Html(markup) => aside.push_str(&markup),
            Event::End(TagEnd::HtmlBlock) => {
                let printed = html::to_text(std::mem::take(&mut aside).into());
                blocks.extend(
                    printed
                        .split("\n\n")
                        .map(|text| Block::Paragraph(text.to_owned())),
                );
            }
            Event::Text(words) | Event::Code(words) => text.push_str(&words),
            // Two prices, as in "US$5, or CA$9", look like a formula between them.
            Event::InlineMath(between)
                if between.starts_with(char::is_numeric)
                    && between.contains(' ')
                    && !between.contains(['\\', '=', '^', '_']) =>
            {
                text.extend(["$", &between, "$"])
            }
            Event::InlineMath(source) | Event::DisplayMath(source) => {
                text.push_str(&formula(&source))
            }
            Event::SoftBreak | Event::HardBreak | Event::End(TagEnd::TableCell) => text.push(' '),
            Event::End(TagEnd::Heading(level)) => {
                blocks.push(Block::Heading(level as u8, std::mem::take(&mut text)))
            }
            Event::Start(Tag::List(_))
            | Event::End(TagEnd::Paragraph | TagEnd::Item | TagEnd::TableHead | TagEnd::TableRow) =>
            {
                blocks.push(Block::Paragraph(std::mem::take(&mut text)));
            }
            _ => {}
        }
    }
    blocks
}
