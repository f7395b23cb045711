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
