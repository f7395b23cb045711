//! What a run needs of the stream before it is played: its outside features, or if it was made
//! elsewhere, its sentences.

use std::{rc::Rc, sync::Arc};

use super::fresh::Fresh;
use crate::{
    features::Outside,
    metrics::{Cited, Found, outside_note, run_file},
    revision::TextFile,
    stream::{Stream, name_and_extension},
    updater::{Explanation, RunSpec, Settings, Tables, Update},
    web::worker::{
        record::{Entry, Run, RunAbout},
        thread::{Failure, Sources},
    },
};

type Refusal = Box<dyn std::error::Error>;

/// The name by which tables and runs know the event in these files.
pub(crate) fn event_name(files: &Sources) -> String {
    files
        .first()
        .map_or("", |file| name_and_extension(file.name()).0)
        .to_owned()
}

/// A run's outside features.
pub(super) fn outside(
    spec: &RunSpec,
    stream: &Stream,
    event: &str,
) -> Result<Arc<Outside>, Failure> {
    if spec.tables.is_empty() {
        return Ok(Arc::default());
    }
    let documents = stream
        .in_order()?
        .map(|document| document.map_err(Refusal::from));
    Ok(Tables::read(&spec.tables)
        .map_err(Failure::new)?
        .of(event, documents)?)
}

/// A run's settings, with its outside features. An event that is being followed has no `stream`.
pub(crate) fn settings(
    spec: &RunSpec,
    stream: Option<(&Stream, &str)>,
) -> Result<Settings, Failure> {
    let features = stream
        .map(|(stream, event)| outside(spec, stream, event))
        .transpose()?;
    let settings = spec
        .resolve()
        .and_then(|settings| settings.with_outside(features.unwrap_or_default()));
    settings.map_err(Failure::new)
}

/// The whole of a run that was made elsewhere.
pub(super) fn made_run(
    spec: &RunSpec,
    file: &TextFile,
    stream: &Stream,
    event: &str,
) -> Result<Run, Failure> {
    let refusal = |error: &dyn std::fmt::Display| Failure::new(format!("{}: {error}", file.name));
    let updates = run_file::read(&file.text).map_err(|error| refusal(&error))?;
    let mut cited = Cited::by(&updates);
    for document in stream.in_order()? {
        cited.push(&document?);
    }
    let updates = cited
        .checked(updates, event)
        .map_err(|error| refusal(&error))?;
    let (found, mut fresh) = (cited.find(&updates), Fresh::default());
    let outside = found.iter().filter(|found| found.is_outside()).count();
    let entries = found.iter().map(update).map(|update| {
        Rc::new(Entry {
            fresh: fresh.stretches(&update.text),
            link: None,
            update,
        })
    });
    Ok(Run {
        spec: spec.clone(),
        entries: entries.collect(),
        about: RunAbout {
            name: spec.model.clone(),
            unnoted: "This run was made elsewhere, and gives no reasons.".to_owned(),
            caution: outside_note(&spec.model, outside, found.len()),
            ..RunAbout::default()
        },
    })
}

fn update(found: &Found<'_>) -> Update {
    let (time, document) = (
        found.listed.time,
        found.document.map(|(_, document)| document),
    );
    Update {
        time,
        doc: found.place().0.to_owned(),
        position: found.place().1,
        text: found.text.clone().unwrap_or_default(),
        source: document.and_then(|document| document.source.clone()),
        url: document.and_then(|document| document.url.clone()),
        published: document.map_or(time, |document| document.time),
        doc_index: found.document.map_or(Update::OUTSIDE, |(index, _)| *index),
        headline: None,
        explanation: Explanation {
            time,
            delivered: true,
            reason: "It was chosen by a run made elsewhere, which gives no reasons.".to_owned(),
            ..Explanation::default()
        },
        supersedes: None,
        status: None,
    }
}
