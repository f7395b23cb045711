//! Keeps count of how the stream has used each word, and turns a candidate into signals.

use super::{Evidence, Prior, Priors, SentenceSignals, WordSignals, subject};
use crate::{
    features::{
        Article, Candidate, Feature, Query,
        maths::{ln_count, log_hours, ratio, rough_ln},
    },
    stream::Time,
    text::{
        prose,
        vocabulary::{IdMap, TermId, Token, WordId},
        words,
    },
};

/// Past this many articles, counts are scaled down as if only these had been read: ten times the
/// coverage does not make a word ten times as important.
const FULL_COVERAGE: f32 = 1000.0;
/// A word is corroborated once this many differently worded sentences have used it.
const CORROBORATION: f32 = 3.0;
/// A quarter of a day.
const PERIOD_SECONDS: f64 = 21_600.0;
/// The number of recent sentences whose copies can be recognised, as a power of two.
const COPY_BITS: u32 = 16;

/// What is known about one word.
#[derive(Clone, Copy, Default)]
struct Usage {
    /// Set when the word is first met in a candidate.
    prior: Option<Prior>,
    log_length: f32,
    past_tense: bool,
    articles: f32,
    /// One more than the ordinal of the last article, and of the last candidate, that used it.
    last_article: u32,
    last_candidate: u32,
    /// Sums over the differently worded candidates that used it.
    wordings: f32,
    near_query: f32,
    salience: f32,
    capitals: f32,
    ordinals: f32,

    first_article: u32,
    /// How many periods have seen it used, and one more than the number of the last.
    periods: f32,
    last_period: u32,
}

