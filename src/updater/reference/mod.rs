//! The paper's features and cascade written as plainly as possible, with everything computed afresh
//! from strings at every step, and a property test that the engine agrees with them.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;

use super::{Engine, RunSpec, Settings};
use crate::{
    features::{Feature, Row},
    model::Predictor,
    stream::{Body, Document, Time},
    testing::seeded,
    text::{lexicon, vocabulary::stem, words},
};

type Vector = BTreeMap<String, f64>;

#[derive(Clone)]
struct Sentence {
    document: usize,
    position: u32,
    time: Time,
    words: BTreeSet<String>,
    vector: Vector,
    stationary: Row,
}

fn stems(text: &str) -> Vec<String> {
    words::lowercase(text)
        .map(|word| stem(&word).into_owned())
        .collect()
}

fn terms(text: &str) -> Vec<String> {
    words::lowercase(text)
        .filter(|word| !lexicon::is_stop_word(word))
        .map(|word| stem(&word).into_owned())
        .collect()
}

fn ratio(part: f64, whole: f64) -> f64 {
    if whole > 0.0 { part / whole } else { 0.0 }
}

fn mean(values: &[f64]) -> f64 {
    ratio(values.iter().sum(), values.len() as f64)
}

fn highest(values: &[f64]) -> f64 {
    values.iter().copied().fold(0.0, f64::max)
}

fn novelty(similarities: &[f64]) -> f64 {
    mean(
        &similarities
            .iter()
            .map(|similarity| (1.0 - 0.99 * similarity).ln())
            .collect::<Vec<_>>(),
    )
    .exp()
}

fn cosine(one: &Vector, other: &Vector) -> f64 {
    let length = |vector: &Vector| {
        vector
            .values()
            .map(|weight| weight * weight)
            .sum::<f64>()
            .sqrt()
    };
    ratio(
        one.iter()
            .map(|(term, weight)| weight * other.get(term).unwrap_or(&0.0))
            .sum(),
        length(one) * length(other),
    )
}

fn to_others(index: usize, vectors: &[&Vector]) -> Vec<f64> {
    (0..vectors.len())
        .filter(|&other| other != index)
        .map(|other| cosine(vectors[index], vectors[other]))
        .collect()
}

/// SumCF's sum, mean and log product, and AGK's relevance, of `vector` within `text`.
fn typicality(vector: &Vector, text: &[&Vector]) -> [f64; 4] {
    let mut counts = Vector::new();
    text.iter()
        .flat_map(|vector| vector.keys())
        .for_each(|term| *counts.entry(term.clone()).or_default() += 1.0);
    let total = counts.values().sum::<f64>().max(1.0);
    let own: Vec<_> = vector.keys().map(|term| counts[term]).collect();
    let logs: Vec<_> = own.iter().map(|count| count.ln()).collect();
    [
        own.iter().sum::<f64>() / total,
        mean(&own) / total,
        mean(&logs) - total.ln(),
        cosine(vector, &counts),
    ]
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
        share(&|word| lexicon::is_number(&word.to_lowercase())),
        share(&|word| word.starts_with(char::is_uppercase)),
        share(&|word| lexicon::is_temporal(&word.to_lowercase())),
    ]
}

fn set<const N: usize>(row: &mut Row, features: [Feature; N], values: [f64; N]) {
    features
        .into_iter()
        .zip(values)
        .for_each(|(feature, value)| row[feature] = value as f32);
}

