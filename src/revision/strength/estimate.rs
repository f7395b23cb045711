//! Chooses between comparing cues and comparing claims.

use serde::{Deserialize, Serialize};

use super::{
    Cue, Strength,
    claims::{Claim, ClaimModel},
    wording::{Wording, verdict},
};
use crate::{
    revision::{numbers::numbers, tokens::tokens},
    text::words,
};

/// A text that keeps at least this share of the shorter one's words is an edit, not a retelling.
const KEPT_IN_AN_EDIT: f32 = 0.7;
/// A finding takes at least this many words in one of its tellings.
const SHORTEST_FINDING: usize = 14;

/// An estimate of how the strength of a statement changed, and why.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Estimate {
    pub strength: Strength,
    pub cues: Vec<Cue>,
    /// The claim before and after, where the learned model decided.
    pub claims: Option<[Claim; 2]>,
}

impl Estimate {
    /// For two sentences known to be versions of each other.
    pub(in crate::revision) fn of_rewrite(old: &str, new: &str) -> Self {
        Self::with_model(ClaimModel::shipped(), old, new)
    }

    pub(super) fn with_model(model: &ClaimModel, old: &str, new: &str) -> Self {
        let retold = is_retold(old, new)
            .then(|| model.estimate(old, new))
            .flatten();
        retold.unwrap_or_else(|| {
            let cues = wording(old).changes(&wording(new));
            Self {
                strength: verdict(&cues),
                cues,
                claims: None,
            }
        })
    }
}

fn wording(sentence: &str) -> Wording {
    let tokens = tokens(sentence);
    Wording::of(sentence, &tokens, &numbers(&tokens))
}

fn is_retold(old: &str, new: &str) -> bool {
    let mut texts = [old, new].map(|text| words::lowercase(text).collect::<Vec<_>>());
    texts.sort_by_key(Vec::len);
    let [shorter, mut longer] = texts;
    longer.sort_unstable();
    let kept = shorter
        .iter()
        .filter(|word| longer.binary_search(word).is_ok())
        .count();
    longer.len() >= SHORTEST_FINDING && (kept as f32) < KEPT_IN_AN_EDIT * shorter.len() as f32
}
