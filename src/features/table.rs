//! The one table that names and explains every feature of the paper's models.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// Where a feature's evidence comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Family {
    Sentence,
    Document,
    Buffer,
    Delivered,
    /// The AGK model's own signals, which are not among the features of section 6.
    Agk,
}

impl Family {
    /// The families of section 6.
    pub const ALL: [Self; 4] = [
        Self::Sentence,
        Self::Document,
        Self::Buffer,
        Self::Delivered,
    ];

    pub fn label(self) -> &'static str {
        match self {
            Self::Sentence => "The sentence",
            Self::Document => "Its article",
            Self::Buffer => "Recent articles",
            Self::Delivered => "Earlier updates",
            Self::Agk => "AGK signals",
        }
    }
}

macro_rules! features {
    ($($name:ident, $family:ident, $key:literal, $label:literal, $about:literal;)*) => {
        /// One measured property of a candidate sentence.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub(crate) enum Feature { $(#[doc = $about] #[serde(rename = $key)] $name,)* }

        const TABLE: &[(Family, &str, &str, &str)] = &[$((Family::$family, $key, $label, $about),)*];
        pub(super) const EVERY: &[Feature] = &[$(Feature::$name,)*];
    };
}

features! {
    Position, Sentence, "position", "Position", "How far down its article the sentence stands, as ln(1 + position).";
    Length, Sentence, "length", "Length", "The logarithm of its number of words.";
    Numbers, Sentence, "numbers", "Numbers", "The share of its words that are numbers.";
    Capitals, Sentence, "capitals", "Capitals", "The share of its words that start with a capital.";
    Temporal, Sentence, "temporal", "Time words", "The share of its words that name a date or a time.";
    SumCfSum, Sentence, "sumcf-sum", "Article's words, sum", "SumCF: how likely its content words are in its article, added up.";
    SumCfMean, Sentence, "sumcf-mean", "Article's words, mean", "SumCF: how likely its content words are in its article, on average.";
    SumCfProduct, Sentence, "sumcf-product", "Article's words, product", "SumCF: the product of those likelihoods, as a logarithm per word.";
    SiblingMax, Sentence, "sibling-max", "Closest sentence in its article", "Its highest similarity to another sentence of its article.";
    SiblingMean, Sentence, "sibling-mean", "Likeness to its article", "Its mean similarity to the other sentences of its article.";
    Bm25f, Document, "bm25f", "Query match (BM25F)", "How well the article matches the best query, the title counting more than the body.";
    DocumentLength, Document, "document-length", "Article length", "The logarithm of the article's number of sentences.";
    QueryShare, Document, "query-share", "Query words present", "The share of the best query's terms that the article contains.";
    DocumentNumbers, Document, "document-numbers", "Numbers in the article", "The share of the article's words that are numbers.";
    DocumentCapitals, Document, "document-capitals", "Capitals in the article", "The share of the article's words that start with a capital.";
    DocumentTemporal, Document, "document-temporal", "Time words in the article", "The share of the article's words that name a date or a time.";
    SumBasicSum, Buffer, "sumbasic-sum", "Recent words, sum", "SumBasic: how likely its content words are in the input buffer, added up.";
    SumBasicMean, Buffer, "sumbasic-mean", "Recent words, mean", "SumBasic: how likely its content words are in the input buffer, on average.";
    SumBasicProduct, Buffer, "sumbasic-product", "Recent words, product", "SumBasic: the product of those likelihoods, as a logarithm per word.";
    Novelty, Buffer, "novelty", "Unlike recent sentences", "AGK novelty: the geometric mean of its dissimilarity to the buffer's other sentences.";
    LexRank, Buffer, "lexrank", "Centrality (LexRank)", "The logarithm of its LexRank among the buffer's sentences, where 0 is average.";
    Degree, Buffer, "degree", "Similar recent sentences", "The share of the buffer's sentences that are similar to it.";
    DocumentAge, Buffer, "document-age", "Article age", "How long its article has waited in the buffer, as ln(1 + hours).";
    DocumentNovelty, Buffer, "document-novelty", "Article's novelty", "The mean AGK novelty of its article's sentences in the buffer.";
    DeliveredCentroid, Delivered, "delivered-centroid", "Likeness to all updates", "Its similarity to the centroid of the updates so far.";
    DeliveredMax, Delivered, "delivered-max", "Closest update", "Its highest similarity to an update so far.";
    DeliveredMean, Delivered, "delivered-mean", "Mean likeness to updates", "Its mean similarity to the updates so far.";
    GapMin, Delivered, "gap-min", "Time from the nearest update", "The least time between its article and an update, as ln(1 + hours).";
    GapMean, Delivered, "gap-mean", "Mean time from updates", "The mean time between its article and the updates, as ln(1 + hours).";
    DeliveredCount, Delivered, "delivered-count", "Updates so far", "The number of updates so far, as ln(1 + number).";
    BufferRelevance, Agk, "buffer-relevance", "Likeness to recent articles", "Its similarity to the whole input buffer, taken as one sentence.";
    DocumentRelevance, Agk, "document-relevance", "Likeness to its whole article", "Its similarity to its whole article, taken as one sentence.";
    DeliveredNovelty, Agk, "delivered-novelty", "Unlike the updates", "The geometric mean of its dissimilarity to the updates so far.";
}

