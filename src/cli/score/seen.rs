//! Finding in the stream the sentences that a file of updates names.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Context;

use crate::{
    cli::{input, output},
    metrics::run_file::{self, Listed},
    stream::{Document, Item, Stream, Time},
};

/// What scoring needs of the stream's documents, so that a large stream is not held whole.
#[derive(Default)]
pub(super) struct Seen {
    pub first: Option<Time>,
    pub ids: BTreeSet<String>,
    /// The documents that updates name without quoting, by their ids as TREC's format writes them.
    cited: BTreeMap<String, Vec<Document>>,
}

impl Seen {
    pub fn of(stream: &Stream, updates: &[Listed]) -> anyhow::Result<Self> {
        let unquoted = updates
            .iter()
            .filter(|update| update.text.is_none())
            .flat_map(|update| &update.place);
        let wanted: BTreeSet<_> = unquoted.map(|(doc, _)| run_file::trec_field(doc)).collect();
        let mut seen = Self::default();
        for item in stream.items() {
            let Item::Document(document) = item.map_err(input::explain)? else {
                seen = Self::default();
                continue;
            };
            seen.first.get_or_insert(document.time);
            seen.ids.insert(document.id.clone());
            let field = run_file::trec_field(&document.id);
            if wanted.contains(&field) {
                seen.cited.entry(field).or_default().push(document);
            }
        }
        Ok(seen)
    }

    /// Of the documents with this id, the latest to have arrived by `time`, or else the first.
    fn document(&self, doc: &str, time: Time) -> Option<&Document> {
        let versions = self.cited.get(&run_file::trec_field(doc))?;
        versions
            .iter()
            .rfind(|document| document.time <= time)
            .or(versions.first())
    }

    /// Each update's time and text. One that cannot be found has no words.
    pub fn texts(&self, updates: &[Listed]) -> Vec<(Time, String)> {
        let look_up = |update: &Listed| {
            let (doc, position) = update.place.as_ref()?;
            let sentences = self.document(doc, update.time)?.sentences();
            Some(
                sentences
                    .into_iter()
                    .find(|sentence| sentence.position == *position)?
                    .text
                    .into_owned(),
            )
        };
        let texts: Vec<_> = updates
            .iter()
            .map(|update| update.text.clone().or_else(|| look_up(update)))
            .collect();
        let missing = texts.iter().filter(|text| text.is_none()).count();
        if missing > 0 {
            output::note(format_args!(
                "warning: {missing} of {} updates are not in the stream, so they share no word with the target",
                texts.len()
            ));
        }
        updates
            .iter()
            .zip(texts)
            .map(|(update, text)| (update.time, text.unwrap_or_default()))
            .collect()
    }

    /// Each update's time, document and position.
    pub fn places<'a>(
        &'a self,
        updates: &'a [Listed],
    ) -> anyhow::Result<Vec<(Time, &'a str, u32)>> {
        let place = |update: &'a Listed| {
            let lacking = || {
                format!(
                    "line {}: judging an update takes its \"doc\" and \"position\"",
                    update.line
                )
            };
            let (doc, position) = update.place.as_ref().with_context(lacking)?;
            let doc = self
                .document(doc, update.time)
                .map_or(doc, |document| &document.id);
            Ok((update.time, doc.as_str(), *position))
        };
        updates.iter().map(place).collect()
    }
}
