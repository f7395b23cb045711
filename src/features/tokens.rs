//! Splits and tokenises each document, once. This step can run on a thread of its own.

use std::{ops::Range, sync::Arc};

use serde::{Deserialize, Serialize};

use crate::{
    stream::{Document, Medium, Time},
    text::{
        Language,
        vocabulary::{TermId, Token, Traits, Vocabulary},
    },
};

/// The larger pool takes this many sentences from the top of each document.
pub(crate) const MOST_CANDIDATES: usize = 10;

/// With the later sentences that may give a toll, a document keeps at most this many.
const MOST_KEPT: usize = 60;

/// The distinct content terms of one query.
pub(crate) type Query = Vec<TermId>;

/// Where a document came from.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Origin {
    pub id: String,
    pub time: Time,
    pub source: Option<String>,
    pub url: Option<String>,
    pub language: Language,
    pub is_post: bool,
    /// The fetch that brought it, in a stream that was followed.
    pub fetch: u32,
    /// Whether its first sentence is a real title.
    pub titled: bool,
    /// A title that only labels the document, as a bulletin's does, and is not among its sentences.
    pub label: Vec<Token>,
}

/// A document as tokens, with the text of only those sentences that could be delivered.
#[derive(Serialize, Deserialize)]
pub(crate) struct Tokenized {
    pub(super) origin: Origin,
    pub(super) tokens: Vec<Token>,
    /// Each sentence's place in `tokens`.
    pub(super) sentences: Vec<Range<usize>>,
    /// The place in `sentences`, position and text of the leading sentences, and of later ones that
    /// may give a toll.
    pub(super) kept: Vec<(usize, u32, Arc<str>)>,
}

impl Tokenized {
    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    /// Its number of tokens.
    #[cfg(feature = "web")]
    pub fn len(&self) -> usize {
        self.tokens.len()
    }
}

/// Turns documents into tokens of one shared vocabulary.
pub(crate) struct Tokenizer {
    vocabulary: Vocabulary,
    /// How many documents have been in each language, in the order met.
    languages: Vec<(Language, u32)>,
}

impl Tokenizer {
    /// A tokenizer, and the terms of each query that has any. Any two made from the same queries
    /// give the same tokens.
    pub fn new(queries: &[String]) -> (Self, Vec<Query>) {
        let mut vocabulary = Vocabulary::default();
        let terms = queries.iter().map(|query| {
            let tokens = vocabulary.query(query);
            let mut terms: Query = tokens
                .iter()
                .filter(|token| !token.is(Traits::STOP))
                .map(|token| token.term)
                .collect();
            terms.sort_unstable();
            terms.dedup();
            terms
        });
        let terms = terms.filter(|terms| !terms.is_empty()).collect();
        (
            Self {
                vocabulary,
                languages: Vec::new(),
            },
            terms,
        )
    }

    /// A document that is too short to tell is taken to be in the stream's commonest language.
    fn language(&mut self, document: &Document) -> Language {
        let Some(language) = document.language() else {
            let commonest = self
                .languages
                .iter()
                .max_by_key(|(_, documents)| *documents);
            return commonest.map(|(language, _)| *language).unwrap_or_default();
        };
        match self
            .languages
            .iter_mut()
            .find(|(known, _)| *known == language)
        {
            Some((_, documents)) => *documents += 1,
            None => self.languages.push((language, 1)),
        }
        language
    }

    pub fn tokenize(&mut self, document: &Document) -> Tokenized {
        let (split, language) = (document.sentences(), self.language(document));
        let titled =
            document.title.is_some() && split.first().is_some_and(|first| first.position == 0);
        let mut label = Vec::new();
        if let Some(title) = document.title.as_ref().filter(|_| !titled) {
            self.vocabulary.tokenize(title, language, &mut label);
        }
        let bytes: usize = split.iter().map(|sentence| sentence.text.len()).sum();
        let mut tokens = Vec::with_capacity(bytes / 5);
        let mut sentences = Vec::with_capacity(split.len());
        let mut kept = Vec::new();
        for sentence in split {
            let start = tokens.len();
            self.vocabulary
                .tokenize(&sentence.text, language, &mut tokens);
            let may_give_a_toll = || {
                let traits = Traits::of_any(&tokens[start..]);
                traits.has(Traits::CASUALTY) && traits.has(Traits::NUMERAL)
            };
            if kept.len() < MOST_CANDIDATES || (kept.len() < MOST_KEPT && may_give_a_toll()) {
                kept.push((sentences.len(), sentence.position, sentence.text.into()));
            }
            sentences.push(start..tokens.len());
        }
        let origin = Origin {
            is_post: document.medium == Medium::Post,
            fetch: document.fetch,
            id: document.id.clone(),
            time: document.time,
            source: document.source.clone(),
            url: document.url.clone(),
            language,
            titled,
            label,
        };
        Tokenized {
            origin,
            tokens,
            sentences,
            kept,
        }
    }
}
