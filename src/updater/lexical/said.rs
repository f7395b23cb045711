//! The words that a run has delivered, and what a sentence would add to them.
//!
//! A sentence's worth is the sum, over its words not yet delivered, of the word's chance less a
//! fixed cost, plus a few bonuses.

use super::Appraisal;
use crate::{
    features::{
        lexical::OfWorth,
        maths::{dot, ln_count, ratio},
    },
    model::{Bonuses, Thresholds},
    text::vocabulary::{IdMap, WordId},
};

/// The numbers that turn predictions into a decision.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Policy {
    /// The cost of a new word, and the margin.
    pub thresholds: Thresholds,
    pub bonuses: Bonuses,
}

/// A sentence's worth at one moment, and its parts.
#[derive(Clone, Copy)]
pub(crate) struct Worth {
    pub total: f32,
    pub new_words: f32,
    /// The share of its content words that are new.
    pub new_share: f32,
    pub chances: f32,
    pub bonuses: Bonuses,
}

#[derive(Default)]
pub(crate) struct Said {
    words: IdMap<WordId, bool>,
    pub updates: u32,
}

impl Said {
    #[inline]
    pub fn has(&self, word: WordId) -> bool {
        self.words.get(word)
    }

    /// Adds the words of one update.
    pub fn add(&mut self, words: impl Iterator<Item = WordId>) {
        words.for_each(|word| *self.words.at(word) = true);
        self.updates += 1;
    }

    pub fn worth(&self, appraisal: &Appraisal, policy: &Policy) -> Worth {
        let (evidence, signals) = (&appraisal.evidence, appraisal.evidence.named());
        let (mut new_words, mut chances, mut content, mut new_content) = (0.0, 0.0, 0.0, 0.0);
        for (place, word) in appraisal.words.iter().enumerate() {
            content += f32::from(word.content);
            if !self.has(word.id) {
                new_words += 1.0;
                new_content += f32::from(word.content);
                chances += appraisal.chance(place);
            }
        }
        let new_share = ratio(new_content, content);
        let bonuses = Bonuses::from(OfWorth {
            salient_and_new: evidence.salience * new_share,
            salience: evidence.salience,
            length: evidence.words.len() as f32 / 10.0,
            long_feed: new_words * ln_count(self.updates + 1),
            big_story: new_words * signals.articles,
            age: signals.age,
            headline: signals.headline,
        });
        Worth {
            total: chances - policy.thresholds.0 * new_words + dot(&bonuses, &policy.bonuses),
            new_words,
            new_share,
            chances,
            bonuses,
        }
    }
}
