//! Keeps count of how the stream has used each word, and turns a candidate into signals.

use super::{
    Evidence, Priors, SentenceSignals,
    copies::Copies,
    signals::OfSentence,
    usage::{Background, Sighting, Totals, Usage},
};
use crate::{
    claim::{Claim, Past},
    features::{
        Article, Candidate, Feature, Query,
        maths::{log_hours, ratio, rough_ln},
    },
    stream::Time,
    text::{
        Language,
        vocabulary::{IdMap, TermId, Token, Traits, WordId},
        words,
    },
};

/// A word is corroborated once this many differently worded sentences have used it.
const CORROBORATION: f32 = 3.0;
/// A quarter of a day.
const PERIOD_SECONDS: f64 = 21_600.0;
/// After this many articles a stream is taken to be on its story, however little it names the query.
const DOUBTFUL_ARTICLES: u32 = 30;

/// What is known about one word.
#[derive(Default)]
struct Record {
    /// Whether a candidate has used it, and so its background has been looked up.
    met: bool,
    background: Background,
    usage: Usage,
    /// One more than the ordinal of the last candidate, and of the last period, that used it.
    last_candidate: u32,
    last_period: u32,
}

/// Follows a stream, one article at a time.
#[derive(Default)]
pub(crate) struct Witness {
    queries: Vec<Query>,
    in_query: IdMap<TermId, bool>,
    records: IdMap<WordId, Record>,
    /// How many articles have used each word, and one more than the ordinal of the last.
    articles: IdMap<WordId, (u32, u32)>,
    stem_salience: IdMap<TermId, f32>,
    totals: Totals,
    copies: Copies,
    first_time: Option<Time>,
    candidates: u32,
    period: u32,
}

impl Witness {
    pub fn new(queries: &[Query]) -> Self {
        let mut in_query = IdMap::default();
        queries
            .iter()
            .flatten()
            .for_each(|&term| *in_query.at(term) = true);
        Self {
            queries: queries.to_vec(),
            in_query,
            ..Self::default()
        }
    }

    /// The evidence on each of an article's candidates. `salience` judges a sentence by its signals.
    pub fn observe(
        &mut self,
        article: &Article,
        priors: &Priors,
        salience: impl Fn(&SentenceSignals) -> f32,
    ) -> Vec<Evidence> {
        self.totals.articles += 1;
        for token in &article.tokens {
            let (articles, last) = self.articles.at(token.word);
            *articles += u32::from(*last != self.totals.articles);
            *last = self.totals.articles;
        }
        let first_time = *self.first_time.get_or_insert(article.origin.time);
        let seconds = article.origin.time.seconds_since(first_time);
        let age = log_hours(seconds);
        self.period = 1 + (seconds.max(0.0) / PERIOD_SECONDS) as u32;
        let evidence = |candidate: &Candidate| {
            let claim = &candidate.claim;
            let tokens = article.words_of(candidate);
            let distinct = self.meet(tokens, claim.text(), article.origin.language, priors);
            let copies = self.copies.count(&distinct);
            let named = self.sentence_signals(candidate, claim, &distinct, copies, age);
            let query_match = (named.query_in_sentence + named.query_in_article) / 2.0;
            let signals = named.into();
            let salience = salience(&signals);
            if copies == 0 {
                self.count(&distinct, salience, query_match);
            }
            let words: Vec<_> = distinct.iter().map(|&token| self.sighting(token)).collect();
            let names_query = named.query_in_sentence > 0.0;
            let credible = article.origin.titled
                || self.queries.is_empty()
                || self.totals.articles > DOUBTFUL_ARTICLES
                || (names_query
                    && named.query_in_article == 1.0
                    && !matches!(claim.past(), Some(Past::Year(_))));
            Evidence {
                signals,
                salience,
                query_match,
                elsewhere: article.is_elsewhere,
                credible,
                words,
                totals: self.totals,
            }
        };
        article.candidates.iter().map(evidence).collect()
    }

