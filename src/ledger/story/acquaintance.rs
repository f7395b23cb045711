//! How well the story knows a sentence's words and names, by its queries and by what it has read so far.

use super::{Owner, Story};
use crate::{
    claim::Count,
    features::{
        Article, Candidate, Query,
        maths::{ratio, rough_ln},
    },
    ledger::namesakes::is_proper_name,
    text::vocabulary::{TermId, Token, Traits},
};

/// A word that one in this many of the story's sentences has used is its own.
const CORE: f32 = 20.0;
/// From this a name is taken to be another story's.
const STRANGE: f32 = 0.55;

impl Story {
    pub(super) fn owner(&self, words: &[Token], count: &Count) -> Owner {
        let place = count.place.and_then(|place| words.get(place.words()));
        let is_local = place.is_some_and(|place| self.query_share(place) == 0.0);
        let Some((antecedent, own)) =
            (count.antecedent).and_then(|it| Some((it, words.get(it.name.words())?)))
        else {
            return Owner {
                is_local,
                ..Owner::default()
            };
        };
        let query = self.query_share(own);
        let named = (own
            .iter()
            .skip(usize::from(antecedent.name.words().start == 0)))
        .filter(|token| is_proper_name(token))
        .map(|token| self.ownership(token))
        .reduce(f32::max);
        let other_name = named.map_or(0.0, |known| self.settled() * (1.0 - known));
        Owner {
            query,
            own_name: named.unwrap_or(0.0),
            other_name,
            is_local,
            is_compared: antecedent.is_compared,
            is_another: self.namesakes.is_of_another(own.iter())
                || (query < 1.0 && (antecedent.is_compared || other_name > STRANGE)),
        }
    }

    /// From 0 to 1, as the story makes a word its own.
    fn familiarity(&self, token: &Token) -> f32 {
        let uses = self
            .kinds
            .synonyms(token)
            .map(|term| self.terms.get(term).1);
        (uses.sum::<f32>() / (1.0 + self.sentences / CORE)).min(1.0)
    }

    /// The same for a name, which is the story's from the start if a query has it.
    fn ownership(&self, name: &Token) -> f32 {
        match self.queries.iter().any(|query| query.contains(&name.term)) {
            true => 1.0,
            false => self.familiarity(name),
        }
    }

    /// Near 1 if `words` call a disaster by a name that is not the story's, as in "Tamsin floods", and near -1 if by its own.
    pub(super) fn named_otherwise(&self, words: &[Token]) -> f32 {
        let names = (words.array_windows())
            .filter(|[name, kind]| is_proper_name(name) && kind.is(Traits::DISASTER));
        let known = names.map(|[name, _]| self.ownership(name)).reduce(f32::max);
        known.map_or(0.0, |known| self.settled() * (1.0 - 2.0 * known))
    }

    /// Whether an article has a word of a query other than the kind of disaster, which others share.
    pub(super) fn names_the_place(&self, article: &Article) -> bool {
        let mut tokens = article
            .sentences()
            .flat_map(|sentence| article.tokens_of(sentence));
        let is_asked = |token: &Token| self.queries.iter().any(|query| query.contains(&token.term));
        self.queries.is_empty()
            || tokens.any(|token| !token.is(Traits::DISASTER) && is_asked(token))
    }

    /// The chance that it tells a newcomer what happened, as far as it does so without the query's words.
    pub(super) fn recounts_another(&self, article: &Article, sentence: &Candidate) -> f32 {
        let unnamed = 1.0 - self.query_share(article.tokens_of(sentence));
        sentence.claim.gist().recounts.sqrt() * unnamed * self.settled()
    }

    /// From 0 to 1, as the story gathers enough sentences to know its own words.
    fn settled(&self) -> f32 {
        self.sentences / (self.sentences + 3.0)
    }

    /// The share of the best query's terms among `tokens`.
    pub(super) fn query_share(&self, tokens: &[Token]) -> f32 {
        let share = |query: &Query| {
            let present = |&&term: &&TermId| {
                let is_meant = |token: &Token| {
                    token.is(Traits::DISASTER) && self.kinds.synonyms(token).any(|own| own == term)
                };
                tokens
                    .iter()
                    .any(|token| token.term == term || is_meant(token))
            };
            ratio(
                query.iter().filter(present).count() as f32,
                query.len() as f32,
            )
        };
        self.queries
            .iter()
            .map(share)
            .reduce(f32::max)
            .unwrap_or(1.0)
    }

    /// The cosine of a sentence and the story.
    pub(super) fn likeness(&self, article: &Article, sentence: &Candidate) -> f32 {
        let products = (article.vector_of(sentence).iter())
            .map(|&(term, weight)| weight * self.terms.get(term).0);
        ratio(products.sum(), self.squared_length.sqrt())
    }

    /// How much of the story has used the name in `sentence` that it has used most. At first any name will do.
    pub(super) fn core_name(&self, article: &Article, sentence: &Candidate) -> f32 {
        let uses = article
            .words_of(sentence)
            .iter()
            .filter(|token| token.is_name())
            .map(|token| self.terms.get(token.term).1);
        ((uses.fold(0.0, f32::max) + 0.2) / (self.sentences + 0.5)).sqrt()
    }

    /// How far a name in `sentence` has belonged to other stories, for the one that has most.
    pub(super) fn stray_name(&self, article: &Article, sentence: &Candidate) -> f32 {
        let share =
            |name| self.strays.get(name) / (self.strays.get(name) + self.terms.get(name).1 + 0.5);
        names(article, sentence).map(share).fold(0.0, f32::max)
    }

    /// Near 1 if `sentences` name a kind of disaster that the story has not, and near -1 if they name the story's.
    pub(super) fn other_disaster(&self, article: &Article, sentences: &[Candidate]) -> f32 {
        let of_sentence = |sentence: &Candidate| {
            let named =
                (article.words_of(sentence).iter()).filter(|token| token.is(Traits::DISASTER));
            let known = named
                .clone()
                .map(|token| self.familiarity(token))
                .reduce(f32::max)?;
            (known >= 1.0 || named.count() > 1 || !sentence.claim.names_a_service())
                .then_some(known)
        };
        let known = sentences.iter().filter_map(of_sentence).reduce(f32::max);
        known.map_or(0.0, |known| self.settled() * (1.0 - 2.0 * known))
    }

    /// How many of the names in `sentences` the story has made its own and how many not, as logarithms.
    pub(super) fn names(&self, article: &Article, sentences: &[Candidate]) -> (f32, f32) {
        let (enough, mut known, mut new) = (0.5 + self.sentences / 100.0, 1.0, 1.0);
        for name in sentences
            .iter()
            .flat_map(|sentence| names(article, sentence))
        {
            let share = (self.terms.get(name).1 / enough).min(1.0);
            (known, new) = (known + share, new + 1.0 - share);
        }
        (rough_ln(known), rough_ln(new))
    }
}

/// The terms of a sentence that have a capital for no other reason.
pub(in crate::ledger) fn names(
    article: &Article,
    sentence: &Candidate,
) -> impl Iterator<Item = TermId> {
    article
        .words_of(sentence)
        .iter()
        .skip(1)
        .filter(|token| token.is_name())
        .map(|token| token.term)
}
