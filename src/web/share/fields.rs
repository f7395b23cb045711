//! A piece of work, less its files, as a list of keys and values: those of its view, and a few more.

use std::{rc::Rc, sync::Arc};

use super::link::parts::{self, Fault, Part, Skipped};
use crate::{
    model::Model,
    web::{
        base::same::Same,
        state::work::{Events, Fingerprint, Id, Work},
    },
};

/// The keys that say only where the user is looking, or that one click sets again.
const SETTINGS: &str = "tab playhead zoom selection listing since clock subtopics embed paused size seen seen-before \
    run.pool run.buffer run.eagerness compare.curves compare.focus compare.pair \
    experiment.pool experiment.measure experiment.statistics.intervals experiment.statistics.correction \
    revisions.pane revisions.aligner revisions.lines \
    revisions.show revisions.strength revisions.by";

/// Whether a part is something that the user made or brought, and that must not be lost.
pub(super) fn is_made((key, value): &Part) -> bool {
    let is_shipped_model = key == "run.model" && Model::NAMES.contains(&value.as_str());
    !is_shipped_model && !SETTINGS.split_whitespace().any(|setting| setting == key)
}

pub(super) fn of(work: &Work) -> Vec<Part> {
    let mut parts = parts::of(&work.view);
    let mut add = |key: &str, value: String| parts.push((key.to_owned(), value));
    if let Some(Fingerprint { sizes, sha256 }) = &work.fingerprint {
        sizes.iter().for_each(|size| add("size", size.to_string()));
        add("sha256", sha256.clone());
    }
    if let Some(journal) = &work.journal {
        add("journal", journal.0.clone());
    }
    if work.paused {
        add("paused", true.to_string());
    }
    for (key, time) in [("seen", work.seen), ("seen-before", work.seen_before)] {
        time.iter().for_each(|time| add(key, time.to_string()));
    }
    if let Some(judgments) = &work.loaded_judgments {
        add(
            "judgments",
            serde_json::to_string(&**judgments).unwrap_or_default(),
        );
    }
    if let Some(events) = &work.events {
        add("events", events.id.0.clone());
    }
    for model in work.models.iter() {
        add("model", serde_json::to_string(model).unwrap_or_default());
    }
    for table in work.tables.iter() {
        add("table", serde_json::to_string(table).unwrap_or_default());
    }
    parts
}

/// A new piece of work from the sound parts, and the parts that are not sound.
pub(super) fn apply(all: &[Part]) -> (Work, Vec<Skipped>) {
    let (mut work, mut sizes) = (Work::default(), Vec::new());
    let (mut of_view, mut damaged) = (Vec::new(), Vec::new());
    for (key, value) in all {
        let mut take = || {
            match key.as_str() {
                "size" => sizes.push(value.parse().ok()?),
                "sha256" => {
                    work.fingerprint = Some(Fingerprint {
                        sizes: Vec::new(),
                        sha256: value.clone(),
                    })
                }
                "journal" => work.journal = Some(Id(value.clone())),
                "paused" => work.paused = value.parse().ok()?,
                "seen" => work.seen = Some(value.parse().ok()?),
                "seen-before" => work.seen_before = Some(value.parse().ok()?),
                "judgments" => {
                    work.loaded_judgments = Some(Same::new(serde_json::from_str(value).ok()?))
                }
                "events" => {
                    work.events = Some(Events {
                        id: Id(value.clone()),
                        files: Rc::default(),
                    })
                }
                "model" => Rc::make_mut(&mut work.models).push(serde_json::from_str(value).ok()?),
                "table" => Arc::make_mut(&mut work.tables).push(serde_json::from_str(value).ok()?),
                _ => of_view.push((key.clone(), value.clone())),
            }
            Some(())
        };
        if take().is_none() {
            damaged.push(Skipped::new(key, Fault::Damaged));
        }
    }
    if let Some(fingerprint) = &mut work.fingerprint {
        fingerprint.sizes = sizes;
    }
    let (view, mut skipped) = parts::apply(&of_view);
    skipped.append(&mut damaged);
    (Work { view, ..work }, skipped)
}
