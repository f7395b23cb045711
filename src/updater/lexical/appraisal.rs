//! Scores each arriving sentence and its words. Nothing here depends on what a run has delivered.

use std::sync::{Arc, OnceLock};

use crate::{
    claim::fitness::{self, Objection},
    features::{
        Article, Candidate, Query,
        lexical::{Evidence, Past, SENTENCE_SIGNALS, Witness, looks_back},
    },
    model::{Lexical, Units},
    revision::{self, Toll},
    text::vocabulary::WordId,
};

/// Below this salience a sentence is off the story, however common its words are in summaries.
pub(super) const LEAST_SALIENCE: f32 = 0.2;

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
    pub tolls: Vec<Toll>,
    pub(super) model: Arc<Lexical>,
    /// What the sentence's own signals add to the network of chances, which all its words share.
    shared: OnceLock<Units>,
    objection: OnceLock<Option<Objection>>,
    recalls: OnceLock<Option<i16>>,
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

    pub fn text(&self) -> &str {
        &self.article.candidates[self.index].text[self.evidence.start..]
    }

    fn is_title(&self) -> bool {
        self.index == 0 && self.article.origin.titled
    }

    /// Whether it is the title of an article that has a sentence fit to stand in for it.
    pub fn heads_a_report(&self) -> bool {
        let fit = |candidate: &Candidate| {
            fitness::objection(&candidate.text[fitness::start(&candidate.text)..], false).is_none()
        };
        self.is_title() && self.article.candidates[1..].iter().any(fit)
    }

    /// What a reader would object to. It is worked out only for sentences that get this far.
    pub fn objection(&self) -> Option<Objection> {
        *self
            .objection
            .get_or_init(|| fitness::objection(self.text(), self.is_title()))
    }

    /// The year of an older disaster whose casualties it tells of.
    pub fn recalls(&self) -> Option<i16> {
        *self.recalls.get_or_init(|| {
            let (text, now) = (self.text(), self.article.origin.time);
            match looks_back(text, self.evidence.first_time, now)? {
                Past::Year(year) if revision::any_casualty_word(text) => Some(year),
                _ => None,
            }
        })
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
        let mut tolls = vec![Vec::new(); article.candidates.len()];
        let counts_casualties = |index: usize, text: &str| {
            tolls[index] = revision::tolls(text);
            !tolls[index].is_empty()
        };
        let evidence = self
            .witness
            .observe(article, priors, counts_casualties, |signals| {
                salience.predict(signals)
            });
        let appraisal = |(index, (evidence, tolls)): (usize, (Evidence, Vec<Toll>))| {
            let words = evidence.words.iter().map(|sighting| Word {
                id: sighting.token.word,
                content: !sighting.token.stop,
                chance: OnceLock::new(),
            });
            let words = words.collect();
            Arc::new(Appraisal {
                article: Arc::clone(article),
                index,
                evidence,
                words,
                tolls,
                model: Arc::clone(&self.model),
                shared: OnceLock::new(),
                objection: OnceLock::new(),
                recalls: OnceLock::new(),
            })
        };
        evidence
            .into_iter()
            .zip(tolls)
            .enumerate()
            .map(appraisal)
            .collect()
    }
}