/// Follows a stream, one article at a time.
pub(crate) struct Witness {
    queries: Vec<Query>,
    in_query: IdMap<TermId, bool>,
    usage: IdMap<WordId, Usage>,
    stem_salience: IdMap<TermId, f32>,
    total_salience: f32,
    /// Recent sentences by hash, and how often each came.
    copies: Vec<(u64, u32)>,
    first_time: Option<Time>,
    articles: u32,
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
            usage: IdMap::default(),
            stem_salience: IdMap::default(),
            total_salience: 0.0,
            copies: vec![(0, 0); 1 << COPY_BITS],
            first_time: None,
            articles: 0,
            candidates: 0,
            period: 0,
        }
    }

    /// The evidence on each of an article's candidates. `salience` judges a sentence by its
    /// signals, and `counts_casualties` by its text.
    pub fn observe(
        &mut self,
        article: &Article,
        priors: &Priors,
        mut counts_casualties: impl FnMut(usize, &str) -> bool,
        salience: impl Fn(&SentenceSignals) -> f32,
    ) -> Vec<Evidence> {
        self.articles += 1;
        for token in &article.tokens {
            let usage = self.usage.at(token.word);
            usage.articles += f32::from(usage.last_article != self.articles);
            usage.last_article = self.articles;
        }
        let elsewhere = subject::is_elsewhere(article, |term| self.in_query.get(term));
        let first_time = *self.first_time.get_or_insert(article.origin.time);
        let seconds = article.origin.time.seconds_since(first_time);
        let age = log_hours(seconds);
        self.period = 1 + (seconds.max(0.0) / PERIOD_SECONDS) as u32;
        let evidence = |(index, candidate): (usize, &Candidate)| {
            let start = prose::start(&candidate.text);
            let text = &candidate.text[start..];
            let tokens =
                &article.tokens_of(candidate)[words::spans(&candidate.text[..start]).count()..];
            let distinct = self.meet(tokens, text, priors);
            let copies = self.count_copy(&distinct);
            let casualties =
                distinct.iter().any(|token| token.number) && counts_casualties(index, text);
            let looks_back =
                casualties && subject::looks_back(text, first_time, article.origin.time);
            let headline = (index == 0 && article.origin.titled) || prose::is_shouted(text);
            let flags = [
                headline,
                casualties,
                text.contains('"') || text.contains('“'),
            ];
            let signals = self.sentence_signals(candidate, &distinct, flags, copies, age);
            let (salience, query_match) = (salience(&signals), (signals[0] + signals[1]) / 2.0);
            if copies == 0 {
                self.count(&distinct, salience, query_match);
            }
            let words = self.word_signals(&distinct, salience);
            Evidence {
                start,
                signals,
                salience,
                query_match,
                log_age: age,
                log_articles: self.log_articles(),
                elsewhere,
                headline,
                names_query: signals[0] > 0.0,
                looks_back,
                words,
            }
        };
        article
            .candidates
            .iter()
            .enumerate()
            .map(evidence)
            .collect()
    }

    /// The distinct words of a candidate, with the priors of any new ones looked up.
    fn meet(&mut self, tokens: &[Token], text: &str, priors: &Priors) -> Vec<Token> {
        self.candidates += 1;
        let mut distinct = Vec::with_capacity(tokens.len());
        let mut unmet = false;
        for (place, token) in tokens.iter().enumerate() {
            let usage = self.usage.at(token.word);
            unmet |= usage.prior.is_none();
            if std::mem::replace(&mut usage.last_candidate, self.candidates) != self.candidates {
                distinct.push(Token {
                    capital: token.capital && place > 0,
                    ..*token
                });
            }
        }
        if unmet {
            for (token, span) in tokens.iter().zip(words::spans(text)) {
                let usage = self.usage.at(token.word);
                if usage.prior.is_none() {
                    let word = text[span].to_lowercase();
                    usage.prior = Some(priors.get(&word).copied().unwrap_or_default());
                    usage.log_length = ln_count(word.chars().count() as u32);
                    usage.past_tense = word.ends_with("ed");
                }
            }
        }
        distinct
    }

    /// How many times these words have come before as a sentence.
    fn count_copy(&mut self, words: &[Token]) -> u32 {
        let mix = |hash: u64, token: &Token| {
            (hash.rotate_left(23) ^ usize::from(token.word) as u64)
                .wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        let hash = words.iter().fold(1, mix);
        let slot = &mut self.copies[(hash >> (u64::BITS - COPY_BITS)) as usize];
        *slot = (
            hash,
            if slot.0 == hash {
                slot.1.saturating_add(1)
            } else {
                0
            },
        );
        slot.1
    }

    fn count(&mut self, words: &[Token], salience: f32, query_match: f32) {
        self.total_salience += salience;
        for token in words {
            let usage = self.usage.at(token.word);
            if usage.first_article == 0 {
                usage.first_article = self.articles;
            }
            if usage.last_period != self.period {
                usage.last_period = self.period;
                usage.periods += 1.0;
            }
            usage.wordings += 1.0;
            usage.near_query += query_match;
            usage.salience += salience;
            usage.capitals += f32::from(token.capital);
            usage.ordinals += self.articles as f32;
            *self.stem_salience.at(token.term) += salience;
        }
    }

    /// What a count is worth, given how much has been read.
    fn scale(&self) -> f32 {
        (FULL_COVERAGE / self.articles as f32).min(1.0)
    }

    fn log_articles(&self) -> f32 {
        rough_ln(self.articles as f32 * self.scale())
    }

    fn sentence_signals(
        &self,
        candidate: &Candidate,
        words: &[Token],
        flags: [bool; 3],
        copies: u32,
        age: f32,
    ) -> SentenceSignals {
        let [headline, casualties, quotation] = flags.map(f32::from);
        let in_sentence = |query: &Query| {
            let present = query
                .iter()
                .filter(|&&term| words.iter().any(|token| token.term == term));
            ratio(present.count() as f32, query.len() as f32)
        };
        let (scale, articles) = (self.scale(), self.articles as f32);
        let (mut content, mut sums, mut best) = (0.0, [0.0; 6], 0.0_f32);
        for token in words.iter().filter(|token| !token.stop) {
            let usage = self.usage.get(token.word);
            let prior = usage.prior.unwrap_or_default();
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
        [
            self.queries.iter().map(in_sentence).fold(0.0, f32::max),
            row[Feature::QueryShare],
            row[Feature::Bm25f],
            row[Feature::Length],
            row[Feature::Position],
            row[Feature::Capitals],
            row[Feature::Numbers],
            row[Feature::Temporal],
            row[Feature::DocumentLength],
            headline,
            row[Feature::SiblingMean],
            coverage,
            peculiar,
            corroborated,
            lift,
            salience,
            best,
            commonness,
            casualties,
            quotation,
            rough_ln(1.0 + copies as f32 * scale),
            age,
            self.log_articles(),
            1.0 - ratio(content, words.len() as f32),
        ]
    }

    fn word_signals(&self, words: &[Token], salience: f32) -> Vec<(Token, WordSignals)> {
        let scale = self.scale();
        let signals = |token: &Token| {
            let usage = self.usage.get(token.word);
            let prior = usage.prior.unwrap_or_default();
            let per_wording = ratio(1.0, usage.wordings);
            let signals = [
                prior.reach,
                prior.lift,
                prior.commonness,
                prior.salience,
                rough_ln(1.0 + usage.wordings * scale),
                rough_ln(1.0 + usage.articles * scale),
                rough_ln(0.5 + usage.near_query * scale),
                rough_ln(0.2 + usage.salience * scale),
                rough_ln((0.2 + usage.salience * scale) / (5.0 + self.total_salience * scale)),
                rough_ln(0.2 + self.stem_salience.get(token.term) * scale),
                usage.salience * per_wording,
                usage.ordinals * per_wording / self.articles as f32,
                usage.capitals * per_wording,
                f32::from(token.number),
                f32::from(token.temporal),
                f32::from(token.stop),
                f32::from(self.in_query.get(token.term)),
                usage.log_length,
                f32::from(usage.past_tense),
                usage.first_article as f32 / self.articles as f32,
                rough_ln(1.0 + usage.periods),
                salience,
            ];
            (*token, signals)
        };
        words.iter().map(signals).collect()
    }
}
