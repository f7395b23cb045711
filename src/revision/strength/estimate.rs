//! Chooses between comparing cues and comparing claims.

use serde::{Deserialize, Serialize};

use super::{
    Cue, Strength,
    causality::{Causality, ClaimModel},
    wording::{changes, verdict},
};
use crate::{claim::Claim, text::words};

/// A text that keeps this share of the shorter one's words only adds or drops detail.
const KEPT_WITH_DETAIL: f32 = 0.9;
/// A retelling has at least so many words in its longer text, and less than this share of words in
/// common. Short texts differ by a larger share for the same edit.
const RETELLINGS: [(usize, f32); 2] = [(14, 0.6), (10, 0.35)];

/// An estimate of how the strength of a statement changed, and why.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Estimate {
    pub strength: Strength,
    pub cues: Vec<Cue>,
    /// The claim before and after, where the learned model decided.
    pub claims: Option<[Causality; 2]>,
}

impl Estimate {
    /// For two sentences known to be versions of each other.
    pub(in crate::revision) fn of_rewrite(old: &Claim, new: &Claim) -> Self {
        Self::with_model(ClaimModel::shipped(), old, new)
    }

    pub(super) fn with_model(model: &ClaimModel, old: &Claim, new: &Claim) -> Self {
        if is_retold(old.text(), new.text())
            && let Some((strength, cue, claims)) = model.estimate(old.text(), new.text())
        {
            return Self {
                strength,
                cues: cue.into_iter().collect(),
                claims: Some(claims),
            };
        }
        let cues = changes(old, new);
        Self {
            strength: verdict(&cues),
            cues,
            claims: None,
        }
    }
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
    let in_common = (2 * kept) as f32 / (shorter.len() + longer.len()) as f32;
    (kept as f32) < KEPT_WITH_DETAIL * shorter.len() as f32
        && RETELLINGS
            .iter()
            .any(|&(words, share)| longer.len() >= words && in_common < share)
}