/// The sentences of the last of `documents`, with their stationary features.
fn analyze(documents: &[Document], query: &str) -> Vec<Sentence> {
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
fn rows(buffer: &[Sentence], delivered: &[(Time, Sentence)], now: Time) -> Vec<Row> {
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

/// What single and double precision may differ by.
const ROUNDING: f32 = 2e-3;

/// Checks that each update has the reference's features and is its best choice, and that nothing
/// which passes is left behind.
fn check(settings: &Settings, documents: &[Document]) {
    const QUERY: &str = "harbour flood";
    let Predictor::Cascade(cascade) = settings.model.predictor() else {
        panic!("not a cascade")
    };
    let mut engine = Engine::new(std::slice::from_ref(settings), &[QUERY.to_owned()]);
    let (mut buffer, mut delivered) = (Vec::<Sentence>::new(), Vec::<(Time, Sentence)>::new());
    for (arrival, document) in documents.iter().enumerate() {
        buffer.retain(|sentence| sentence.document + settings.buffer > arrival);
        buffer.extend(
            analyze(&documents[..=arrival], QUERY)
                .into_iter()
                .take(settings.pool.per_document()),
        );
        for update in engine
            .push(document)
            .into_iter()
            .map(|(_, update)| Some(update))
            .chain([None])
        {
            let rows = rows(&buffer, &delivered, document.time);
            let scores = |slot: usize| cascade.stages().map(|stage| stage.predict(&rows[slot]));
            let passes = |slot: usize, by: f32| {
                let new = buffer[slot].words.iter().any(|word| {
                    delivered
                        .iter()
                        .all(|(_, update)| !update.words.contains(word))
                });
                new && scores(slot)[0] >= settings.thresholds.0 + by
                    && scores(slot)[1] >= settings.thresholds.1 + by
            };
            let best = (0..buffer.len())
                .filter(|&slot| passes(slot, ROUNDING))
                .map(|slot| scores(slot)[1])
                .reduce(f32::max);
            let Some(update) = update else {
                assert_eq!(best, None, "a passing sentence was left in the buffer");
                break;
            };
            let slot = buffer
                .iter()
                .position(|sentence| {
                    (sentence.document, sentence.position) == (update.doc_index, update.position)
                })
                .unwrap();
            assert!(
                passes(slot, -ROUNDING)
                    && best.is_none_or(|best| scores(slot)[1] >= best - ROUNDING)
            );
            for (stage, score) in cascade.stages().into_iter().zip(&update.explanation.scores) {
                for (term, share) in stage.terms.iter().zip(&score.shares) {
                    assert!(
                        (share.value - rows[slot][term.feature]).abs() < ROUNDING,
                        "{:?}",
                        term.feature
                    );
                }
            }
            delivered.push((update.time, buffer[slot].clone()));
        }
    }
}

fn documents() -> impl Strategy<Value = Vec<Document>> {
    const WORDS: &str = "flood floods Harbour harbour the of were 12 40 Monday dead injured bridge closed rescue crews river \
        mayor Ruiz school homes power rain São evacuated police said night town damage water levels rising boats";
    let word = prop::sample::select(WORDS.split(' ').collect::<Vec<_>>());
    let sentence = prop::collection::vec(word, 1..9).prop_map(|words| words.join(" "));
    prop::collection::vec((0..7200_i64, prop::collection::vec(sentence, 1..13)), 1..7).prop_map(
        |drafts| {
            let mut seconds = 0;
            let document = |(gap, sentences): (i64, Vec<String>)| {
                seconds += gap;
                let body = Body::Sentences((0..).zip(sentences).collect());
                Document {
                    body,
                    ..Document::new("id", Time::from_millis(seconds * 1000), "")
                }
            };
            drafts.into_iter().map(document).collect()
        },
    )
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_engine_agrees_with_the_plain_reference(
        documents in documents(),
        model in prop::sample::select(&["all", "all", "stationary", "non-stationary", "agk", "agk-document"][..]),
        pool in prop::sample::select(&crate::model::Pool::ALL[..]),
        buffer in 1..4_usize,
        eagerness in -5..=5_i8,
    ) {
        let spec = RunSpec { model: model.to_owned(), pool, buffer: Some(buffer), eagerness, thresholds: None };
        check(&spec.resolve().unwrap(), &documents);
    }
}
