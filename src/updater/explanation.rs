//! Why a sentence was delivered or passed over.

use serde::{Deserialize, Serialize};

use super::Passes;
use crate::{features::Signal, stream::Time};

/// One decision about one sentence.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Explanation {
    /// When it was made.
    pub time: Time,
    pub delivered: bool,
    /// The decision in one plain sentence.
    pub reason: String,
    pub scores: Vec<Score>,
    /// Each word's chance, from a model that predicts word by word.
    pub words: Vec<WordChance>,
}

/// A prediction and its parts: `value` is `base` plus the shares.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Score {
    pub label: String,
    pub value: f32,
    pub threshold: Option<f32>,
    pub base: f32,
    pub shares: Vec<Share>,
}

/// One feature's value, and what it adds to a prediction.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Share {
    pub label: String,
    pub about: String,
    pub value: f32,
    pub share: f32,
}

impl Share {
    pub fn new(Signal { label, about, .. }: Signal, value: f32, share: f32) -> Self {
        Self {
            label: label.to_owned(),
            about: about.to_owned(),
            value,
            share,
        }
    }
}

/// The chance that a word ends up in a summary of the event.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct WordChance {
    pub word: String,
    pub chance: f32,
    /// Whether no earlier update had it.
    pub new: bool,
}

/// The closest that each sentence of one document came to being delivered.
#[derive(Default)]
pub(super) struct Watch {
    /// The document's ordinal in the stream.
    pub document: Option<usize>,
    /// If they are wanted, the reasons for all that is passed over, in any document.
    pub passes: Option<Passes>,
    /// If they are wanted, the position, text and features of each candidate as it arrives.
    pub arrivals: Option<Vec<(u32, std::sync::Arc<str>, crate::features::Row)>>,
    /// A sentence's position, how far it was above its bar, and why.
    calls: Vec<(u32, f32, Explanation)>,
}

impl Watch {
    /// Keeps a decision about the watched document if it is that sentence's closest so far.
    pub fn note(&mut self, position: u32, margin: f32, explanation: Explanation) {
        let margin = if explanation.delivered {
            f32::INFINITY
        } else {
            margin
        };
        match self.calls.iter_mut().find(|call| call.0 == position) {
            Some(call) if margin > call.1 => *call = (position, margin, explanation),
            Some(_) => {}
            None => self.calls.push((position, margin, explanation)),
        }
    }

    pub fn calls(&self) -> Vec<(u32, Explanation)> {
        let mut calls: Vec<_> = self
            .calls
            .iter()
            .map(|call| (call.0, call.2.clone()))
            .collect();
        calls.sort_by_key(|call| call.0);
        calls
    }
}
