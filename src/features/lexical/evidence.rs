//! One candidate as the lexical model sees it.

use super::{
    SentenceSignals, WordSignals,
    signals::OfSentence,
    usage::{Sighting, Totals},
};

pub(crate) struct Evidence {
    pub signals: SentenceSignals,
    pub salience: f32,
    /// The share of the best query's terms in the sentence or, at half worth, in its article.
    pub query_match: f32,
    /// Whether its article is about something else.
    pub elsewhere: bool,
    /// Whether it may open the feed without being clearly salient.
    pub credible: bool,
    /// Its distinct words.
    pub words: Vec<Sighting>,
    pub(super) totals: Totals,
}

impl Evidence {
    pub fn named(&self) -> OfSentence {
        self.signals.into()
    }

    /// The signals of the word at this place in [`Self::words`].
    #[inline]
    pub fn word_signals(&self, place: usize) -> WordSignals {
        self.words[place].signals(self.totals, self.salience)
    }
}
