//! Scores each arriving sentence and its words. Nothing here depends on what a run has delivered.

use std::sync::{Arc, OnceLock};

use crate::{
    features::{
        Article, Candidate, Query,
        lexical::{Evidence, SENTENCE_SIGNALS, Witness},
    },
    model::Lexical,
    revision::{self, Toll},
    text::{
        prose::{self, Objection},
        vocabulary::WordId,
    },
};

/// A word, and the chance that it is in the target.
#[derive(Clone, Copy)]
pub(crate) struct Chance {
    pub word: WordId,
    pub content: bool,
    pub chance: f32,
}

/// A candidate with its predictions.
pub(crate) struct Appraisal {
    pub article: Arc<Article>,
    /// Its place among the article's candidates.
    pub index: usize,
    pub evidence: Evidence,
    /// The evidence's words, packed small, as every run reads them all.
    pub words: Vec<Chance>,
    pub tolls: Vec<Toll>,
    objection: OnceLock<Option<Objection>>,
}

impl Appraisal {
    pub fn text(&self) -> &str {
        &self.article.candidates[self.index].text[self.evidence.start..]
    }

    fn is_title(&self) -> bool {
        self.index == 0 && self.article.origin.titled
    }

    /// Whether it is the title of an article that has a sentence fit to stand in for it.
    pub fn heads_a_report(&self) -> bool {
        let fit = |candidate: &Candidate| {
            prose::objection(&candidate.text[prose::start(&candidate.text)..], false).is_none()
        };
        self.is_title() && self.article.candidates[1..].iter().any(fit)
    }

    /// What a reader would object to. It is worked out only for sentences that get this far.
    pub fn objection(&self) -> Option<Objection> {
        *self
            .objection
            .get_or_init(|| prose::objection(self.text(), self.is_title()))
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
            salience,
            chance,
            priors,
            ..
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
            let shared = chance.add(chance.biases, 0, &evidence.signals);
            let words = evidence.words.iter().map(|(token, signals)| Chance {
                word: token.word,
                content: !token.stop,
                chance: chance.chance(&chance.add(shared, SENTENCE_SIGNALS.len(), signals)),
            });
            let words = words.collect();
            Arc::new(Appraisal {
                article: Arc::clone(article),
                index,
                evidence,
                words,
                tolls,
                objection: OnceLock::new(),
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
