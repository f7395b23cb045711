//! The paper's features.

use std::collections::BTreeSet;

use super::maths::{
    Vector, cosine, highest, is, is_number, mean, novelty, ratio, stems, terms, to_others,
    typicality,
};
use crate::{
    features::{Feature, Row},
    stream::{Document, Time},
    text::{Class, words},
};

#[derive(Clone)]
pub(super) struct Sentence {
    pub document: usize,
    pub position: u32,
    pub time: Time,
    pub words: BTreeSet<String>,
    pub vector: Vector,
    pub stationary: Row,
}

fn patterns(text: &str) -> [f64; 3] {
    let share = |test: &dyn Fn(&str) -> bool| {
        mean(
            &words::spans(text)
                .map(|span| f64::from(test(&text[span])))
                .collect::<Vec<_>>(),
        )
    };
    [
        share(&|word| is_number(&word.to_lowercase())),
        share(&|word| word.starts_with(char::is_uppercase)),
        share(&|word| is(&word.to_lowercase(), Class::Temporal)),
    ]
}

fn set<const N: usize>(row: &mut Row, features: [Feature; N], values: [f64; N]) {
    features
        .into_iter()
        .zip(values)
        .for_each(|(feature, value)| row[feature] = value as f32);
}

/// The sentences of the last of `documents`, with their stationary features.
pub(super) fn analyze(documents: &[Document], query: &str) -> Vec<Sentence> {
    use Feature::*;
    let texts = |document: &Document| {
        document
            .sentences()
            .iter()
            .map(|sentence| sentence.text.to_string())
            .collect::<Vec<_>>()
    };
    let everything: Vec<_> = documents
        .iter()
        .flat_map(texts)
        .map(|text| terms(&text))
        .collect();
    let idf = |term: &String| {
        ((everything.len() + 50) as f64
            / everything
                .iter()
                .filter(|terms| terms.contains(term))
                .count()
                .max(1) as f64)
            .ln()
    };
    let document = documents.last().unwrap();
    let own = texts(document);
    let vectorize = |text: &String| {
        let mut vector = Vector::new();
        terms(text)
            .into_iter()
            .for_each(|term| *vector.entry(term.clone()).or_default() += idf(&term));
        vector
    };
    let vectors: Vec<_> = own.iter().map(vectorize).collect();
    let vectors: Vec<_> = vectors.iter().collect();

    let fields = |document: &Document| {
        [
            stems(&texts(document)[0]),
            stems(&texts(document)[1..].join(" ")),
        ]
    };
    let frequency = |term: &String, field: usize| {
        let usual = mean(
            &documents
                .iter()
                .map(|document| fields(document)[field].len() as f64)
                .collect::<Vec<_>>(),
        );
        let words = &fields(document)[field];
        [2.5, 1.0][field] * words.iter().filter(|word| *word == term).count() as f64
            / (0.25 + 0.75 * ratio(words.len() as f64, usual))
    };
    let query = terms(query);
    let saturated = |term| 1.0 - 1.2 / (1.2 + frequency(term, 0) + frequency(term, 1));
    let bm25f = query
        .iter()
        .map(|term| idf(term) * saturated(term))
        .sum::<f64>()
        / query.iter().map(idf).sum::<f64>();
    let present = mean(
        &query
            .iter()
            .map(|term| f64::from(vectors.iter().any(|vector| vector.contains_key(term))))
            .collect::<Vec<_>>(),
    );

    let sentence = |(index, text): (usize, &String)| {
        let (mut row, siblings) = (Row::default(), to_others(index, &vectors));
        set(
            &mut row,
            [Position, Length],
            [(index as f64 + 1.0).ln(), (stems(text).len() as f64).ln()],
        );
        set(&mut row, [Numbers, Capitals, Temporal], patterns(text));
        set(
            &mut row,
            [SumCfSum, SumCfMean, SumCfProduct, DocumentRelevance],
            typicality(vectors[index], &vectors),
        );
        set(
            &mut row,
            [SiblingMax, SiblingMean],
            [highest(&siblings), mean(&siblings)],
        );
        set(
            &mut row,
            [Bm25f, DocumentLength, QueryShare],
            [bm25f, (own.len() as f64).ln(), present],
        );
        set(
            &mut row,
            [DocumentNumbers, DocumentCapitals, DocumentTemporal],
            patterns(&own.join(" ")),
        );
        let (words, vector) = (words::lowercase(text).collect(), vectors[index].clone());
        Sentence {
            document: documents.len() - 1,
            position: index as u32,
            time: document.time,
            words,
            vector,
            stationary: row,
        }
    };
    own.iter().enumerate().map(sentence).collect()
}

