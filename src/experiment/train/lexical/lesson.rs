//! One training event, analysed once, with the answers beside it.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use crate::{
    experiment::Case,
    features::{Analyzer, Article, Candidate, Query, Tokenizer, maths::ratio},
    metrics::Judge,
    model::Lexical,
    text::{
        vocabulary::{IdMap, WordId},
        words,
    },
    updater::lexical::{Appraisal, Appraiser},
};

pub(super) struct Lesson<'a> {
    pub case: &'a Case,
    queries: Vec<Query>,
    pub articles: Vec<Arc<Article>>,
    pub in_target: IdMap<WordId, bool>,
    pub target_words: usize,
    /// The article and position of each sentence in which the assessors found news.
    newsworthy: FxHashSet<(usize, u32)>,
}

impl<'a> Lesson<'a> {
    pub fn new(case: &'a Case) -> Self {
        let (mut tokenizer, queries) = Tokenizer::new(&case.event.queries);
        let mut analyzer = Analyzer::new(queries.clone());
        let articles: Vec<_> = case
            .documents
            .iter()
            .map(|document| Arc::new(analyzer.analyze(tokenizer.tokenize(document))))
            .collect();
        let (target, judge) = (case.target(), case.judgments.as_ref().map(Judge::new));
        let (mut in_target, mut newsworthy) = (IdMap::default(), FxHashSet::default());
        for article in &articles {
            for candidate in &article.candidates {
                for (token, word) in article
                    .tokens_of(candidate)
                    .iter()
                    .zip(words::lowercase(&candidate.text))
                {
                    *in_target.at(token.word) = target.contains(&word);
                }
                if judge
                    .as_ref()
                    .is_some_and(|judge| judge.finds_news(&article.origin.id, candidate.position))
                {
                    newsworthy.insert((article.index, candidate.position));
                }
            }
        }
        Self {
            case,
            queries,
            articles,
            in_target,
            target_words: target.len(),
            newsworthy,
        }
    }

    /// Each article's candidates as `model` sees them.
    pub fn appraise(&self, model: Lexical) -> Vec<Vec<Arc<Appraisal>>> {
        let mut appraiser = Appraiser::new(Arc::new(model), &self.queries);
        self.articles
            .iter()
            .map(|article| appraiser.appraise(article))
            .collect()
    }

    /// Whether the assessors found news in a sentence, if the event was judged.
    pub fn is_newsworthy(&self, article: &Article, candidate: &Candidate) -> Option<bool> {
        self.case.judgments.as_ref().map(|_| {
            self.newsworthy
                .contains(&(article.index, candidate.position))
        })
    }

    /// What the salience network should say: the share of the sentence's content words that are in
    /// the target, averaged with the assessors' verdict if there is one.
    pub fn salience(&self, appraisal: &Appraisal) -> f32 {
        let content = || appraisal.words.iter().filter(|word| word.content);
        let hits = content().filter(|word| self.in_target.get(word.id)).count();
        let precision = ratio(hits as f32, content().count() as f32);

        self.is_newsworthy(
            &appraisal.article,
            &appraisal.article.candidates[appraisal.index],
        )
        .map_or(precision, |news| f32::midpoint(f32::from(news), precision))
    }
}