    /// The distinct words of a candidate, with the priors of any new ones looked up.
    fn meet(
        &mut self,
        tokens: &[Token],
        text: &str,
        language: Language,
        priors: &Priors,
    ) -> Vec<Token> {
        self.candidates += 1;
        let mut distinct = Vec::with_capacity(tokens.len());
        let mut unmet = false;
        for (place, token) in tokens.iter().enumerate() {
            let record = self.records.at(token.word);
            unmet |= !record.met;
            if std::mem::replace(&mut record.last_candidate, self.candidates) != self.candidates {
                distinct.push(token.with_capital(token.is(Traits::CAPITAL) && place > 0));
            }
        }
        if unmet {
            for (token, span) in tokens.iter().zip(words::spans(text)) {
                let record = self.records.at(token.word);
                if !std::mem::replace(&mut record.met, true) {
                    let word = text[span].to_lowercase();
                    let prior = priors.get(&word).copied().unwrap_or_default();
                    record.background = Background::new(&word, prior, language);
                }
            }
        }
        distinct
    }

    fn count(&mut self, words: &[Token], salience: f32, query_match: f32) {
        self.totals.salience += salience;
        for token in words {
            let Record {
                usage, last_period, ..
            } = self.records.at(token.word);
            if usage.first_article == 0 {
                usage.first_article = self.totals.articles;
            }
            usage.periods += f32::from(std::mem::replace(last_period, self.period) != self.period);
            usage.wordings += 1.0;
            usage.near_query += query_match;
            usage.salience += salience;
            usage.capitals += f32::from(token.is(Traits::CAPITAL));
            usage.ordinals += self.totals.articles as f32;
            *self.stem_salience.at(token.term) += salience;
        }
    }

    fn sighting(&self, token: Token) -> Sighting {
        let record = &self.records[token.word];
        Sighting {
            token,
            background: record.background,
            usage: record.usage,
            articles: self.articles.get(token.word).0,
            stem_salience: self.stem_salience.get(token.term),
            in_query: self.in_query.get(token.term),
        }
    }

    fn sentence_signals(
        &self,
        candidate: &Candidate,
        claim: &Claim,
        words: &[Token],
        copies: u32,
        age: f32,
    ) -> OfSentence {
        let in_sentence = |query: &Query| {
            let present = query
                .iter()
                .filter(|&&term| words.iter().any(|token| token.term == term));
            ratio(present.count() as f32, query.len() as f32)
        };
        let (scale, articles) = (self.totals.scale(), self.totals.articles as f32);
        let (mut content, mut sums, mut best) = (0.0, [0.0; 6], 0.0_f32);
        for token in words.iter().filter(|token| !token.is(Traits::STOP)) {
            let Record {
                background, usage, ..
            } = &self.records[token.word];
            let prior = &background.prior;
            let coverage = rough_ln(1.0 + 100.0 * usage.near_query / (articles + 10.0));
            let peculiar = coverage / (1.0 + prior.commonness);
            let corroborated = f32::from(usage.wordings * scale >= CORROBORATION);
            let values = [
                coverage,
                peculiar,
                corroborated,
                prior.lift,
                prior.salience,
                prior.commonness,
            ];
            sums.iter_mut()
                .zip(values)
                .for_each(|(sum, value)| *sum += value);
            best = best.max(prior.salience);
            content += 1.0;
        }
        let [coverage, peculiar, corroborated, lift, salience, commonness] =
            sums.map(|sum| sum / (content + 1.0));
        let row = &candidate.stationary;
        OfSentence {
            query_in_sentence: self.queries.iter().map(in_sentence).fold(0.0, f32::max),
            query_in_article: row[Feature::QueryShare],
            bm25f: row[Feature::Bm25f],
            length: row[Feature::Length],
            position: row[Feature::Position],
            capitals: row[Feature::Capitals],
            numbers: row[Feature::Numbers],
            time_words: row[Feature::Temporal],
            article_length: row[Feature::DocumentLength],
            headline: f32::from(claim.is_headline()),
            likeness: row[Feature::SiblingMean],
            on_story: coverage,
            peculiar,
            corroborated,
            summary_words: lift,
            newsworthy_words: salience,
            most_newsworthy: best,
            everyday_words: commonness,
            casualties: f32::from(claim.tolls().next().is_some()),
            quotation: f32::from(claim.quotes()),
            copies: rough_ln(1.0 + copies as f32 * scale),
            age,
            articles: rough_ln(articles * scale),
            grammar_words: 1.0 - ratio(content, words.len() as f32),
        }
    }
}
