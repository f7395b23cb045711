//! The small networks that the ledger and the `facts` model consult. `scripts/teach` rebuilds their file.

use std::{array::from_fn, sync::LazyLock};

use super::{Network, packed};
use crate::text::{keyed, learned};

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

/// In the order of [`Judge::ALL`].
static JUDGES: LazyLock<Vec<Network>> = LazyLock::new(|| {
    let file = learned!(
        "judges.json",
        concat!(env!("OUT_DIR"), "/judges.packed"),
        packed::of
    );
    let (mut bytes, mut judges) = (file.iter().copied(), Vec::new());
    for _ in Judge::ALL {
        let name: Vec<_> = bytes.by_ref().take_while(|&byte| byte != 0).collect();
        let inputs = 0..bytes.next().unwrap_or(0);
        let mut number = || packed::number(&mut bytes);
        let network = Network {
            means: inputs.clone().map(|_| number()).collect(),
            weights: inputs.map(|_| from_fn(|_| number())).collect(),
            biases: from_fn(|_| number()),
            output: from_fn(|_| number()),
            intercept: number(),
        };
        let place = Judge::ALL
            .iter()
            .position(|judge| judge.key().as_bytes() == name);
        judges.insert(
            judges.partition_point(|(other, _)| *other < place),
            (place, network),
        );
    }
    judges.into_iter().map(|(_, network)| network).collect()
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
        &JUDGES[self as usize]
    }

    /// The names of its inputs when it was trained.
    #[cfg(test)]
    pub fn inputs(self) -> Vec<String> {
        self.stored("inputs")
    }

    #[cfg(test)]
    fn stored<T: serde::de::DeserializeOwned>(self, part: &str) -> T {
        let file: serde_json::Value = include_str!("shipped/judges.json").parse().unwrap();
        T::deserialize(&file[self.key()][part]).unwrap()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_judge_is_unpacked_as_it_was_trained() {
        for judge in Judge::ALL {
            assert_eq!(*judge.network(), judge.stored("network"), "{judge:?}");
        }
    }
}
