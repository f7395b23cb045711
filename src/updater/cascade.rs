//! The decision of the paper's section 5, which also serves the AGK model.
//!
//! At each arrival every undelivered candidate in the buffer is scored again. Of those that clear
//! both thresholds, the one with the best predicted incremental precision is delivered, the
//! delivered-update features are refreshed, and the choice is repeated. One rule is added to the
//! paper's: a sentence with no new word is never delivered, as its incremental precision is known
//! to be 0.

use std::sync::Arc;

use super::{Explanation, Score, Settings, Share, Update, explanation::Watch};
use crate::{
    features::{Delivered, Feature, InputBuffer, Outside, Row},
    model::{Cascade, Linear},
    stream::Time,
};

/// One run of a cascade. It follows an input buffer that other runs may share.
pub(super) struct CascadeRun {
    model: Cascade,
    /// Each stage's constant and weights on raw feature values.
    stages: [(f32, Row); 2],
    thresholds: [f32; 2],
    delivered: Delivered,
    outside: Arc<Outside>,
    /// For each slot, each stage's constant plus its delivered-update part; `None` once it has nothing new.
    offsets: Vec<Option<[f32; 2]>>,
}

impl CascadeRun {
    pub fn new(model: &Cascade, settings: &Settings) -> Self {
        let thresholds = settings.thresholds;
        Self {
            outside: Arc::clone(&settings.outside),
            model: model.clone(),
            stages: model.stages().map(Linear::unstandardised),
            thresholds: [thresholds.0, thresholds.1],
            delivered: Delivered::default(),
            offsets: Vec::new(),
        }
    }

    /// The updates brought by the buffer's last arrival. Unless `explained`, they carry no scores.
    pub fn decide(
        &mut self,
        buffer: &InputBuffer,
        now: Time,
        explained: bool,
        watch: &mut Watch,
    ) -> Vec<Update> {
        let first_new = self.delivered.follow(buffer);
        self.offsets.drain(..buffer.evicted());
        self.refresh(buffer, first_new);
        if let Some(arrivals) = &mut watch.arrivals {
            arrivals.extend((first_new..buffer.len()).map(|slot| {
                let candidate = buffer.candidate(slot).1;
                (
                    candidate.position,
                    Arc::clone(&candidate.text),
                    self.delivered.whole_row(buffer, slot),
                )
            }));
        }
        let mut updates = Vec::new();
        while let Some(slot) = self.best(buffer) {
            let (article, candidate) = buffer.candidate(slot);
            let explanation = if explained {
                self.explain(buffer, slot, now).1
            } else {
                Explanation {
                    time: now,
                    delivered: true,
                    ..Explanation::default()
                }
            };
            if watch.document == Some(article.index) {
                watch.note(candidate.position, 0.0, explanation.clone());
            }
            updates.push(Update::new(article, candidate, explanation));
            self.delivered.deliver(buffer, slot, now);
            self.refresh(buffer, 0);
        }
        if let Some(document) = watch.document {
            for slot in (0..buffer.len()).filter(|&slot| buffer.candidate(slot).0.index == document)
            {
                let (margin, explanation) = self.explain(buffer, slot, now);
                watch.note(buffer.candidate(slot).1.position, margin, explanation);
            }
        }
        updates
    }

    fn refresh(&mut self, buffer: &InputBuffer, from: usize) {
        self.offsets.truncate(from);
        for slot in from..buffer.len() {
            self.offsets.push(
                self.delivered
                    .adds_a_word(buffer, slot)
                    .then(|| self.offset(buffer, slot)),
            );
        }
    }

    fn offset(&self, buffer: &InputBuffer, slot: usize) -> [f32; 2] {
        let row = self.delivered.row(slot);
        [0, 1].map(|stage| {
            let ((constant, weights), model) = (&self.stages[stage], self.model.stages()[stage]);
            match model.outside.is_empty() {
                true => constant + weights.dot(&row),
                false => {
                    constant
                        + weights.dot(&row)
                        + model.outside_share(self.outside_values(model, buffer, slot))
                }
            }
        })
    }

