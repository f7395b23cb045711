//! Scores each arriving sentence and its words. Nothing here depends on what a run has delivered.

use std::sync::{Arc, OnceLock};

use crate::{
    claim::Claim,
    features::{
        Article, Query,
        lexical::{Evidence, SENTENCE_SIGNALS, Witness},
    },
    model::{Lexical, Units},
    text::{
        vector::Entry,
        vocabulary::{Traits, WordId},
    },
};

/// Below this salience a sentence is off the story, however common its words are in summaries.
pub(super) const LEAST_SALIENCE: f32 = 0.2;
const CLEAR_SALIENCE: f32 = 0.4;

/// A word of a candidate. Most have been delivered already, and nobody asks for their chance.
pub(crate) struct Word {
    pub id: WordId,
    pub content: bool,
    chance: OnceLock<f32>,
}

/// A candidate with its predictions.
pub(crate) struct Appraisal {
    pub article: Arc<Article>,
    /// Its place among the article's candidates.
    pub index: usize,
    pub evidence: Evidence,
    /// The evidence's words, packed small, as every run reads them all.
    pub words: Vec<Word>,
    pub(super) model: Arc<Lexical>,
    /// What the sentence's own signals add to the network of chances, which all its words share.
    shared: OnceLock<Units>,
}

impl Appraisal {
    /// The chance, as of the sentence's arrival, that the word at this place is in the target.
    #[inline]
    pub fn chance(&self, place: usize) -> f32 {
        *self.words[place].chance.get_or_init(|| {
            let (network, evidence) = (&self.model.chance, &self.evidence);
            let shared = self
                .shared
                .get_or_init(|| network.add(network.biases, 0, &evidence.signals));
            let signals = evidence.word_signals(place);
            network.chance(&network.add(*shared, SENTENCE_SIGNALS.len(), &signals))
        })
    }

    /// Whether it may open a feed, with no other sign that the story has begun.
    pub fn may_open(&self) -> bool {
        self.evidence.credible || self.evidence.salience >= CLEAR_SALIENCE
    }

    pub fn claim(&self) -> &Claim {
        &self.article.candidates[self.index].claim
    }

    pub fn vector(&self) -> &[Entry] {
        self.article.vector_of(&self.article.candidates[self.index])
    }

    /// Whether it is the title of an article that has a sentence fit to stand in for it.
    pub fn heads_a_report(&self) -> bool {
        self.article
            .is_mere_title(&self.article.candidates[self.index])
    }
}

pub(crate) struct Appraiser {
    model: Arc<Lexical>,
    witness: Witness,
}

impl Appraiser {
    pub fn new(model: Arc<Lexical>, queries: &[Query]) -> Self {
        Self {
            model,
            witness: Witness::new(queries),
        }
    }

    pub fn appraise(&mut self, article: &Arc<Article>) -> Vec<Arc<Appraisal>> {
        let Lexical {
            salience, priors, ..
        } = &*self.model;
        let evidence = self
            .witness
            .observe(article, priors, |signals| salience.predict(signals));
        let appraisal = |(index, evidence): (usize, Evidence)| {
            let words = evidence.words.iter().map(|sighting| Word {
                id: sighting.token.word,
                content: !sighting.token.is(Traits::STOP),
                chance: OnceLock::new(),
            });
            let words = words.collect();
            Arc::new(Appraisal {
                article: Arc::clone(article),
                index,
                evidence,
                words,
                model: Arc::clone(&self.model),
                shared: OnceLock::new(),
            })
        };
        evidence.into_iter().enumerate().map(appraisal).collect()
    }
}
