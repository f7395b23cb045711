//! One article, headline or bulletin.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::Time;
use crate::text::sentences;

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
        }
    }

    /// Every sentence in order, the title first, with boilerplate set aside.
    pub(crate) fn sentences(&self) -> Vec<Sentence<'_>> {
        let title = self.title.iter().map(|title| (0, Cow::from(title)));
        let body: Vec<_> = match &self.body {
            Body::Text(text) => (u32::from(self.title.is_some())..)
                .zip(sentences::split(text))
                .collect(),
            Body::Sentences(list) => list
                .iter()
                .map(|(at, text)| (*at, Cow::from(text)))
                .collect(),
        };
        title
            .chain(body)
            .map(|(position, text)| Sentence { position, text })
            .collect()
    }
}
