//! The running text of a rendered article: its paragraphs and lists, without tables, captions,
//! notes, headings or the appendices.

use crate::{
    stream::markup::{Markup, walk},
    text::{Class, Language, Tagged},
};

/// Elements, and classes of element, that hold no running text.
const HIDDEN_ELEMENTS: [&str; 7] = ["table", "figure", "style", "script", "math", "nav", "cite"];
const HIDDEN_CLASSES: &str = "reference references reflist refbegin mw-editsection hatnote navbox \
    thumb gallery toc noprint metadata shortdescription sidebar side-box error mw-empty-elt";
const BLOCKS: [&str; 4] = ["p", "li", "dd", "blockquote"];

/// Plain text, with a blank line between paragraphs.
pub(crate) fn prose(html: &str) -> String {
    // The text since the last edge of a block or a heading.
    let (mut text, mut paragraphs) = (String::new(), Vec::new());
    let (mut open_blocks, mut in_appendix) = (0_usize, false);
    walk(html, is_hidden, |markup| match markup {
        Markup::Text(part) => text.push_str(part),
        Markup::Open("br") => text.push(' '),
        Markup::Open(name) | Markup::Close(name) if name == "h2" || BLOCKS.contains(&name) => {
            let ended = text.split_whitespace().collect::<Vec<_>>().join(" ");
            text.clear();
            if let Markup::Close("h2") = markup {
                in_appendix =
                    Tagged::as_written(&ended, Language::default()).is(0, Class::Appendix);
            } else if open_blocks > 0 && !in_appendix && !ended.is_empty() {
                paragraphs.push(ended);
            }
            match markup {
                _ if name == "h2" => {}
                Markup::Open(_) => open_blocks += 1,
                _ => open_blocks = open_blocks.saturating_sub(1),
            }
        }
        _ => {}
    });
    paragraphs.join("\n\n")
}

fn is_hidden(name: &str, classes: &str) -> bool {
    let is_listed = |class| HIDDEN_CLASSES.split(' ').any(|hidden| hidden == class);
    HIDDEN_ELEMENTS.contains(&name) || classes.split_whitespace().any(is_listed)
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