    fn outside_values<'a>(
        &'a self,
        model: &'a Linear,
        buffer: &InputBuffer,
        slot: usize,
    ) -> impl Iterator<Item = f32> {
        let (article, candidate) = buffer.candidate(slot);
        self.outside
            .values(article, candidate, model.outside_names())
    }

    /// The slot to deliver next, if any passes. A tie goes to the earlier sentence.
    fn best(&self, buffer: &InputBuffer) -> Option<usize> {
        let mut best: Option<(usize, f32)> = None;
        for (slot, offset) in self.offsets.iter().enumerate() {
            if let Some(offset) = *offset
                && [1, 0]
                    .into_iter()
                    .all(|stage| self.could_pass(stage, buffer, slot, offset))
                && let scores = self.scores(buffer, slot, offset)
                && self.passes(scores) == [true; 2]
                && best.is_none_or(|(_, highest)| scores[1] > highest)
            {
                best = Some((slot, scores[1]));
            }
        }
        best.map(|(slot, _)| slot)
    }

    /// Whether any LexRank would let the sentence through. Mostly none would, and ranking is spared.
    #[inline]
    fn could_pass(
        &self,
        stage: usize,
        buffer: &InputBuffer,
        slot: usize,
        offset: [f32; 2],
    ) -> bool {
        let weights = &self.stages[stage].1;
        let (least, most) = buffer.lexrank_bounds(slot);
        let weight = weights[Feature::LexRank];
        let kindest = if weight > 0.0 { most } else { least };
        offset[stage] + weights.dot(buffer.row(slot)) + weight * kindest >= self.thresholds[stage]
    }

    fn scores(&self, buffer: &InputBuffer, slot: usize, offset: [f32; 2]) -> [f32; 2] {
        [0, 1].map(|stage| {
            let weights = &self.stages[stage].1;
            let weight = weights[Feature::LexRank];
            let centrality = if weight == 0.0 {
                0.0
            } else {
                weight * buffer.lexrank(slot)
            };
            offset[stage] + weights.dot(buffer.row(slot)) + centrality
        })
    }

    fn passes(&self, scores: [f32; 2]) -> [bool; 2] {
        [0, 1].map(|stage| scores[stage] >= self.thresholds[stage])
    }

    /// How far the sentence stands above its nearer threshold, and the decision on it.
    fn explain(&self, buffer: &InputBuffer, slot: usize, now: Time) -> (f32, Explanation) {
        let row = self.delivered.whole_row(buffer, slot);
        let values = self.scores(buffer, slot, self.offset(buffer, slot));
        let (delivered, reason) = match (self.offsets[slot], self.passes(values)) {
            (None, _) => (false, "Every word of it had already been delivered."),
            (_, [false, _]) => (false, "It did not look important enough."),
            (_, [_, false]) => (
                false,
                "It looked important, but added too little to the earlier updates.",
            ),
            _ => (
                true,
                "It looked important, and added enough to the earlier updates.",
            ),
        };
        let score = |(stage, model): (usize, &Linear)| Score {
            label: model.label.clone(),
            value: values[stage],
            threshold: Some(self.thresholds[stage]),
            base: model.intercept,
            shares: (model.terms.iter())
                .map(|term| Share {
                    label: term.feature.label().to_owned(),
                    about: term.feature.about().to_owned(),
                    value: row[term.feature],
                    share: term.share(row[term.feature]),
                })
                .chain(
                    model
                        .outside
                        .iter()
                        .zip(self.outside_values(model, buffer, slot))
                        .map(|(term, value)| Share {
                            label: term.feature.clone(),
                            about: "One of your own features.".to_owned(),
                            value,
                            share: term.share(value),
                        }),
                )
                .collect(),
        };
        let scores = self
            .model
            .stages()
            .into_iter()
            .enumerate()
            .map(score)
            .collect();
        let margin = (values[0] - self.thresholds[0]).min(values[1] - self.thresholds[1]);
        (
            margin,
            Explanation {
                time: now,
                delivered,
                reason: reason.to_owned(),
                scores,
                words: Vec::new(),
            },
        )
    }
}
