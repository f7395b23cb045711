//! How the stream has used one word, and the signals that follow from it.

use super::{Prior, WordSignals, signals::OfWord};
use crate::{
    features::maths::{ln_count, ratio, rough_ln},
    text::{
        Class, Language,
        vocabulary::{Token, Traits},
    },
};

/// Past this many articles, counts are scaled down as if only these had been read: ten times the
/// coverage does not make a word ten times as important.
const FULL_COVERAGE: f32 = 1000.0;

/// What is known of a word before the stream uses it.
#[derive(Clone, Copy, Default)]
pub(super) struct Background {
    pub prior: Prior,
    log_length: f32,
    past_tense: bool,
}

impl Background {
    pub fn new(word: &str, prior: Prior, language: Language) -> Self {
        Self {
            prior,
            log_length: ln_count(word.chars().count() as u32),
            past_tense: language.lexicon().entry(word).classes.has(Class::PastTense),
        }
    }
}

/// Sums over the differently worded candidates that have used a word.
#[derive(Clone, Copy, Default)]
pub(super) struct Usage {
    pub wordings: f32,
    pub near_query: f32,
    pub salience: f32,
    pub capitals: f32,
    /// The ordinals of their articles, and the first of those.
    pub ordinals: f32,
    pub first_article: u32,
    /// How many periods have seen it used.
    pub periods: f32,
}

/// The same for the whole stream.
#[derive(Clone, Copy, Default)]
pub(super) struct Totals {
    pub articles: u32,
    pub salience: f32,
}

impl Totals {
    /// What a count is worth, given how much has been read.
    pub fn scale(self) -> f32 {
        (FULL_COVERAGE / self.articles as f32).min(1.0)
    }
}

/// A word of a candidate, with its counts as they stood when the candidate arrived.
pub(crate) struct Sighting {
    pub token: Token,
    pub(super) background: Background,
    pub(super) usage: Usage,
    /// How many articles have used it anywhere.
    pub(super) articles: u32,
    pub(super) stem_salience: f32,
    pub(super) in_query: bool,
}

impl Sighting {
    /// `salience` is that of its sentence.
    #[inline]
    pub(super) fn signals(&self, totals: Totals, salience: f32) -> WordSignals {
        let (token, usage, prior) = (&self.token, &self.usage, &self.background.prior);
        let (scale, articles) = (totals.scale(), totals.articles as f32);
        let per_wording = ratio(1.0, usage.wordings);
        OfWord {
            reach: prior.reach,
            lift: prior.lift,
            commonness: prior.commonness,
            newsworthy: prior.salience,
            wordings: rough_ln(1.0 + usage.wordings * scale),
            articles: rough_ln(1.0 + self.articles as f32 * scale),
            near_query: rough_ln(0.5 + usage.near_query * scale),
            salient_use: rough_ln(0.2 + usage.salience * scale),
            coverage_share: rough_ln(
                (0.2 + usage.salience * scale) / (5.0 + totals.salience * scale),
            ),
            stem_use: rough_ln(0.2 + self.stem_salience * scale),
            company: usage.salience * per_wording,
            burst: usage.ordinals * per_wording / articles,
            name: usage.capitals * per_wording,
            number: f32::from(token.is(Traits::NUMBER)),
            time_word: f32::from(token.is(Traits::TEMPORAL)),
            grammar_word: f32::from(token.is(Traits::STOP)),
            query_word: f32::from(self.in_query),
            letters: self.background.log_length,
            past_tense: f32::from(self.background.past_tense),
            first_use: usage.first_article as f32 / articles,
            staying_power: rough_ln(1.0 + usage.periods),
            salience,
        }
        .into()
    }
}
