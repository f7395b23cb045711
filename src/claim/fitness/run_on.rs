//! Texts that lost the break between them, as happens when a page is scraped.

use super::speech::{SAYING, unquoted};
use crate::text::{lexicon, words};

/// Whether a full stop, or a join such as "NamedThe", shows that two texts were run together.
pub(super) fn runs_on(text: &str) -> bool {
    let second_sentence = |outside: &str| {
        outside.match_indices('.').any(|(at, _)| {
            let before = outside[..at].rsplit(' ').next().unwrap_or_default();
            let ends = before.chars().all(char::is_lowercase);
            let after = outside[at..].trim_start_matches('.');
            let trails_off = outside.len() - at - after.len() > 1 && after.starts_with(' ');
            let next = after.trim_start().split(' ').next().unwrap_or_default();
            ((trails_off || (before.len() > 3 && ends)) && next.starts_with(char::is_uppercase))
                || (before.len() > 2 && starts_sentences(next))
        })
    };
    let fused = |word: &str| {
        word.char_indices()
            .zip(word.chars().skip(1))
            .any(|((at, one), next)| {
                one.is_lowercase() && next.is_uppercase() && (at > 3 || word.ends_with("The"))
            })
    };
    let mut capitals = (0, 0);
    for word in words::spans(text)
        .map(|span| &text[span])
        .filter(|word| word.len() > 3)
    {
        capitals = (
            capitals.0 + usize::from(word.starts_with(char::is_uppercase)),
            capitals.1 + 1,
        );
    }
    let headings = capitals.1 >= 8 && capitals.0 * 10 > capitals.1 * 7;
    let after_a_quotation = [".\" The ", ".” The "]
        .iter()
        .any(|join| text.contains(join));
    unquoted(text).any(|outside| second_sentence(outside) || restarts(outside))
        || words::spans(text).any(|span| fused(&text[span]))
        || after_a_quotation
        || headings
}

/// Whether `word` has a capital that only the start of a sentence would give it.
fn starts_sentences(word: &str) -> bool {
    let is_plain = |word: &str| {
        (lexicon::is_stop_word(word) && word != "once")
            || matches!(
                word,
                "many" | "several" | "police" | "officials" | "authorities" | "witnesses"
            )
    };
    word.starts_with(char::is_uppercase)
        && word.ends_with(char::is_lowercase)
        && (is_plain(&word.to_lowercase()) || is_count(word))
}

fn is_count(word: &str) -> bool {
    word.starts_with(char::is_alphabetic) && lexicon::is_number(&word.to_lowercase())
}

/// Whether a sentence or a dateline opens in the middle of `text`, as after a headline with no full stop.
fn restarts(text: &str) -> bool {
    let words: Vec<_> = text.split_whitespace().collect();
    let opener = |word: &str| {
        matches!(
            word,
            "The" | "A" | "An" | "In" | "It" | "At" | "This" | "There" | "Hundreds" | "Thousands"
        )
    };
    let is_town = |word: &str| word.len() > 3 && word.chars().all(char::is_uppercase);
    let dateline = |word: &str| word.strip_suffix(':').is_some_and(is_town);
    let introduces = |word: &str| {
        word.ends_with([':', ',']) || lexicon::is_stop_word(word) || SAYING.contains(&word)
    };
    words.windows(3).any(|run| {
        let after_a_plain_word =
            run[0].starts_with(char::is_lowercase) && run[0].ends_with(char::is_lowercase);
        let unannounced = (opener(run[1])
            || (after_a_plain_word
                && starts_sentences(run[1])
                && (run[2].starts_with(char::is_lowercase) || is_count(run[1]))))
            && !introduces(run[0]);
        (unannounced && run[2].starts_with(char::is_alphanumeric))
            || dateline(run[1])
            || ((run[0].ends_with(')')
                || is_town(run[0]) && run[2].starts_with(char::is_uppercase))
                && matches!(run[1], "-" | "--" | "—"))
    })
}
