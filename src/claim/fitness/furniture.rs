//! What stands around a story on its page: menus, notices, teasers, lists and captions.

use crate::{
    claim::sourcing,
    text::{Class::*, Tagged, words},
};

const SYMBOLS: [char; 14] = [
    '|', '»', '›', '©', '•', '<', '>', '{', '[', '@', '#', '*', '_', '\u{fffd}',
];
/// A caption has named who is pictured within this many words.
const OPENING_WORDS: usize = 8;

pub(super) fn is_furniture(words: &Tagged, headline: bool) -> bool {
    let text = &*words.text;
    let length = words::spans(text).count();
    let figures = words::spans(text)
        .filter(|span| text.as_bytes()[span.start].is_ascii_digit())
        .count();
    text.contains(SYMBOLS)
        || text.contains("\\n")
        || words.has(Furniture)
        || words.closes_with(ClosingStamp)
        || words.is(0, OpeningStamp)
        || is_caption(words, headline)
        || (figures > 5 && figures * 4 > length)
        || figures * 3 > length * 2
        || (text.is_ascii() && length > 14 && !words.language.lexicon().is_in(text, Stop))
}

/// A caption has a full date, or tells in the present tense what is to be seen, as headlines do too.
fn is_caption(words: &Tagged, headline: bool) -> bool {
    let is_dated = words.has(FullDate) && !words.opens_with(OpensAReport);
    let mut uncounted = words
        .words()
        .take(OPENING_WORDS)
        .take_while(|&at| !words.is(at, Numeral));
    let shows = uncounted.any(|at| words.is(at, Posed))
        || (words.opens_with(NamesAPicture) && !words.has(OwnVerb));
    (!headline && words.has(Caption))
        || ((is_dated || (!headline && shows)) && !sourcing::is_attributed(words))
}
