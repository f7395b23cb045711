//! What a run did with each sentence that a search has found.

use rustc_hash::FxHashMap;

use crate::web::worker::{
    engine::Hit,
    record::{Record, Run},
};

/// Each with the reason.
pub(super) enum Fate {
    /// As the update at this place in the run.
    Delivered(usize, String),
    PassedOver(String),
}

pub(super) fn of_all(hits: &[Hit], record: &Record, run: &Run) -> Vec<Fate> {
    let mut reasons: FxHashMap<_, _> = hits.iter().map(|hit| (hit.quote.place(), None)).collect();
    for (place, reason) in record.passes(&run.spec) {
        reasons
            .entry(place)
            .and_modify(|known| *known = Some(reason));
    }
    let fate = |hit: &Hit| {
        // A later copy of the sentence may be the one that went out.
        let is_hit = |update: &crate::Update| {
            update.text == hit.quote.text
                || (update.doc_index, update.position) == hit.quote.place()
        };
        if let Some(index) = run.entries.iter().position(|entry| is_hit(&entry.update)) {
            return Fate::Delivered(index, run.entries[index].update.explanation.reason.clone());
        }
        let otherwise = match hit.depth < run.about.pool.per_document() {
            true => &run.about.unnoted,
            false => run.about.outside_pool(),
        };
        Fate::PassedOver(reasons[&hit.quote.place()].unwrap_or(otherwise).to_owned())
    };
    hits.iter().map(fate).collect()
}
