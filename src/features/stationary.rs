//! Sentence vectors and the stationary features, which are fixed when a document arrives.

use std::{ops::Range, sync::Arc};

use super::{
    Article, Candidate, Feature, MOST_CANDIDATES, Query, Row, Tokenized,
    bm25f::Bm25f,
    elsewhere::is_elsewhere,
    maths::{higher, ln_count, ratio},
    sumcf::Frequencies,
};
use crate::{
    claim::{Claim, Period},
    stream::Time,
    text::{
        vector::{self, Block, Entry, LANES},
        vocabulary::{IdMap, TermId, Token, Traits},
    },
};

/// Term weights start as if this many unrelated sentences had already been read.
pub(super) const PRIOR_SENTENCES: u32 = 50;

/// Analyses documents in stream order. Its term weights come from the stream so far.
#[derive(Default)]
pub(crate) struct Analyzer {
    queries: Vec<Query>,
    documents: usize,
    first_time: Option<Time>,
    sentences: u32,
    /// How many sentences hold each term, and one more than the place of its latest entry.
    terms: IdMap<TermId, (u32, u32)>,
    bm25f: Bm25f,
    /// Scratch space for the document in hand. Only the paper's models have a use for its frequencies.
    frequencies: Option<Frequencies>,
    block: Block,
}

impl Analyzer {
    pub fn new(queries: Vec<Query>) -> Self {
        Self {
            queries,
            frequencies: Some(Frequencies::default()),
            ..Self::default()
        }
    }

    /// The same, but the features of a sentence's typicality within its document stay 0.
    pub fn without_typicality(self) -> Self {
        Self {
            frequencies: None,
            ..self
        }
    }

    pub fn sentences(&self) -> u64 {
        self.sentences.into()
    }

    pub fn analyze(&mut self, document: Tokenized) -> Article {
        self.read(document, false)
    }

    /// The same, but the features that compare a sentence with its siblings stay 0.
    pub fn skim(&mut self, document: Tokenized) -> Article {
        self.read(document, true)
    }

    fn read(&mut self, document: Tokenized, is_skimmed: bool) -> Article {
        let Tokenized {
            origin,
            tokens,
            sentences,
            kept,
        } = document;
        let period = Period(*self.first_time.get_or_insert(origin.time), origin.time);
        let leading = kept.len().min(MOST_CANDIDATES);
        let (entries, vectors) = self.vectorize(&tokens, &sentences);
        if let Some(frequencies) = &mut self.frequencies {
            frequencies.add(&entries);
        }
        let shared = self.document_features(&tokens, &sentences);
        let (highest, sums) = match is_skimmed {
            true => Default::default(),
            false => self.sibling_similarities(&entries, &vectors, leading),
        };
        let candidate = |(index, position, text): (usize, u32, Arc<str>)| {
            let own = &tokens[sentences[index].clone()];

            let mut row = shared;
            row[Feature::Position] = ln_count(position.saturating_add(1));
            row[Feature::Length] = ln_count(own.len() as u32);
            [
                row[Feature::Numbers],
                row[Feature::Capitals],
                row[Feature::Temporal],
            ] = patterns(own);
            if let Some(frequencies) = &self.frequencies {
                let typicality = frequencies.typicality(&entries[vectors[index].clone()]);
                row[Feature::SumCfSum] = typicality.sum;
                row[Feature::SumCfMean] = typicality.mean;
                row[Feature::SumCfProduct] = typicality.log_product;
                row[Feature::DocumentRelevance] = typicality.cosine;
            }
            if index < leading {
                row[Feature::SiblingMax] = highest[index];
                row[Feature::SiblingMean] = ratio(sums[index], sentences.len() as f32 - 1.0);
            }
            let claim = Claim::new(Arc::clone(&text), origin.language, Some(period))
                .in_article(own, index == 0 && origin.titled)
                .in_bulletin(!origin.label.is_empty());
            let (tokens, entries) = (sentences[index].clone(), vectors[index].clone());
            Candidate {
                position,
                text,
                claim,
                stationary: row,
                tokens,
                entries,
            }
        };
        let mut read = kept.into_iter().map(candidate);
        let candidates = read.by_ref().take(leading).collect();
        let further = read.collect();
        if let Some(frequencies) = &mut self.frequencies {
            frequencies.remove(&entries);
        }
        self.documents += 1;
        let mut article = Article {
            is_elsewhere: false,
            index: self.documents - 1,
            origin,
            candidates,
            further,
            tokens,
            entries,
        };
        article.is_elsewhere = is_elsewhere(&article, &self.queries);
        article
    }

