//! Splits running text into sentences.
//!
//! `lines` first decides which line breaks end a paragraph and which only wrap it. `boundaries`
//! then cuts each paragraph. For a teleprinter-style bulletin, `bulletin` keeps only the prose.

mod boundaries;
mod bulletin;
mod lines;
#[cfg(test)]
mod tests;

use std::borrow::Cow;

use super::Language;
use boundaries::is_closed;

/// A document's sentences, and its title unless that is boilerplate.
pub(crate) struct Article<'a> {
    pub title: Option<&'a str>,
    pub sentences: Vec<Cow<'a, str>>,
}

/// The sentences of `text`, trimmed, in order. Only white space is lost.
pub(crate) fn split(text: &str, language: Language) -> Vec<Cow<'_, str>> {
    let mut sentences = Vec::new();
    for paragraph in lines::paragraphs(text, language) {
        match paragraph {
            Cow::Borrowed(line) => {
                boundaries::cut(line, language, |sentence| sentences.push(sentence.into()))
            }
            Cow::Owned(joined) => boundaries::cut(&joined, language, |sentence| {
                sentences.push(sentence.to_owned().into())
            }),
        }
    }
    sentences
}

/// Splits a document, setting aside a bulletin's headers, tables and standing notes.
pub(crate) fn article<'a>(
    title: Option<&'a str>,
    text: &'a str,
    language: Language,
) -> Article<'a> {
    if bulletin::recognise(text, language) {
        return bulletin::read(title, text, language);
    }
    Article {
        title,
        sentences: split(text, language),
    }
}
