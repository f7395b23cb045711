//! The languages of a stream's documents, and what to tell the user of them.

use serde::{Deserialize, Serialize};

use super::counted;
use crate::text::Language;

/// How many documents are in each, the commonest first. One too short to tell is not counted.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Languages(Vec<(Language, u64)>);

impl Languages {
    pub fn count(&mut self, language: Language) {
        match self.0.iter_mut().find(|(known, _)| *known == language) {
            Some((_, documents)) => *documents += 1,
            None => self.0.push((language, 1)),
        }
        self.0
            .sort_by_key(|(_, documents)| std::cmp::Reverse(*documents));
    }

    /// Names them, unless all is English.
    pub fn found(&self) -> Option<String> {
        let named = (self.0.iter()).map(|(language, documents)| {
            format!("{language} ({})", counted(*documents, "document"))
        });
        let is_news = self
            .0
            .iter()
            .any(|(language, _)| *language != Language::ENGLISH);
        is_news.then(|| format!("Read as {}.", Vec::from_iter(named).join(", ")))
    }

    /// What is not read in them.
    pub fn unread(&self) -> Option<String> {
        let say = |is_read: bool, limit: &str| {
            let languages = self.0.iter().map(|(language, _)| *language);
            let meant = languages
                .filter(|language| *language != Language::ENGLISH && language.is_read() == is_read);
            let names: Vec<_> = meant.map(Language::name).collect();
            (!names.is_empty()).then(|| format!("In {}, {limit}", names.join(", ")))
        };
        let limits = [
            say(
                true,
                "numbers, tolls and plain denials are read; topics, rumours and other corrections are often missed.",
            ),
            say(
                false,
                "no toll, denial or topic is read, and updates are chosen only by how prominent and new their words are.",
            ),
        ];
        Some(Vec::from_iter(limits.into_iter().flatten()).join(" ")).filter(|text| !text.is_empty())
    }
}
