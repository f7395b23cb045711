//! Texts that lost the break between them, as happens when a page is scraped.

use crate::text::{Class::*, Lexicon, Tagged, words};

/// Whether a full stop, a capital, or a join such as "NamedThe" shows that texts were run together.
pub(super) fn runs_on(tagged: &Tagged, text: &str) -> bool {
    let lexicon = tagged.language.lexicon();
    let written = || words::spans(text).map(|span| &text[span]);
    let fused = |word: &str| {
        word.char_indices()
            .zip(word.char_indices().skip(1))
            .any(|((at, one), (after, next))| {
                one.is_lowercase()
                    && next.is_uppercase()
                    && (at > 3 || lexicon.has(&word[after..], The))
            })
    };
    let long = || written().filter(|word| word.len() > 3);
    let capitals = long()
        .filter(|word| word.starts_with(char::is_uppercase))
        .count();
    words::unquoted(text)
        .any(|outside| stops_and_starts(outside, lexicon) || restarts(outside, lexicon))
        || written().any(fused)
        || tagged.has(AfterAQuotation)
        || (long().count() >= 8 && capitals * 10 > long().count() * 7)
}

fn stops_and_starts(text: &str, lexicon: &Lexicon) -> bool {
    text.match_indices('.').any(|(at, _)| {
        let before = text[..at].rsplit(' ').next().unwrap_or_default();
        let ends = before.len() > 3 && before.chars().all(char::is_lowercase);
        let after = text[at..].trim_start_matches('.');
        let trails_off = text.len() - at - after.len() > 1 && after.starts_with(' ');
        let next = after.trim_start().split(' ').next().unwrap_or_default();
        ((trails_off || ends) && next.starts_with(char::is_uppercase))
            || (before.len() > 2 && starts_sentences(next, lexicon))
    })
}

/// Whether `word` has a capital that only the start of a sentence would give it.
fn starts_sentences(word: &str, lexicon: &Lexicon) -> bool {
    word.starts_with(char::is_uppercase)
        && word.ends_with(char::is_lowercase)
        && lexicon.has(word, Starter)
        && !lexicon.has(word, NeverStarts)
}

/// Whether a sentence or a dateline opens in the middle of `text`, as after a headline with no full stop.
fn restarts(text: &str, lexicon: &Lexicon) -> bool {
    let pieces: Vec<_> = text.split_whitespace().collect();
    let is_town = |word: &str| word.len() > 3 && word.chars().all(char::is_uppercase);
    pieces.array_windows().any(|&[before, word, next]| {
        let introduced = || {
            before.ends_with([':', ','])
                || lexicon.lists(before, Stop)
                || lexicon.lists(before, Saying)
        };
        let follows_a_plain_word =
            before.starts_with(char::is_lowercase) && before.ends_with(char::is_lowercase);
        let starts = lexicon.lists(word, Opener)
            || (follows_a_plain_word
                && starts_sentences(word, lexicon)
                && (next.starts_with(char::is_lowercase) || lexicon.has(word, Numeral)));
        let follows_a_place =
            before.ends_with(')') || (is_town(before) && next.starts_with(char::is_uppercase));
        (starts && !introduced() && next.starts_with(char::is_alphanumeric))
            || word.strip_suffix(':').is_some_and(is_town)
            || (follows_a_place && matches!(word, "-" | "--" | "—"))
    })
}
