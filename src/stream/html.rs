//! Turns HTML into plain text, and leaves alone text that only has a stray `<` or `&`.

use std::borrow::Cow;

use super::{
    markup::{Markup, walk},
    tidy::tidy,
};

/// Elements that begin and end a paragraph.
const BLOCKS: &str = "p div li ul ol dl dt dd h1 h2 h3 h4 h5 h6 blockquote pre table tr hr section article \
    header main figure address center body html";
/// Elements whose content is not part of the story.
const HIDDEN: &str =
    "script style template noscript iframe svg title nav aside footer button select figcaption";
/// The other elements whose opening tag shows that a text is HTML.
const INLINE: &str =
    "a b i u em strong span br img font sup sub small td th video source meta link input";
/// No entity has a longer name.
const LONGEST_ENTITY: usize = 32;

/// Plain text with a blank line between paragraphs. Anything but HTML is only tidied.
pub(crate) fn to_text(text: Cow<'_, str>) -> Cow<'_, str> {
    tidy(if has_tags(&text) {
        convert(&text).into()
    } else if has_entities(&text) {
        convert(&text.replace('<', "&lt;")).into()
    } else {
        text
    })
}

/// Plain text on one line.
pub(super) fn to_line(text: &str) -> String {
    let text = to_text(text.into());
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The text of a page's `<title>`.
pub(crate) fn title(html: &str) -> Option<String> {
    let (mut title, mut is_open, mut is_done) = (String::new(), false, false);
    walk(
        html,
        |name, _| name == "svg",
        |markup| match markup {
            Markup::Open("title") => is_open = !is_done,
            Markup::Close("title") => (is_open, is_done) = (false, true),
            Markup::Text(text) if is_open => title.push_str(text),
            _ => {}
        },
    );
    is_done.then_some(title)
}

/// Escapes plain text if `to_text` would otherwise take it for HTML.
pub(super) fn protect(text: &str) -> String {
    match has_tags(text) || has_entities(text) {
        true => text.replace('&', "&amp;").replace('<', "&lt;"),
        false => text.to_owned(),
    }
}

/// An element or a comment that would hide text counts only if it is closed.
pub(crate) fn has_tags(text: &str) -> bool {
    let Some(text) = memchr::memchr(b'<', text.as_bytes()).map(|at| &text[at..]) else {
        return false;
    };
    let is_shown = |name: &[u8]| is_among(name, BLOCKS) || is_among(name, INLINE);
    tag_names(text).any(is_shown)
        || !closed_hidden(text).is_empty()
        || text
            .find("<!--")
            .is_some_and(|at| text[at..].contains("-->"))
}

/// Those of the hidden elements that have an end tag somewhere.
fn closed_hidden(text: &str) -> Vec<&'static str> {
    let mut closed = Vec::new();
    for at in memchr::memmem::find_iter(text.as_bytes(), "</") {
        let name = text[at + 2..]
            .split(|letter: char| !letter.is_ascii_alphanumeric())
            .next()
            .unwrap_or_default();
        closed.extend(
            HIDDEN
                .split(' ')
                .find(|known| known.eq_ignore_ascii_case(name) && !closed.contains(known)),
        );
    }
    closed
}

/// The name in each `<name>`, `<name/>`, `</name>` or `<name key=…>`.
fn tag_names(text: &str) -> impl Iterator<Item = &[u8]> {
    memchr::memchr_iter(b'<', text.as_bytes()).filter_map(|at| {
        let rest = &text.as_bytes()[at + 1..];
        let rest = rest.strip_prefix(b"/").unwrap_or(rest);
        let tag = &rest[..memchr::memchr2(b'<', b'>', rest).filter(|end| rest[*end] == b'>')?];
        let (name, after) = tag.split_at(
            tag.iter()
                .take_while(|byte| byte.is_ascii_alphanumeric())
                .count(),
        );
        let has_attributes =
            after.first().is_some_and(u8::is_ascii_whitespace) && after.contains(&b'=');
        (has_attributes || matches!(after.trim_ascii(), b"" | b"/")).then_some(name)
    })
}

fn has_entities(text: &str) -> bool {
    memchr::memchr_iter(b'&', text.as_bytes()).any(|at| {
        let rest = &text.as_bytes()[at + 1..];
        let name = rest
            .iter()
            .take(LONGEST_ENTITY)
            .take_while(|byte| byte.is_ascii_alphanumeric() || **byte == b'#')
            .count();
        name >= 2 && rest.get(name) == Some(&b';')
    })
}

fn is_among(name: &[u8], names: &str) -> bool {
    names
        .split(' ')
        .any(|known| known.as_bytes().eq_ignore_ascii_case(name))
}

fn convert(html: &str) -> String {
    // With no markup for its paragraphs, a text relies on its own line breaks.
    let marks_breaks = tag_names(html).any(|name| is_among(name, "p br div"));
    let (mut text, mut preformatted) = (String::new(), u32::from(!marks_breaks));
    let closed = closed_hidden(html);
    let hides = |name: &str, _: &str| closed.contains(&name);
    let (commented, rest) = html.split_at(html.rfind("-->").unwrap_or(0));
    walk(
        &(commented.to_owned() + &rest.replace("<!--", "&lt;!--")),
        hides,
        |markup| match markup {
            Markup::Text(part) if preformatted > 0 => text.push_str(part),
            Markup::Text(part) => {
                for letter in part.chars() {
                    if !letter.is_ascii_whitespace() {
                        text.push(letter);
                    } else if text.ends_with(|last: char| !last.is_ascii_whitespace()) {
                        text.push(' ');
                    }
                }
            }
            Markup::Open("br") | Markup::Close("br") => text.push('\n'),
            Markup::Open("td" | "th") | Markup::Close("td" | "th") => text.push(' '),
            Markup::Open(name) | Markup::Close(name) if is_among(name.as_bytes(), BLOCKS) => {
                preformatted += u32::from(matches!(markup, Markup::Open("pre")));
                preformatted =
                    preformatted.saturating_sub(matches!(markup, Markup::Close("pre")).into());
                text.truncate(text.trim_ascii_end().len());
                text.push_str("\n\n");
            }
            _ => {}
        },
    );
    text.trim().to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn text(html: &str) -> String {
        to_text(html.into()).into_owned()
    }

    #[test]
    fn markup_goes_and_paragraphs_stay() {
        let html = "<h1>Dam\n fails</h1><script>alert('<p>')</script><P class=x>Tom &amp; <b>Jo</b>&#39;s<br/>farm</P>";
        assert_eq!(text(html), "Dam fails\n\nTom & Jo's\nfarm");
    }

    #[test]
    fn stray_brackets_and_ampersands_are_not_markup() {
        for plain in [
            "a <b and c> d",
            "x < y & y > z",
            "Mail <desk@news.example> at AT&T",
        ] {
            assert_eq!(text(plain), plain);
        }
        assert_eq!(text("p <q &amp; r"), "p <q & r");
    }

    #[test]
    fn protected_text_reads_back_as_itself() {
        for plain in ["Type <b>this</b>\nthen &amp;", "no markup & <nothing"] {
            assert_eq!(text(&protect(plain)), plain);
        }
    }
}
