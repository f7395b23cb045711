//! The lexical model: it predicts word by word what a summary of the event will say.

use serde::{Deserialize, Serialize};

use super::Network;
use crate::features::lexical::{Priors, SENTENCE_SIGNALS, Signal, WORD_SIGNALS};

/// What adds to a sentence's worth besides its new words, in the order of [`Lexical::bonuses`].
#[rustfmt::skip]
pub(crate) const BONUSES: [Signal; 7] = [
    ("Salient and new", "Its salience, times the share of its content words that are new."),
    ("Salience", "How likely it is to hold news that a summary will keep."),
    ("Length", "Its number of words, in tens: longer sentences cost the reader more."),
    ("New words in a long feed", "Its new words times ln(1 + updates): the bar rises as the feed grows."),
    ("New words in a big story", "Its new words times the logarithm of the articles so far: a bigger story has a longer summary."),
    ("Age of the story", "The time since the first article, as ln(1 + hours)."),
    ("Headline", "Whether it is a title, or a bulletin's headline in capitals."),
];

pub(crate) type Bonuses = [f32; BONUSES.len()];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Lexical {
    /// The weight of each of [`BONUSES`].
    pub bonuses: Bonuses,
    /// From a sentence's signals, how likely it is to hold news that a summary will keep.
    pub salience: Network,
    /// From those and then a word's signals, the chance that the word is in the target.
    pub chance: Network,
    pub priors: Priors,
}

impl Lexical {
    /// The meaning of its two thresholds.
    pub const THRESHOLDS: [&str; 2] = ["Cost of a new word", "Margin"];

    /// What makes it unusable, if anything.
    pub fn fault(&self) -> Option<String> {
        let fits = self.salience.takes(SENTENCE_SIGNALS.len())
            && self
                .chance
                .takes(SENTENCE_SIGNALS.len() + WORD_SIGNALS.len());
        (!fits).then(|| "a network has the wrong number of inputs".to_owned())
    }
}
