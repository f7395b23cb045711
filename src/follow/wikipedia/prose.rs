//! The running text of a rendered article: its paragraphs and lists, without tables, captions,
//! notes, headings or the appendices.

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

/// Elements, and classes of element, that hold no running text.
const HIDDEN_ELEMENTS: [&str; 7] = ["table", "figure", "style", "script", "math", "nav", "cite"];
const HIDDEN_CLASSES: &str = "reference references reflist refbegin mw-editsection hatnote navbox \
    thumb gallery toc noprint metadata shortdescription sidebar side-box error mw-empty-elt";
const BLOCKS: [&str; 4] = ["p", "li", "dd", "blockquote"];
/// Sections that follow the article proper.
const APPENDICES: [&str; 6] = [
    "see also",
    "notes",
    "references",
    "further reading",
    "external links",
    "bibliography",
];

/// Plain text, with a blank line between paragraphs.
pub(crate) fn prose(html: &str) -> String {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let mut reader = Reader::default();
    for token in Tokenizer::new_with_emitter(html, emitter).flatten() {
        match token {
            Token::StartTag(tag) => reader.open(&tag),
            Token::EndTag(tag) => reader.close(&String::from_utf8_lossy(&tag.name)),
            Token::String(text) if reader.hidden.is_none() => {
                reader.text += &String::from_utf8_lossy(&text);
            }
            _ => {}
        }
    }
    reader.paragraphs.join("\n\n")
}

#[derive(Default)]
struct Reader {
    paragraphs: Vec<String>,
    /// The text since the last edge of a block.
    text: String,
    /// The name of the hidden element that is open, and how many of that name are.
    hidden: Option<(String, usize)>,
    open_blocks: usize,
    in_appendix: bool,
}

impl Reader {
    fn open(&mut self, tag: &StartTag<()>) {
        let name = String::from_utf8_lossy(&tag.name);
        match &mut self.hidden {
            Some((hidden, depth)) => *depth += usize::from(*hidden == name),
            None if name == "br" => self.text.push(' '),
            None if is_hidden(&name, tag) => self.hidden = Some((name.into_owned(), 1)),
            None if BLOCKS.contains(&&*name) => {
                self.end_paragraph();
                self.open_blocks += 1;
            }
            None if name == "h2" => self.end_paragraph(),
            None => {}
        }
    }

    fn close(&mut self, name: &str) {
        match &mut self.hidden {
            Some((hidden, 1)) if hidden == name => self.hidden = None,
            Some((hidden, depth)) => *depth -= usize::from(hidden == name),
            None if BLOCKS.contains(&name) => {
                self.end_paragraph();
                self.open_blocks = self.open_blocks.saturating_sub(1);
            }
            None if name == "h2" => {
                self.in_appendix = APPENDICES.contains(&self.take_text().to_lowercase().as_str());
            }
            None => {}
        }
    }

    fn end_paragraph(&mut self) {
        let text = self.take_text();
        if self.open_blocks > 0 && !self.in_appendix && !text.is_empty() {
            self.paragraphs.push(text);
        }
    }

    fn take_text(&mut self) -> String {
        let text = std::mem::take(&mut self.text);
        text.split_whitespace().collect::<Vec<_>>().join(" ")
    }
}

fn is_hidden(name: &str, tag: &StartTag<()>) -> bool {
    let classes = tag.attributes.get(b"class".as_slice());
    let classes = classes
        .map(|classes| String::from_utf8_lossy(classes))
        .unwrap_or_default();
    let is_listed = |class| HIDDEN_CLASSES.split(' ').any(|hidden| hidden == class);
    // An image has no end tag to end its hiding.
    HIDDEN_ELEMENTS.contains(&name) || name != "img" && classes.split_whitespace().any(is_listed)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_running_text_of_an_article_is_kept() {
        let html = r#"<div class="mw-parser-output"><div class="hatnote"><div>For the band,</div> see X.</div>
            <style>p > b { color: red }</style>
            <table class="infobox"><tr><td><table><tr><td><p>Inner</p></td></tr></table><p>Box</p></td></tr></table>
            <p>The <b>quake</b> struck S&atilde;o
            Brenno.<sup class="reference"><a>[1]</a></sup> It shook 9&nbsp;km<sup>2</sup>.</p>
            <div class="mw-heading"><h2>Damage</h2><span class="mw-editsection"><span>[</span>edit]</span></div>
            <figure><figcaption>The port</figcaption></figure><ul><li>The port shut.<ul><li>So did roads.</li></ul></li></ul>
            <h2><span>See also</span><span class="mw-editsection">[edit]</span></h2><ul><li>Other quakes</li></ul></div>"#;
        let expected =
            "The quake struck São Brenno. It shook 9 km2.\n\nThe port shut.\n\nSo did roads.";
        assert_eq!(prose(html), expected);
    }
}
