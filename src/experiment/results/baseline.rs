//! Two naive systems that any model should beat. Neither is trained or tuned.

use std::collections::BTreeSet;

use crate::{
    metrics::{Subtopics, ratio, share},
    model::Pool,
    stream::{Document, Sentence},
};

/// The evenly spaced baseline takes one document in this many.
const SPACING: usize = 20;
/// A sentence matches with more than this share of one query's words.
const QUERY_SHARE: f64 = 0.6;
/// A sentence is a repeat from this cosine with a delivered one.
const REPEAT_COSINE: f64 = 0.3;

/// A way to pick updates with no model.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Baseline {
    /// The first candidate of every twentieth document.
    EvenlySpaced,
    /// Every candidate that matches a query and is unlike all those delivered.
    QueryMatch,
}

impl Baseline {
    pub(crate) const ALL: [Self; 2] = [Self::EvenlySpaced, Self::QueryMatch];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::EvenlySpaced => "evenly-spaced",
            Self::QueryMatch => "query-match",
        }
    }

    /// The sentences picked, each delivered when its document arrives.
    pub(super) fn picks<'a>(
        self,
        pool: Pool,
        queries: &[String],
        documents: &'a [Document],
    ) -> Vec<(&'a Document, Sentence<'a>)> {
        let candidates = |document| {
            pool.candidates(document)
                .into_iter()
                .map(move |sentence| (document, sentence))
        };
        match self {
            Self::EvenlySpaced => documents
                .iter()
                .step_by(SPACING)
                .filter_map(|document| candidates(document).next())
                .collect(),
            Self::QueryMatch => {
                let mut is_news = query_and_cosine_filter(queries);
                documents
                    .iter()
                    .flat_map(candidates)
                    .filter(|(_, sentence)| is_news(&sentence.text))
                    .collect()
            }
        }
    }
}

/// Without a query, only the cosine filter applies.
fn query_and_cosine_filter(queries: &[String]) -> impl FnMut(&str) -> bool {
    let queries: Vec<_> = queries
        .iter()
        .map(|query| Subtopics::ContentWords.of(query))
        .collect();
    let mut delivered = Vec::new();
    move |text| {
        let words = Subtopics::ContentWords.of(text);
        let matches = |query: &BTreeSet<_>| {
            share(query.intersection(&words).count(), query.len()) > QUERY_SHARE
        };
        let is_news = !words.is_empty()
            && (queries.is_empty() || queries.iter().any(matches))
            && delivered
                .iter()
                .all(|old| cosine(old, &words) < REPEAT_COSINE);
        if is_news {
            delivered.push(words);
        }
        is_news
    }
}

fn cosine(a: &BTreeSet<String>, b: &BTreeSet<String>) -> f64 {
    ratio(
        a.intersection(b).count() as f64,
        libm::sqrt(a.len() as f64 * b.len() as f64),
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stream::Time;

    fn picked(baseline: Baseline, texts: &[&str]) -> Vec<String> {
        let documents: Vec<_> = (0..)
            .zip(texts)
            .map(|(n, text)| Document::new(n.to_string(), Time::from_millis(n), *text))
            .collect();
        let picks = baseline.picks(Pool::FirstTen, &["dam".to_owned()], &documents);
        picks
            .iter()
            .map(|(document, _)| document.id.clone())
            .collect()
    }

    #[test]
    fn evenly_spaced_takes_every_twentieth_document() {
        assert_eq!(
            picked(Baseline::EvenlySpaced, &["The dam broke."; 41]),
            ["0", "20", "40"]
        );
    }

    #[test]
    fn query_match_passes_over_repeats_and_other_subjects() {
        let texts = [
            "The dam broke early on Monday.",
            "Shares rose sharply.",
            "The dam broke on Monday.",
            "Engineers had warned of cracks in the dam.",
        ];
        assert_eq!(picked(Baseline::QueryMatch, &texts), ["0", "3"]);
    }
}
