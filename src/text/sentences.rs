//! Splits running text into sentences.

use std::borrow::Cow;

/// The sentences of `text`, trimmed, in order.
pub(crate) fn split(text: &str) -> Vec<Cow<'_, str>> {
    sentencex::segment("en", text)
        .into_iter()
        .map(str::trim)
        .filter(|sentence| !sentence.is_empty())
        .map(Cow::Borrowed)
        .collect()
}

/// A document's sentences, and its title unless that is boilerplate.
pub(crate) struct Article<'a> {
    pub title: Option<&'a str>,
    pub sentences: Vec<Cow<'a, str>>,
}

pub(crate) fn article<'a>(title: Option<&'a str>, text: &'a str) -> Article<'a> {
    Article {
        title,
        sentences: split(text),
    }
}

pub(crate) fn is_closed(sentence: &str) -> bool {
    sentence
        .trim_end_matches(['"', '”', ')'])
        .ends_with(['.', '!', '?'])
}