/// Every feature of every sentence in `buffer`.
pub(super) fn rows(buffer: &[Sentence], delivered: &[(Time, Sentence)], now: Time) -> Vec<Row> {
    use Feature::*;
    let vectors: Vec<_> = buffer.iter().map(|sentence| &sentence.vector).collect();
    let all = 0..buffer.len();
    let links: Vec<Vec<_>> = all
        .clone()
        .map(|one| {
            all.clone()
                .filter(|&other| one == other || cosine(vectors[one], vectors[other]) > 0.15)
                .collect()
        })
        .collect();
    let mut ranks = vec![1.0; buffer.len()];
    for _ in 0..15 {
        ranks = links
            .iter()
            .map(|linked| {
                0.15 + 0.85
                    * linked
                        .iter()
                        .map(|&other| ranks[other] / links[other].len() as f64)
                        .sum::<f64>()
            })
            .collect();
    }
    let novelties: Vec<_> = all
        .clone()
        .map(|index| novelty(&to_others(index, &vectors)))
        .collect();
    let mut centroid = Vector::new();
    for (_, update) in delivered {
        let length = update
            .vector
            .values()
            .map(|weight| weight * weight)
            .sum::<f64>()
            .sqrt();
        update.vector.iter().for_each(|(term, weight)| {
            *centroid.entry(term.clone()).or_default() += weight / length
        });
    }
    let row = |(index, sentence): (usize, &Sentence)| {
        let mut row = sentence.stationary;
        let siblings: Vec<_> = all
            .clone()
            .filter(|&other| buffer[other].document == sentence.document)
            .map(|other| novelties[other])
            .collect();
        let degree = (links[index].len() - 1) as f64 / buffer.len() as f64;
        set(
            &mut row,
            [SumBasicSum, SumBasicMean, SumBasicProduct, BufferRelevance],
            typicality(&sentence.vector, &vectors),
        );
        set(
            &mut row,
            [Novelty, LexRank, Degree],
            [novelties[index], f64::ln(ranks[index]), degree],
        );
        set(
            &mut row,
            [DocumentAge, DocumentNovelty],
            [
                (now.seconds_since(sentence.time) / 3600.0).ln_1p(),
                mean(&siblings),
            ],
        );
        let likeness: Vec<_> = delivered
            .iter()
            .map(|(_, update)| cosine(&sentence.vector, &update.vector))
            .collect();
        let gaps: Vec<_> = delivered
            .iter()
            .map(|(time, _)| time.seconds_since(sentence.time).abs() / 3600.0)
            .collect();
        let least = gaps.iter().copied().reduce(f64::min).unwrap_or(0.0);
        set(
            &mut row,
            [DeliveredCentroid, DeliveredMax, DeliveredMean],
            [
                cosine(&sentence.vector, &centroid),
                highest(&likeness),
                mean(&likeness),
            ],
        );
        set(
            &mut row,
            [GapMin, GapMean],
            [least.ln_1p(), mean(&gaps).ln_1p()],
        );
        set(
            &mut row,
            [DeliveredCount, DeliveredNovelty],
            [(delivered.len() as f64).ln_1p(), novelty(&likeness)],
        );
        row
    };
    buffer.iter().enumerate().map(row).collect()
}
