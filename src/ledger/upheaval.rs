//! What has been overturned around a fact that still stands. A denial or a reopening is linked to
//! the wording that it names, and other wordings of the same thing are then in doubt too.

use super::fact::Fact;
use crate::{features::maths::dot, text::vector::cosine};

/// How many of the latest facts that were replaced, and of those that reverse something, are looked at.
const MOST: usize = 12;
/// From this chance a fact is taken to deny, correct or end something.
const REVERSES: f32 = 0.3;

pub(super) struct Upheaval<'a> {
    replaced: Vec<&'a Fact>,
    reversals: Vec<&'a Fact>,
}

/// Each is from 0 to 1, for the closest such fact.
#[derive(Default)]
pub(super) struct Shaken {
    /// One that has been replaced since its last report is like it, has its subject, or has its topic and came in its article.
    pub alike: f32,
    pub subject: f32,
    pub beside: f32,
    /// A later one on its topic denies something, or ends something.
    pub denied: f32,
    pub ended: f32,
}

impl<'a> Upheaval<'a> {
    pub fn of(facts: &'a [Fact]) -> Self {
        let latest =
            |holds: fn(&&Fact) -> bool| facts.iter().rev().filter(holds).take(MOST).collect();
        Self {
            replaced: latest(|fact| fact.replaced.is_some()),
            reversals: latest(|fact| fact.gist.reverses() >= REVERSES),
        }
    }

    pub fn around(&self, fact: &Fact) -> Shaken {
        let (mut shaken, topics) = (Shaken::default(), fact.gist.topics());
        let topic = |other: &Fact| dot(&topics, &other.gist.topics()).sqrt();
        let is_later = |other: &&&Fact| {
            other
                .replaced
                .as_ref()
                .is_some_and(|by| by.time > fact.last)
        };
        for other in self.replaced.iter().filter(is_later) {
            let words = cosine(&fact.sketches[0].vector, &other.sketches[0].vector);
            shaken.alike = shaken.alike.max(fact.may_be(other)).max(words);
            shaken.subject =
                (shaken.subject).max(dot(&fact.gist.subjects, &other.gist.subjects).sqrt());
            if other.articles.0 == fact.articles.0 {
                shaken.beside = shaken.beside.max(topic(other));
            }
        }
        for other in self
            .reversals
            .iter()
            .filter(|other| other.first > fact.last)
        {
            let topic = topic(other);
            shaken.denied = shaken
                .denied
                .max(topic * other.gist.denies.max(other.gist.corrects));
            shaken.ended = shaken.ended.max(topic * other.gist.ends);
        }
        shaken
    }
}
