//! One article, headline or bulletin.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::Time;
use crate::text::{Language, sentences};

/// One article, headline or bulletin, as plain text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Document {
    /// Its name in the stream; not necessarily unique.
    pub id: String,
    /// When it was published.
    pub time: Time,
    /// Its headline.
    pub title: Option<String>,
    /// The outlet that published it.
    pub source: Option<String>,
    /// Its address, as given; not necessarily safe to link to.
    pub url: Option<String>,
    pub(crate) body: Body,
    #[serde(default)]
    pub(crate) medium: Medium,
    /// In a stream that was followed, the number of the fetch that brought it; otherwise 0.
    #[serde(default)]
    pub(crate) fetch: u32,
    /// As the user gave it, or as it was detected when its stream was read.
    #[serde(default)]
    pub(crate) language: Option<Language>,
}

crate::text::keyed! {
    /// Where a document was published.
    #[derive(Default)]
    Medium {
        #[default]
        Article = "article",
        /// On a social network, by anyone.
        Post = "post",
        /// An edit to an encyclopedia's article.
        Wiki = "wiki",
    }
}

/// What follows the title.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Body {
    /// Running text, split when it is needed.
    Text(String),
    /// Sentences already split, each with its place in the original.
    Sentences(Vec<(u32, String)>),
}

/// A sentence and its place in its document.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sentence<'a> {
    pub position: u32,
    pub text: Cow<'a, str>,
}

impl Document {
    /// A document of running text, with no title, source or address.
    pub fn new(id: impl Into<String>, time: Time, text: impl Into<String>) -> Self {
        let body = Body::Text(text.into());
        Self {
            id: id.into(),
            time,
            title: None,
            source: None,
            url: None,
            body,
            medium: Medium::default(),
            fetch: 0,
            language: None,
        }
    }

    /// The language that it is read in, unless it is too short to tell.
    pub(crate) fn language(&self) -> Option<Language> {
        self.language.or_else(|| Language::detect(self.texts()))
    }

    /// Every sentence in order, the title first, with boilerplate set aside.
    ///
    /// A bulletin's title is set aside too when it is only a label; position 0 is then absent.
    pub(crate) fn sentences(&self) -> Vec<Sentence<'_>> {
        let title = self.title.as_deref();
        let sentence = |(position, text)| Sentence { position, text };
        let heading = |title| (0, Cow::Borrowed(title));
        match &self.body {
            Body::Text(text) => {
                let article = sentences::article(title, text, self.language().unwrap_or_default());
                let body = (u32::from(title.is_some())..).zip(article.sentences);
                article
                    .title
                    .map(heading)
                    .into_iter()
                    .chain(body)
                    .map(sentence)
                    .collect()
            }
            Body::Sentences(list) => {
                let body = list.iter().map(|(at, text)| (*at, Cow::from(text)));
                title
                    .map(heading)
                    .into_iter()
                    .chain(body)
                    .map(sentence)
                    .collect()
            }
        }
    }

    /// The title and the body, unsplit.
    pub(crate) fn texts(&self) -> impl Iterator<Item = &str> + Clone {
        let (text, list) = match &self.body {
            Body::Text(text) => (Some(text), [].as_slice()),
            Body::Sentences(list) => (None, list.as_slice()),
        };
        let sentences = list.iter().map(|(_, text)| text);
        self.title
            .iter()
            .chain(text)
            .chain(sentences)
            .map(String::as_str)
    }

    /// The bytes of text that it holds.
    pub(super) fn size(&self) -> u64 {
        let labels = [Some(&self.id), self.source.as_ref(), self.url.as_ref()];
        let labels = labels.into_iter().flatten().map(String::as_str);
        self.texts()
            .chain(labels)
            .map(|text| text.len() as u64)
            .sum()
    }

    /// A hash of its time, title and text that is the same on every platform and in every format.
    pub(crate) fn fingerprint(&self) -> u64 {
        self.texts().fold(self.time.millis() as u64, |seed, text| {
            xxh3_64_with_seed(text.trim().as_bytes(), seed)
        })
    }
}
