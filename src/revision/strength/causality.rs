//! How strong a causal claim a research finding makes, by a learned model.
//!
//! When a finding is retold in other words, as a press release retells a paper, the two share too
//! little for their cues to be compared one by one. Each is placed instead on the scale of Sumner
//! and others (2014), by a softmax regression over its words and the classes of `findings.txt`.

use std::{collections::BTreeMap, sync::LazyLock};

use serde::{Deserialize, Serialize};

use super::{Cue, Strength};
use crate::{
    claim::Family,
    text::{Class, Gloss, Language, words},
};

pub(super) const VERSION: u32 = 1;
/// A class of words counts for more than one word, so that the penalty holds it back less.
const CLASS: f32 = 2.0;
const WORD: f32 = 0.5;
/// The feature that marks a sentence from a pair, as against one labelled alone.
const IN_A_PAIR: &str = "#pair";
/// The class of "more likely".
const CORRELATION: Gloss = Gloss {
    kind: "correlation",
    scale: None,
    weight: 1.0,
};
/// Raises the odds of no change, as errors on either sentence tend to invent one.
const CAUTION: f32 = 1.6;

crate::text::keyed! {
    /// The claim that a finding makes, weakest first.
    Causality {
        None = "none",
        Correlational = "correlational",
        Conditional = "conditional",
        Causal = "causal",
    }
}

impl Causality {
    pub fn label(self) -> &'static str {
        match self {
            Self::None => "no relation",
            Self::Correlational => "a correlation",
            Self::Conditional => "a possible cause",
            Self::Causal => "a cause",
        }
    }
}

pub(super) const LEVELS: usize = 4;

/// A sentence as the model sees it.
pub(super) struct Features {
    pub values: BTreeMap<String, f32>,
    /// The word of the foremost class, such as "linked" or "may".
    marker: Option<String>,
}

impl Features {
    pub fn new(sentence: &str, in_a_pair: bool) -> Self {
        let language = Language::default();
        let words: Vec<String> = words::lowercase(sentence)
            .filter(|word| word.chars().all(char::is_alphabetic))
            .collect();
        let class = |at: usize| {
            let (glossary, lexicon) = (language.findings(), language.lexicon());
            let compares = at > 0
                && lexicon.lists(&words[at - 1], Class::Comparing)
                && lexicon.lists(&words[at], Class::Likely);
            glossary
                .get(&words[at])
                .map(|gloss| if compares { CORRELATION } else { gloss })
        };
        let classes: Vec<_> = (0..words.len())
            .filter_map(|at| Some((class(at)?, at)))
            .collect();
        let foremost = classes
            .iter()
            .min_by(|a, b| a.0.weight.total_cmp(&b.0.weight));
        let lead = foremost.map_or("none", |(class, _)| class.kind);
        let mut values: BTreeMap<_, _> = words.iter().map(|word| (word.clone(), WORD)).collect();
        values.extend(classes.iter().map(|(class, _)| match class.scale {
            Some(scale) => (format!("#has {}/{scale}", class.kind), CLASS),
            None => (format!("#has {}", class.kind), CLASS),
        }));
        values.extend([("#any".to_owned(), CLASS), (format!("#lead {lead}"), CLASS)]);
        if in_a_pair {
            values.extend([
                (IN_A_PAIR.to_owned(), CLASS),
                (format!("{IN_A_PAIR} {lead}"), CLASS / 2.0),
            ]);
        }
        Self {
            values,
            marker: foremost.map(|(_, at)| words[*at].clone()),
        }
    }
}

/// Each feature's weight towards each outcome.
pub(super) type Weights = BTreeMap<String, Vec<f32>>;

/// The learned weights, as `weights.json` holds them.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct ClaimModel {
    pub(super) version: u32,
    /// Towards each [`Causality`].
    pub(super) claim: Weights,
    /// Towards news and towards research.
    pub(super) genre: Weights,
}

impl ClaimModel {
    pub(super) fn shipped() -> &'static Self {
        static SHIPPED: LazyLock<ClaimModel> = LazyLock::new(|| {
            serde_json::from_str(include_str!("weights.json")).unwrap_or_default()
        });
        &SHIPPED
    }

    /// The change from one finding to the other; nothing, if they read as news.
    pub(super) fn estimate(
        &self,
        old: &str,
        new: &str,
    ) -> Option<(Strength, Option<Cue>, [Causality; 2])> {
        let pair = [old, new].map(|sentence| Features::new(sentence, true));
        let research: f32 = pair
            .iter()
            .map(|features| chances::<2>(&self.genre, features)[1])
            .sum();
        if research <= 1.0 {
            return None;
        }
        let [before, after] =
            [&pair[0], &pair[1]].map(|features| chances::<LEVELS>(&self.claim, features));
        let chance = |outcome| {
            moves(outcome)
                .map(|(from, to)| before[from] * after[to])
                .sum::<f32>()
        };
        let (up, down, level) = (
            chance(Strength::Stronger),
            chance(Strength::Weaker),
            chance(Strength::NoChange),
        );
        let strength = if CAUTION * level >= up.max(down) {
            Strength::NoChange
        } else if up > down {
            Strength::Stronger
        } else {
            Strength::Weaker
        };
        let (from, to) = moves(strength)
            .max_by(|a, b| (before[a.0] * after[a.1]).total_cmp(&(before[b.0] * after[b.1])))?;
        let [old, new] = pair.map(|features| features.marker);
        let cue = (from != to && old != new).then_some(Cue {
            family: Family::Causal,
            old,
            new,
            weight: to as f32 - from as f32,
        });
        Some((strength, cue, [Causality::ALL[from], Causality::ALL[to]]))
    }
}

/// The pairs of levels, old and new, that amount to `outcome`.
pub(super) fn moves(outcome: Strength) -> impl Iterator<Item = (usize, usize)> {
    let all = (0..LEVELS).flat_map(|from| (0..LEVELS).map(move |to| (from, to)));
    all.filter(move |(from, to)| match outcome {
        Strength::Stronger => to > from,
        Strength::Weaker => to < from,
        Strength::NoChange | Strength::CantTell => to == from,
    })
}

fn chances<const N: usize>(weights: &Weights, features: &Features) -> [f32; N] {
    softmax(
        features
            .values
            .iter()
            .filter_map(|(name, value)| Some((weights.get(name)?.as_slice(), *value))),
    )
}

/// The chance of each outcome, given each feature's weights and value.
pub(super) fn softmax<'a, const N: usize>(
    features: impl Iterator<Item = (&'a [f32], f32)>,
) -> [f32; N] {
    let mut scores = [0.0_f32; N];
    for (weights, value) in features {
        scores
            .iter_mut()
            .zip(weights)
            .for_each(|(score, weight)| *score += weight * value);
    }
    let top = scores.into_iter().fold(f32::MIN, f32::max);
    let odds = scores.map(|score| libm::expf(score - top));
    let total: f32 = odds.iter().sum();
    odds.map(|odds| odds / total)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shipped_weights_are_of_this_version_and_tell_a_cause_from_a_correlation() {
        let model = ClaimModel::shipped();
        assert_eq!(model.version, VERSION);
        let found = model.estimate(
            "Tea intake was associated with lower blood pressure in this cohort.",
            "Drinking tea reduces blood pressure, a study finds.",
        );
        assert_eq!(
            found.map(|(.., claims)| claims),
            Some([Causality::Correlational, Causality::Causal])
        );
    }
}
