//! One candidate as the lexical model sees it.

use super::{
    SentenceSignals, WordSignals,
    usage::{Sighting, Totals},
};

pub(crate) struct Evidence {
    pub signals: SentenceSignals,
    pub salience: f32,
    /// The share of the best query's terms in the sentence or, at half worth, in its article.
    pub query_match: f32,
    /// The age of the story as ln(1 + hours), and the logarithm of its articles so far.
    pub log_age: f32,
    pub log_articles: f32,
    /// Whether its article is about something else.
    pub elsewhere: bool,
    /// Whether it is a title, or a bulletin's headline in capitals.
    pub headline: bool,
    /// Whether it names a query term itself.
    pub names_query: bool,
    /// Whether it may open the feed without being clearly salient.
    pub credible: bool,
    /// Its distinct words.
    pub words: Vec<Sighting>,
    pub(super) totals: Totals,
}

impl Evidence {
    /// The signals of the word at this place in [`Self::words`].
    #[inline]
    pub fn word_signals(&self, place: usize) -> WordSignals {
        self.words[place].signals(self.totals, self.salience)
    }
}