    fn idf(&self, term: TermId) -> f32 {
        ln_count(self.sentences.saturating_add(PRIOR_SENTENCES)) - ln_count(self.terms.get(term).0)
    }

    /// Every sentence's tf-idf vector, end to end, and the place of each.
    fn vectorize(
        &mut self,
        tokens: &[Token],
        sentences: &[Range<usize>],
    ) -> (Vec<Entry>, Vec<Range<usize>>) {
        let blank = |first: &Token| vec![(first.term, 1.0); tokens.len()];
        let mut entries: Vec<Entry> = tokens.first().map_or_else(Vec::new, blank);
        let (mut vectors, mut end) = (Vec::with_capacity(sentences.len()), 0);
        for sentence in sentences {
            // Stop words are written over, which takes no branch.
            let (start, mut content) = (end, end);
            for token in &tokens[sentence.clone()] {
                entries[content].0 = token.term;
                content += usize::from(!token.is(Traits::STOP));
            }
            for at in start..content {
                let term = entries[at].0;
                let (holders, latest) = self.terms.at(term);
                if *latest as usize > start {
                    entries[*latest as usize - 1].1 += 1.0;
                } else {
                    entries[end].0 = term;
                    end += 1;
                    (*holders, *latest) = (holders.saturating_add(1), end as u32);
                }
            }
            vectors.push(start..end);
        }
        entries.truncate(end);
        self.sentences = self.sentences.saturating_add(sentences.len() as u32);
        let everything = ln_count(self.sentences.saturating_add(PRIOR_SENTENCES));
        for (term, weight) in &mut entries {
            let (holders, latest) = self.terms.at(*term);
            *weight *= everything - ln_count(*holders);
            *latest = 0;
        }
        for vector in &vectors {
            vector::normalize(&mut entries[vector.clone()]);
        }
        (entries, vectors)
    }

    fn document_features(&mut self, tokens: &[Token], sentences: &[Range<usize>]) -> Row {
        let fields = tokens
            .split_at(sentences.first().map_or(0, |title| title.end))
            .into();
        self.bm25f.observe(fields);
        let mut row = Row::default();
        for query in &self.queries {
            let score = self.bm25f.score(fields, query, |term| self.idf(term));
            let present = query
                .iter()
                .filter(|&&term| {
                    tokens
                        .iter()
                        .any(|token| token.term == term && !token.is(Traits::STOP))
                })
                .count();
            row[Feature::Bm25f] = row[Feature::Bm25f].max(score);
            row[Feature::QueryShare] =
                row[Feature::QueryShare].max(ratio(present as f32, query.len() as f32));
        }
        row[Feature::DocumentLength] = ln_count(sentences.len() as u32);
        [
            row[Feature::DocumentNumbers],
            row[Feature::DocumentCapitals],
            row[Feature::DocumentTemporal],
        ] = patterns(tokens);
        row
    }

    /// For each of the first `leading` sentences, its highest and its total similarity to the rest.
    fn sibling_similarities(
        &mut self,
        entries: &[Entry],
        vectors: &[Range<usize>],
        leading: usize,
    ) -> ([f32; LANES], [f32; LANES]) {
        let vectors = vectors.iter().map(|vector| &entries[vector.clone()]);
        self.block.load(vectors.clone().take(leading));
        let (mut highest, mut sums) = ([0.0_f32; LANES], [0.0; LANES]);
        for (index, vector) in vectors.enumerate() {
            let mut similarities = self.block.similarities(vector);
            if let Some(itself) = similarities.get_mut(index) {
                *itself = 0.0;
            }
            for (lane, similarity) in similarities.into_iter().enumerate() {
                highest[lane] = higher(highest[lane], similarity);
                sums[lane] += similarity;
            }
        }
        (highest, sums)
    }
}

/// The shares of `tokens` that are numbers, capitalised and temporal.
fn patterns(tokens: &[Token]) -> [f32; 3] {
    let mut counts = [0_u32; 3];
    for token in tokens {
        counts[0] += u32::from(token.is(Traits::NUMBER));
        counts[1] += u32::from(token.is(Traits::CAPITAL));
        counts[2] += u32::from(token.is(Traits::TEMPORAL));
    }
    counts.map(|count| ratio(count as f32, tokens.len() as f32))
}
