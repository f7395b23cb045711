//! Makes up a query from the first documents, for a stream that comes with none.

use super::Document;
use crate::text::{Class, words};

const DOCUMENTS: usize = 10;
/// The subject of an article is named early.
const OPENING_WORDS: usize = 60;
const MOST_TERMS: usize = 3;
const SHORTEST_TERM: usize = 3;

/// The documents that a suggestion is drawn from.
pub(super) fn earliest<'a>(documents: impl IntoIterator<Item = &'a Document>) -> Vec<&'a Document> {
    let mut documents: Vec<_> = documents.into_iter().collect();
    documents.sort_by_key(|document| document.time);
    documents.dedup_by_key(|document| document.fingerprint());
    documents.truncate(DOCUMENTS);
    documents
}

/// The few words that most of the first documents open with, in the order that they first appear.
pub(super) fn query<'a>(documents: impl IntoIterator<Item = &'a Document>) -> Option<String> {
    let openings: Vec<_> = earliest(documents).into_iter().map(opening).collect();
    let mut terms: Vec<(&String, usize)> = Vec::new();
    for word in openings.iter().flatten() {
        if terms.iter().all(|(term, _)| *term != word) {
            terms.push((
                word,
                openings
                    .iter()
                    .filter(|opening| opening.contains(word))
                    .count(),
            ));
        }
    }
    let mut ranked: Vec<_> = terms.into_iter().enumerate().collect();
    ranked.sort_by_key(|(_, (_, documents))| std::cmp::Reverse(*documents));
    let (_, (_, most)) = *ranked.first()?;
    ranked.retain(|(_, (_, documents))| documents * 2 > most);
    ranked.truncate(MOST_TERMS);
    ranked.sort_by_key(|(first_seen, _)| *first_seen);
    let terms: Vec<_> = ranked
        .into_iter()
        .map(|(_, (term, _))| term.as_str())
        .collect();
    Some(terms.join(" "))
}

fn opening(document: &Document) -> Vec<String> {
    let (sentences, lexicon) = (
        document.sentences(),
        document.language().unwrap_or_default().lexicon(),
    );
    let words = sentences
        .iter()
        .flat_map(|sentence| words::lowercase(&sentence.text));
    let is_telling = |word: &String| {
        word.len() >= SHORTEST_TERM
            && word.starts_with(char::is_alphabetic)
            && !lexicon.lists(word, Class::NewsWord)
            && !lexicon.lists(word, Class::Stop)
    };
    words.take(OPENING_WORDS).filter(is_telling).collect()
}