impl Feature {
    /// The features of section 6, in the table's order.
    pub const ALL: &[Self] = EVERY.split_at(Self::BufferRelevance as usize).0;

    pub fn family(self) -> Family {
        TABLE[self as usize].0
    }

    /// Its name in model files and on the command line.
    pub fn key(self) -> &'static str {
        TABLE[self as usize].1
    }

    /// Its heading in a table, where "position" is the sentence's own.
    pub fn column(self) -> &'static str {
        if self == Self::Position {
            "log-position"
        } else {
            self.key()
        }
    }

    pub fn label(self) -> &'static str {
        TABLE[self as usize].2
    }

    pub fn about(self) -> &'static str {
        TABLE[self as usize].3
    }
}

/// A name that is not in the table.
#[derive(Debug, thiserror::Error)]
#[error("there is no feature called \"{0}\"; the features are {keys}", keys = Feature::ALL.iter().map(|feature| feature.key()).collect::<Vec<_>>().join(", "))]
pub(crate) struct UnknownFeature(String);

impl FromStr for Feature {
    type Err = UnknownFeature;

    fn from_str(key: &str) -> Result<Self, UnknownFeature> {
        let known = Self::ALL.iter().find(|feature| feature.key() == key);
        known.copied().ok_or_else(|| UnknownFeature(key.to_owned()))
    }
}

/// A choice of features.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Feature>", into = "Vec<Feature>")]
pub(crate) struct FeatureSet(u64);

impl FeatureSet {
    /// The features that never change once a document has arrived.
    pub fn stationary() -> Self {
        Self::of_families(&[Family::Sentence, Family::Document])
    }

    /// The features that follow the input buffer and the delivered updates.
    pub fn non_stationary() -> Self {
        Self::of_families(&[Family::Buffer, Family::Delivered])
    }

    pub fn all() -> Self {
        Self::of_families(&Family::ALL)
    }

    fn of_families(families: &[Family]) -> Self {
        EVERY
            .iter()
            .copied()
            .filter(|feature| families.contains(&feature.family()))
            .collect()
    }

    pub fn contains(self, feature: Feature) -> bool {
        self.0 >> feature as u32 & 1 == 1
    }

    pub fn iter(self) -> impl Iterator<Item = Feature> {
        EVERY
            .iter()
            .copied()
            .filter(move |&feature| self.contains(feature))
    }
}

impl FromIterator<Feature> for FeatureSet {
    fn from_iter<I: IntoIterator<Item = Feature>>(features: I) -> Self {
        Self(
            features
                .into_iter()
                .fold(0, |bits, feature| bits | 1 << feature as u32),
        )
    }
}

impl From<Vec<Feature>> for FeatureSet {
    fn from(features: Vec<Feature>) -> Self {
        features.into_iter().collect()
    }
}

impl From<FeatureSet> for Vec<Feature> {
    fn from(set: FeatureSet) -> Self {
        set.iter().collect()
    }
}
