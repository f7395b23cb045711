//! A view as a list of keys and values, which links, saved runs and recent work all store.
//!
//! There is one part for each field that differs from its default, keyed by its path in the view,
//! such as `run.buffer`. So a new field needs no code here, and a field's name must never change.

use serde::de::IgnoredAny;
use serde_json::Value;

use crate::{
    model::Model,
    updater::RunSpec,
    web::{
        base::demos,
        state::view::{Source, View, feed::Feed},
    },
};

/// A key and its value: plain text, or JSON for anything else.
pub(crate) type Part = (String, String);

/// How many skipped parts a message names, and how many characters of each key.
const NAMED_PARTS: usize = 5;
const KEY_CHARACTERS: usize = 40;

/// Thresholds mean something only to their own model, which is therefore stored beside them. Where
/// it is not, they were stored when this one was the default.
const MODEL: &str = "run.model";
const UNNAMED_WITH_THRESHOLDS: &str = "lexical";

/// Why a part was skipped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Fault {
    #[error("is not known to this version")]
    Unknown,
    #[error("is damaged")]
    Damaged,
    #[error("would unpack to more than {} MB", super::UNPACKED_LIMIT >> 20)]
    TooLarge,
}

/// A part that was not used.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("“{key}” {fault}")]
pub(crate) struct Skipped {
    key: String,
    fault: Fault,
}

impl Skipped {
    pub fn new(key: &str, fault: Fault) -> Self {
        let key = key.chars().take(KEY_CHARACTERS).collect();
        Self { key, fault }
    }
}

/// A sentence about the skipped parts of `whole`, such as "link", if there are any.
pub(crate) fn report(whole: &str, skipped: &[Skipped]) -> Option<String> {
    let named = skipped.iter().take(NAMED_PARTS);
    let mut list: Vec<_> = named.map(Skipped::to_string).collect();
    if skipped.len() > NAMED_PARTS {
        list.push(format!("and {} more", skipped.len() - NAMED_PARTS));
    }
    let list = list.join("; ");
    (!list.is_empty()).then(|| format!("Part of this {whole} was skipped: {list}."))
}

/// The parts of a view; the default view has none.
pub(crate) fn of(view: &View) -> Vec<Part> {
    let mut rest = view.clone();
    let mut parts = Vec::new();
    let mut add = |key: &str, values: Vec<String>| {
        parts.extend(values.into_iter().map(|value| (key.to_owned(), value)));
    };
    match rest.source.take() {
        Some(Source::Demo(slug)) => add("demo", vec![slug]),
        Some(Source::Files(names)) => add("file", names),
        Some(Source::Feed(feed)) if is_only_addresses(&feed) => add("feed", feed.addresses),
        other => rest.source = other,
    }
    add("query", std::mem::take(&mut rest.options.queries));
    differences("", &json(&rest), &json(&View::default()), &mut parts);
    if view.run.thresholds.is_some() && view.run.model == Model::DEFAULT {
        parts.push((MODEL.to_owned(), view.run.model.clone()));
    }
    parts
}

/// The view that the sound parts describe, and the parts that are not sound.
pub(crate) fn apply(parts: &[Part]) -> (View, Vec<Skipped>) {
    let blank = json(&View::default());
    let (mut fields, mut skipped) = (blank.clone(), Vec::new());
    let (mut demo, mut files, mut feeds, mut queries) = (None, Vec::new(), Vec::new(), Vec::new());
    for (key, text) in parts {
        match key.as_str() {
            "demo" if is_demo(text) => demo = Some(Source::Demo(text.clone())),
            "demo" => skipped.push(Skipped::new(&format!("demo={text}"), Fault::Unknown)),
            "file" | "feed" | "query" if text.trim().is_empty() => {}
            "file" => files.push(text.clone()),
            "feed" => feeds.push(text.clone()),
            "query" => queries.push(text.clone()),
            _ => {
                let set = set_field(&mut fields, &blank, key, text);
                skipped.extend(set.err().map(|fault| Skipped::new(key, fault)));
            }
        }
    }
    let mut view: View = serde_json::from_value(fields).unwrap_or_default();
    if view.run.thresholds.is_some() && parts.iter().all(|(key, _)| key != MODEL) {
        UNNAMED_WITH_THRESHOLDS.clone_into(&mut view.run.model);
    }
    view.options.queries.append(&mut queries);
    let files = (!files.is_empty()).then_some(Source::Files(files));
    let feed = (!feeds.is_empty()).then(|| Source::Feed(feed_of(feeds)));
    view.source = feed.or(files).or(demo).or(view.source);
    (view, skipped)
}

