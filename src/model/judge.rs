//! The small networks that the ledger and the `facts` model consult. `scripts/teach` rebuilds their file.

use std::{collections::BTreeMap, sync::LazyLock};

use serde::Deserialize;

use super::Network;
use crate::text::{abridged::restore_fractions, keyed, learned};

keyed! {
    /// A question with a learned answer.
    Judge {
        /// Is this sentence about the event being followed?
        Story = "story",
        /// Would a brief hold it?
        Key = "key",
        /// Does it rest on rumour or on unnamed sources?
        Doubt = "doubt",
        /// Is this count the event's whole toll?
        Whole = "whole",
        /// Is it another event's?
        Other = "other",
        /// Is it a better figure than the toll that stands?
        Moves = "moves",
        /// Does this sentence state that fact?
        Same = "same",
        /// Does it put that fact out of date?
        Replaces = "replaces",
        /// Does it bring the reader a fact that they want and lack?
        Choice = "choice",
        /// Would an editor keep this fact in the brief now?
        Keeps = "keeps",
        /// Could this sentence open the brief, by telling a newcomer what happened?
        Opens = "opens",
    }
}

/// What a judge is asked about: a sentence, by its article's ordinal and its position, and then
/// numbers that tell one question on it from another.
pub(crate) type Matter = (usize, u32, [u32; 3]);

#[derive(Deserialize)]
struct Stored {
    network: Network,
}

static JUDGES: LazyLock<Vec<Stored>> = LazyLock::new(|| {
    let file = learned!(
        "judges.json",
        concat!(env!("OUT_DIR"), "/judges.json"),
        |file: &str| Vec::from(file)
    );
    let json = restore_fractions(str::from_utf8(&file).unwrap_or_default());
    let stored: BTreeMap<Judge, Stored> = serde_json::from_str(&json).unwrap_or_default();
    stored.into_values().collect()
});

#[cfg(feature = "lessons")]
type Question = (Judge, Matter, Vec<f32>);

#[cfg(feature = "lessons")]
thread_local! {
    /// Every question asked on this thread, once it holds a list.
    pub(crate) static ASKED: std::cell::RefCell<Option<Vec<Question>>> = const { std::cell::RefCell::new(None) };
}

impl Judge {
    /// The chance that the answer is yes.
    pub fn chance(self, matter: Matter, inputs: &[f32]) -> f32 {
        #[cfg(feature = "lessons")]
        ASKED.with_borrow_mut(|asked| {
            if let Some(asked) = asked {
                asked.push((self, matter, inputs.to_vec()));
            }
        });
        #[cfg(not(feature = "lessons"))]
        let _ = matter;
        self.network().predict(inputs)
    }

    pub fn network(self) -> &'static Network {
        &JUDGES[self as usize].network
    }

    /// The names of its inputs when it was trained.
    #[cfg(test)]
    pub fn inputs(self) -> Vec<String> {
        let file: serde_json::Value = include_str!("shipped/judges.json").parse().unwrap();
        Vec::deserialize(&file[self.key()]["inputs"]).unwrap()
    }
}
