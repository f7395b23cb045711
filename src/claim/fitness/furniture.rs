//! What stands around a story on its page: menus, notices, teasers, lists and captions.

use super::{caption, phrases::Phrases, stamp};
use crate::text::lexicon;

#[rustfmt::skip]
static FURNITURE: Phrases = Phrases::new(&[
    "click", "cookies", "cookie", "subscribe", "newsletter", "sign up", "log in", "javascript", "browser",
    "privacy policy", "terms of use", "rights reserved", "copyright", "read more", "full story", "more on",
    "related stories", "related articles", "follow us", "share this", "comments", "advertisement", "http",
    "https", "www", "com", "html", "hrs ago", "mins ago", "min ago", "posted", "last updated", "photo", "photograph",
    "getty", "pictured", "caption", "slideshow", "gallery", "file picture", "this picture", "this image",
    "is seen", "are seen", "reporting by", "editing by", "writing by", "contributed to this", "live blog",
    "live updates", "please", "enlarge", "continue reading", "main story", "press release", "media advisory",
    "latitude", "spoke on condition", "photos show", "original post", "news bulletin", "coming up in",
    "on this page", "video above", "video below", "video report", "the latest news",
]);
/// Leftovers of markup, a photograph's credit or key, and the tags of links and slides.
#[rustfmt::skip]
const MARKS: &[&str] = &[
    "&gt;", "&lt;", "&amp;", "\\n", "/ AP", "/AP", "/ AFP", "/AFP", ", right,", ", left,", ", center,", ", centre,",
    "(Video)", "(Updated", " 1 of 2.", "Video:", "NEW:", " picture.",
];

pub(super) fn is_furniture(text: &str, words: &[String], headline: bool) -> bool {
    let figures = words
        .iter()
        .filter(|word| word.starts_with(|first: char| first.is_ascii_digit()))
        .count();
    let no_grammar = text.is_ascii()
        && words.len() > 14
        && !words.iter().any(|word| lexicon::is_stop_word(word));
    text.contains([
        '|', '»', '›', '©', '•', '<', '>', '{', '[', '@', '#', '*', '_', '\u{fffd}',
    ]) || FURNITURE.are_in(words)
        // Headlines are in the present tense too.
        || (!headline && caption::is_caption(words))
        || caption::is_dated(words)
        || MARKS.iter().any(|mark| text.contains(mark))
        || stamp::is_stamped(text)
        || (figures > 5 && figures * 4 > words.len())
        || figures * 3 > words.len() * 2
        || no_grammar
}
