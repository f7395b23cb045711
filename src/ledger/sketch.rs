//! What a sentence is matched by.

use super::{statement::Statement, story::names};
use crate::{
    claim::{Hinge, Quantity},
    features::Query,
    text::{
        vector::{Entry, Sieve, normalize},
        vocabulary::{TermId, Token, Traits},
    },
};

pub(super) struct Sketch {
    /// Its vector, less the query, which all the story shares.
    pub vector: Vec<Entry>,
    sieve: Sieve,
    pub numbers: Vec<f64>,
    pub quantities: Vec<Quantity>,
    pub names: Vec<TermId>,
    pub hinge: Hinge,
    pub is_negated: bool,
    pub is_title: bool,
}

impl Sketch {
    pub fn new(statement: &Statement<'_>, queries: &[Query]) -> Self {
        let (article, sentence) = (statement.article, statement.sentence);
        let is_own = |term: &TermId| {
            let is_said = |token: &Token| token.term == *term && !token.is(Traits::TEMPORAL);
            !queries.iter().any(|query| query.contains(term))
                && article.words_of(sentence).iter().any(is_said)
        };
        let mut vector = article.vector_of(sentence).to_vec();
        vector.retain(|(term, _)| is_own(term));
        normalize(&mut vector);
        Self {
            sieve: Sieve::of(&vector),
            vector,
            numbers: sentence.claim.values().collect(),
            names: names(article, sentence).filter(is_own).collect(),
            quantities: sentence.claim.quantities().to_vec(),
            hinge: sentence.claim.hinge(),
            is_negated: sentence.claim.is_negated(),
            is_title: sentence.claim.is_title(),
        }
    }

    pub fn has(&self, term: TermId) -> bool {
        self.sieve.find(&self.vector, term).is_some()
    }
}
