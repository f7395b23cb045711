//! Simulated runs, which show a model the states that a real run will be in.

use std::sync::Arc;

use super::Recipe;
use crate::{
    experiment::Case,
    features::{Analyzer, Delivered, InputBuffer, Row, Tokenizer},
    metrics::share,
    text::words,
};

/// About how many updates each of the side-by-side runs delivers.
const RUN_LENGTHS: [f32; 3] = [15.0, 45.0, 120.0];
/// How many buffered sentences each run is asked about at an arrival.
const SAMPLES: usize = 4;

/// A buffered sentence at one moment of a run, and what a perfect model would say of it.
pub(super) struct Example {
    pub row: Row,
    /// Its values of the recipe's outside features.
    pub outside: Vec<f32>,
    pub precision: f64,
    pub incremental_precision: f64,
}

/// Plays `case` through runs that deliver at random among the sentences that `eligible` accepts,
/// and shows `visit` a sample of those sentences along the way.
pub(super) fn simulate(
    case: &Case,
    recipe: &Recipe,
    eligible: impl Fn(&Row, &[f32]) -> bool,
    mut visit: impl FnMut(&Example),
) {
    let target = case.target();
    let mut random = fastrand::Rng::with_seed(1);
    let (mut tokenizer, queries) = Tokenizer::new(&case.event.queries);
    let mut analyzer = Analyzer::new(queries);
    let mut buffer = InputBuffer::new(recipe.buffer, recipe.pool.per_document());
    let mut runs =
        RUN_LENGTHS.map(|length| (length / case.documents.len() as f32, Delivered::default()));
    for document in &case.documents {
        buffer.push(
            Arc::new(analyzer.analyze(tokenizer.tokenize(document))),
            document.time,
        );
        for (chance, delivered) in &mut runs {
            delivered.follow(&buffer);
            let mut last = None;
            for _ in 0..SAMPLES.min(buffer.len()) {
                let slot = random.u32(..buffer.len() as u32) as usize;
                let row = delivered.whole_row(&buffer, slot);
                let (article, candidate) = buffer.candidate(slot);
                let outside: Vec<_> = case
                    .outside
                    .values(article, candidate, recipe.outside.iter())
                    .collect();
                if !eligible(&row, &outside) || !delivered.adds_a_word(&buffer, slot) {
                    continue;
                }
                let ids = article.tokens_of(candidate).iter().map(|token| token.word);
                let mut own: Vec<_> = ids
                    .zip(words::lowercase(&candidate.text).map(|word| target.contains(&word)))
                    .collect();
                own.sort_unstable();
                own.dedup();
                let precision = |own: &[(_, bool)]| {
                    share(own.iter().filter(|(_, hit)| *hit).count(), own.len())
                };
                let of_all = precision(&own);
                own.retain(|&(word, _)| !delivered.has_said(word));
                visit(&Example {
                    row,
                    outside,
                    precision: of_all,
                    incremental_precision: precision(&own),
                });
                last = Some(slot);
            }
            if let Some(slot) = last.filter(|_| random.f32() < *chance) {
                delivered.deliver(&buffer, slot, document.time);
            }
        }
    }
}
