//! Markdown: headings are titles, maths becomes a placeholder, and code blocks are not text.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::{
    Block,
    latex::{MATH, figure},
};

pub(super) fn blocks(source: &str) -> Vec<Block> {
    let options = Options::ENABLE_MATH
        | Options::ENABLE_TABLES
        | Options::ENABLE_FOOTNOTES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_YAML_STYLE_METADATA_BLOCKS;
    let mut blocks = Vec::new();
    let mut text = String::new();
    let mut hidden = 0;
    for event in Parser::new_ext(source, options) {
        match event {
            Event::Start(Tag::CodeBlock(_) | Tag::MetadataBlock(_) | Tag::Image { .. }) => {
                hidden += 1
            }
            Event::End(TagEnd::CodeBlock | TagEnd::MetadataBlock(_) | TagEnd::Image) => hidden -= 1,
            _ if hidden > 0 => {}
            Event::Text(words) | Event::Code(words) => text.push_str(&words),
            // Two prices, as in "US$5, or CA$9", look like a formula between them.
            Event::InlineMath(between)
                if between.starts_with(char::is_numeric)
                    && between.contains(' ')
                    && !between.contains(['\\', '=', '^', '_']) =>
            {
                text.extend(["$", &between, "$"])
            }
            Event::InlineMath(formula) | Event::DisplayMath(formula) => {
                text.push_str(figure(&formula).as_deref().unwrap_or(MATH))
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
