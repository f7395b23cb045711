//! Collects the tolls that a stream reports, as its documents go by.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use crate::{
    claim::{Claim, Hedge, Period, Toll},
    stream::{Body, Document, Time},
    text::{Class, sentences},
};

/// News gives its toll at the top; further down come other events and their tolls.
const LEAD_SENTENCES: usize = 3;
/// How much running text is searched for those sentences.
const LEAD_BYTES: usize = 700;

/// The first report of a toll.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct TollReport {
    pub time: Time,
    pub toll: Toll,
    /// The sentence that reports it.
    pub text: String,
    pub doc: String,
    pub doc_index: usize,
    pub source: Option<String>,
    pub url: Option<String>,
}

/// Remembers which tolls have been reported, so that a repeat adds nothing.
#[derive(Clone, Debug, Default)]
pub(crate) struct TollLog {
    seen: FxHashSet<Toll>,
    first_time: Option<Time>,
}

impl TollLog {
    /// The tolls in the title and lead of `document` that no earlier document gave.
    pub fn push(&mut self, doc_index: usize, document: &Document) -> Vec<TollReport> {
        let mut reports = Vec::new();
        let period = Period(*self.first_time.get_or_insert(document.time), document.time);
        let language = document.language();
        let any_casualty_word = |text: &str| language.lexicon().is_in(text, Class::CasualtyWord);
        let mut read = |text: &str| {
            let claim = any_casualty_word(text).then(|| Claim::new(text, language, Some(period)));
            for toll in claim.iter().flat_map(Claim::tolls) {
                if toll.hedge != Hedge::Vague && self.seen.insert(toll) {
                    reports.push(TollReport {
                        time: document.time,
                        toll,
                        text: text.to_owned(),
                        doc: document.id.clone(),
                        doc_index,
                        source: document.source.clone(),
                        url: document.url.clone(),
                    });
                }
            }
        };
        document.title.iter().for_each(|title| read(title));
        match &document.body {
            Body::Sentences(list) => list
                .iter()
                .take(LEAD_SENTENCES)
                .for_each(|(_, text)| read(text)),
            Body::Text(text) => {
                let lead = &text[..text.floor_char_boundary(LEAD_BYTES)];
                if any_casualty_word(lead) {
                    let found = sentences::split(lead, language);
                    let whole = found
                        .len()
                        .saturating_sub(usize::from(lead.len() < text.len()));
                    found
                        .iter()
                        .take(whole.min(LEAD_SENTENCES))
                        .for_each(|text| read(text));
                }
            }
        }
        reports
    }
}
