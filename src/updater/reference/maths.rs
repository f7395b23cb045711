//! Plain arithmetic on texts and their vectors.

use std::collections::BTreeMap;

use crate::text::{Class, Language, words};

pub(super) type Vector = BTreeMap<String, f64>;

pub(super) fn is(word: &str, class: Class) -> bool {
    Language::ENGLISH.lexicon().lists(word, class)
}

pub(super) fn is_number(word: &str) -> bool {
    word.starts_with(char::is_numeric) || is(word, Class::CommonNumber)
}

pub(super) fn stem(word: &str) -> String {
    Language::ENGLISH.stem(word).into_owned()
}

pub(super) fn stems(text: &str) -> Vec<String> {
    words::lowercase(text).map(|word| stem(&word)).collect()
}

pub(super) fn terms(text: &str) -> Vec<String> {
    words::lowercase(text)
        .filter(|word| !is(word, Class::Stop))
        .map(|word| stem(&word))
        .collect()
}

pub(super) fn ratio(part: f64, whole: f64) -> f64 {
    if whole > 0.0 { part / whole } else { 0.0 }
}

pub(super) fn mean(values: &[f64]) -> f64 {
    ratio(values.iter().sum(), values.len() as f64)
}

pub(super) fn highest(values: &[f64]) -> f64 {
    values.iter().copied().fold(0.0, f64::max)
}

pub(super) fn novelty(similarities: &[f64]) -> f64 {
    mean(
        &similarities
            .iter()
            .map(|similarity| (1.0 - 0.99 * similarity).ln())
            .collect::<Vec<_>>(),
    )
    .exp()
}

pub(super) fn cosine(one: &Vector, other: &Vector) -> f64 {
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

pub(super) fn to_others(index: usize, vectors: &[&Vector]) -> Vec<f64> {
    (0..vectors.len())
        .filter(|&other| other != index)
        .map(|other| cosine(vectors[index], vectors[other]))
        .collect()
}

/// SumCF's sum, mean and log product, and AGK's relevance, of `vector` within `text`.
pub(super) fn typicality(vector: &Vector, text: &[&Vector]) -> [f64; 4] {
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
