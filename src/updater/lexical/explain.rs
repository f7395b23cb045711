//! Puts a ruling of the lexical model into words and shares.

use super::editor::Ruling;
use crate::{
    features::{
        Signal,
        lexical::{BONUSES, SENTENCE_SIGNALS, WORD_SIGNALS},
    },
    model::Network,
    text::words,
    updater::{Explanation, Score, Share, WordChance},
};

const CHANCES: Signal = Signal {
    key: "chances",
    label: "New words' chances",
    about: "For each word not yet delivered, the chance that a summary of the event will use it, added up.",
};
const COST: Signal = Signal {
    key: "cost",
    label: "Cost of new words",
    about: "Its number of new words, each of which has to earn its place.",
};

pub(super) fn explain(ruling: &Ruling<'_>) -> Explanation {
    let (model, evidence) = (&ruling.appraisal.model, &ruling.appraisal.evidence);
    let salience = mean_log_odds(
        "Salience (log odds)",
        &model.salience,
        [evidence.signals.to_vec()],
    );
    let new = (ruling.appraisal.words.iter().enumerate())
        .filter(|(_, word)| !ruling.editor.has_said(word.id));
    let inputs =
        new.map(|(place, _)| [&evidence.signals[..], &evidence.word_signals(place)].concat());
    let chance = mean_log_odds("A new word's chance (mean log odds)", &model.chance, inputs);
    Explanation {
        time: ruling.time,
        delivered: ruling.verdict.delivers(),
        reason: ruling.verdict.reason().into(),
        scores: [Some(worth(ruling)), salience, chance]
            .into_iter()
            .flatten()
            .collect(),
        words: word_chances(ruling),
    }
}

fn worth(ruling: &Ruling<'_>) -> Score {
    let (policy, worth) = (
        ruling.editor.policy(),
        ruling.editor.worth(ruling.appraisal),
    );
    let mut shares = vec![
        Share::new(CHANCES, worth.chances, worth.chances),
        Share::new(
            COST,
            worth.new_words,
            -policy.thresholds.0 * worth.new_words,
        ),
    ];
    let bonuses = BONUSES.into_iter().zip(worth.bonuses).zip(policy.bonuses);
    shares
        .extend(bonuses.map(|((signal, value), weight)| Share::new(signal, value, value * weight)));
    Score {
        label: "Worth".to_owned(),
        value: worth.total,
        threshold: Some(policy.thresholds.1),
        base: 0.0,
        shares,
    }
}

/// A network's log odds and each signal's share, averaged over `inputs` if there are any.
fn mean_log_odds(
    label: &str,
    network: &Network,
    inputs: impl IntoIterator<Item = Vec<f32>>,
) -> Option<Score> {
    let inputs: Vec<_> = inputs.into_iter().collect();
    let signals = SENTENCE_SIGNALS
        .into_iter()
        .chain(WORD_SIGNALS)
        .take(inputs.first()?.len());
    let mut shares: Vec<_> = signals.map(|signal| Share::new(signal, 0.0, 0.0)).collect();
    let (mut value, count) = (0.0, inputs.len() as f32);
    for input in &inputs {
        let (log_odds, parts) = network.shares(input);
        value += log_odds / count;
        for ((share, input), part) in shares.iter_mut().zip(input).zip(parts) {
            share.value += input / count;
            share.share += part / count;
        }
    }
    let base = value - shares.iter().map(|share| share.share).sum::<f32>();
    Some(Score {
        label: label.to_owned(),
        value,
        threshold: None,
        base,
        shares,
    })
}

fn word_chances(ruling: &Ruling<'_>) -> Vec<WordChance> {
    let mut spellings = Vec::new();
    for word in words::lowercase(ruling.appraisal.claim().text()) {
        if !spellings.contains(&word) {
            spellings.push(word);
        }
    }
    let words = spellings.into_iter().zip(&ruling.appraisal.words);
    words
        .enumerate()
        .map(|(place, (word, known))| WordChance {
            word,
            chance: ruling.appraisal.chance(place),
            new: !ruling.editor.has_said(known.id),
        })
        .collect()
}