fn feed_of(addresses: Vec<String>) -> Feed {
    let mut feed = Feed::default();
    feed.addresses.extend(addresses);
    feed
}

fn is_only_addresses(feed: &Feed) -> bool {
    !feed.addresses.is_empty() && *feed == feed_of(feed.addresses.clone())
}

fn json(view: &View) -> Value {
    // By way of text, so that an f32 keeps its shortest spelling.
    let text = serde_json::to_string(view).unwrap_or_default();
    text.parse().unwrap_or_default()
}

fn differences(path: &str, value: &Value, default: &Value, parts: &mut Vec<Part>) {
    match (value, default) {
        _ if value == default => {}
        (Value::Object(fields), Value::Object(defaults)) if fields.keys().eq(defaults.keys()) => {
            for ((name, field), default) in fields.iter().zip(defaults.values()) {
                let path = format!("{path}.{name}");
                differences(path.trim_start_matches('.'), field, default, parts);
            }
        }
        (Value::String(text), _) if !reads_as_other_json(text) => {
            parts.push((path.to_owned(), text.clone()));
        }
        _ => parts.push((path.to_owned(), value.to_string())),
    }
}

/// Whether bare text would be taken for another value that a text field accepts.
fn reads_as_other_json(text: &str) -> bool {
    matches!(text.parse(), Ok(Value::Null | Value::String(_)))
}

/// Sets the field at `key` to the first reading of `text` that makes a usable view on its own.
fn set_field(fields: &mut Value, blank: &Value, key: &str, text: &str) -> Result<(), Fault> {
    let pointer = format!("/{}", key.replace('.', "/"));
    blank.pointer(&pointer).ok_or(Fault::Unknown)?;
    let set = |fields: &mut Value, value| fields.pointer_mut(&pointer).map(|field| *field = value);
    let flag = matches!(text, "" | "1").then_some(Value::Bool(true));
    let readings = [text.parse().ok(), Some(text.into()), flag];
    let value = readings.into_iter().flatten().find(|value| {
        let mut trial = blank.clone();
        set(&mut trial, value.clone());
        serde_json::from_value(trial).is_ok_and(|view| is_usable(&view))
    });
    value
        .and_then(|value| set(fields, value))
        .ok_or(Fault::Damaged)
}

/// Whether a view can be shown, as far as that can be told without its stream.
fn is_usable(view: &View) -> bool {
    let explained = view
        .selection
        .iter()
        .filter_map(|chosen| chosen.run.as_ref());
    let compared = view.compare.runs();
    let mut runs = compared.iter().chain(explained).chain([&view.run]);
    runs.all(is_runnable) && !matches!(&view.source, Some(Source::Demo(slug)) if !is_demo(slug))
}

fn is_runnable(run: &RunSpec) -> bool {
    let model = run.model.as_str();
    let is_model_file = || model.trim_start().starts_with('{') && is_json(model);
    let buffer_fits = run
        .buffer
        .is_none_or(|size| (1..=Model::MOST_BUFFERED).contains(&size));
    buffer_fits && (run.made.is_some() || Model::NAMES.contains(&model) || is_model_file())
}

fn is_json(text: &str) -> bool {
    serde_json::from_str::<IgnoredAny>(text).is_ok()
}

fn is_demo(slug: &str) -> bool {
    demos::ALL.iter().any(|demo| demo.slug == slug)
}
