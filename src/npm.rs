//! The npm package: the updater and the measures, on plain JavaScript values. `npm/` has the rest of it.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_wasm_bindgen::{Serializer, from_value};
use wasm_bindgen::prelude::*;

use crate::{
    metrics::{self, Judged, Judgments, Overlap, Subtopics, Target, run_file},
    model::{Model, Pool},
    stream::{Bytes, Event, ReadOptions, Stream, Time},
    updater::{Lines, RunSpec, Update},
};

#[derive(Default, Deserialize)]
#[serde(default)]
struct Options {
    queries: Vec<String>,
    model: Option<String>,
    candidates: Option<Pool>,
    eagerness: i8,
}

/// Follows one event.
#[wasm_bindgen]
pub struct Updater {
    updater: crate::Updater,
    lines: Lines,
}

#[wasm_bindgen]
impl Updater {
    /// Takes `Options`.
    #[wasm_bindgen(constructor)]
    pub fn new(options: JsValue) -> Result<Self, JsError> {
        let options = from_value::<Option<Options>>(options)?.unwrap_or_default();
        if options.queries.iter().all(|query| query.trim().is_empty()) {
            return Err(JsError::new("say what the event is about, in `queries`"));
        }
        let model = options.model.unwrap_or_else(|| Model::DEFAULT.to_owned());
        let own = model
            .contains('{')
            .then(|| Model::from_json(&model))
            .transpose()?;
        let pool = options
            .candidates
            .or(own.map(|own| own.pool()))
            .unwrap_or_default();
        let spec = RunSpec {
            model,
            pool,
            eagerness: options.eagerness,
            ..RunSpec::default()
        };
        Ok(Self {
            updater: crate::Updater::new(spec.resolve()?, &options.queries),
            lines: Lines::default(),
        })
    }

    /// Reads the next document as a line of a stream file, and returns the updates that it brings.
    pub fn push(&mut self, document: JsValue) -> Result<JsValue, JsError> {
        let line = serde_json::to_vec(&plain(&document)?)?;
        let stream = Stream::open_at_least(
            1,
            vec![Box::new(Bytes::new("the document", line))],
            &ReadOptions::default(),
        )?;
        let documents = stream.documents()?;
        let updates = documents
            .iter()
            .flat_map(|document| self.updater.push(document))
            .collect();
        self.print(updates)
    }

    /// Decides whatever is still waiting.
    pub fn finish(&mut self) -> Result<JsValue, JsError> {
        let updates = self.updater.finish();
        self.print(updates)
    }

    /// What is known now.
    pub fn brief(&self) -> Result<JsValue, JsError> {
        to_js(&self.updater.brief())
    }

    fn print(&mut self, updates: Vec<Update>) -> Result<JsValue, JsError> {
        to_js(&Vec::from_iter(
            updates.iter().map(|update| self.lines.next(update, false)),
        ))
    }
}

#[derive(Deserialize)]
struct Against {
    #[serde(flatten)]
    event: Event,
    judgments: Option<Value>,
}

#[derive(Serialize)]
struct Scores {
    #[serde(flatten)]
    overlap: Overlap,
    #[serde(flatten)]
    judged: Option<Judged>,
}

/// Measures updates against an event's target, and any judgments.
#[wasm_bindgen]
pub fn score(updates: JsValue, against: JsValue) -> Result<JsValue, JsError> {
    let Against { event, judgments } = serde_json::from_value(plain(&against)?)?;
    let target = Target::new(
        event.target.as_deref().unwrap_or_default(),
        Subtopics::default(),
    );
    if target.is_empty() || event.onset.is_none() {
        return Err(JsError::new(
            "scoring needs the event's `target` and `onset`",
        ));
    }
    let lines: Vec<Value> = serde_json::from_value(plain(&updates)?)?;
    let updates = run_file::read(&Vec::from_iter(lines.iter().map(Value::to_string)).join("\n"))?;
    let lacking =
        |line: usize, what: &str| JsError::new(&format!("update {line} needs its {what}"));
    let texts = updates.iter().map(|update| {
        Ok((
            update.time,
            update
                .text
                .as_deref()
                .ok_or_else(|| lacking(update.line, "`text`"))?,
        ))
    });
    let texts: Vec<_> = texts.collect::<Result<_, JsError>>()?;
    let judge = |judgments: Value| {
        let places = updates.iter().map(|update| {
            let (doc, position) = update
                .place
                .as_ref()
                .ok_or_else(|| lacking(update.line, "`doc` and `position`"))?;
            Ok((update.time, doc.as_str(), *position))
        });
        let places: Vec<_> = places.collect::<Result<_, JsError>>()?;
        Ok::<_, JsError>(metrics::judged(
            &Judgments::from_json("`judgments`", &judgments.to_string())?,
            places,
        ))
    };
    to_js(&Scores {
        overlap: metrics::overlap(&target, metrics::window(&event, Time::default()), texts),
        judged: judgments.map(judge).transpose()?,
    })
}

/// A value as JSON has it, so that a `Date` is its time.
fn plain(value: &JsValue) -> Result<Value, JsError> {
    let json = js_sys::JSON::stringify(value)
        .ok()
        .and_then(|json| json.as_string());
    Ok(serde_json::from_str(
        &json.ok_or_else(|| JsError::new("expected plain data"))?,
    )?)
}

fn to_js(value: &impl Serialize) -> Result<JsValue, JsError> {
    // By way of text, so that an f32 keeps its shortest spelling.
    let value: Value = serde_json::to_string(value)?.parse()?;
    Ok(value.serialize(&Serializer::json_compatible())?)
}
