//! Choosing a run: its model, candidates, buffer, and how many updates it should give.

use yew::{platform::spawn_local, prelude::*};

use super::{FilePicker, brought};
use crate::{
    model::{Model, Pool},
    updater::{Brought, RunSpec},
    web::{
        base::{
            Choice, Entry, Icon,
            files::{Files, InputFile},
            icon,
        },
        state::context::use_app,
    },
};

/// Far above any real model, so that a stream chosen by mistake is not loaded whole.
const LARGEST_MODEL_FILE: u64 = 32 << 20;

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub spec: RunSpec,
    pub onchange: Callback<RunSpec>,
}

impl Props {
    /// A handler that changes a copy of the spec.
    fn on<T: 'static>(&self, change: impl Fn(&mut RunSpec, T) + 'static) -> Callback<T> {
        let spec = self.spec.clone();
        self.onchange.reform(move |value| {
            let mut spec = spec.clone();
            change(&mut spec, value);
            spec
        })
    }
}

/// The model, the candidate pool and the size of the buffer.
#[component]
pub(crate) fn RunControls(props: &Props) -> Html {
    let app = use_app();
    let spec = &props.spec;
    let about = app.record.as_ref().and_then(|record| record.run(spec));
    let about = about.map(|run| &run.about);
    let shipped = Model::NAMES
        .iter()
        .map(|name| (name.to_string(), model_label(name).into()));
    let mut models: Vec<(String, AttrValue)> = shipped.collect();
    if !Model::NAMES.contains(&spec.model.as_str()) {
        let name = about.map_or("Your model", |about| &about.name);
        models.push((spec.model.clone(), format!("{name} (file)").into()));
    }
    // Each model has thresholds of its own kind.
    let onmodel = props.on(|spec, model| {
        (spec.model, spec.thresholds, spec.tables) = (model, None, Brought::default())
    });
    let onloaded = props.on(|spec, loaded| {
        *spec = RunSpec {
            eagerness: spec.eagerness,
            ..loaded
        }
    });
    let onfiles = {
        let dispatch = app.dispatch.clone();
        move |files: Files| {
            let (onloaded, dispatch) = (onloaded.clone(), dispatch.clone());
            spawn_local(async move {
                match loaded(&files).await {
                    Ok(spec) => onloaded.emit(spec),
                    Err(problem) => dispatch.complain(problem),
                }
            });
        }
    };
    let onbuffer = props.on(|spec, typed: String| {
        let size = typed.parse::<f64>().ok();
        spec.buffer = size.map(|size| (size as usize).clamp(1, Model::MOST_BUFFERED));
    });
    let buffer = spec.buffer.or(about.map(|about| about.buffer));
    let pools = vec![
        (Pool::FirstTen, "First ten sentences".into()),
        (Pool::Titles, "Titles only".into()),
    ];
    html! {
        <div class="run-controls">
            <label class="field">{"Model"}
                <Choice<String> label="Model" choices={models} value={spec.model.clone()} onchange={onmodel}/>
            </label>
            <FilePicker {onfiles} class="icon quiet">
                <span title="Load a model file, with the table of any outside features that it needs"><Icon name={icon::OPEN}/></span>
                <span class="visually-hidden">{"Load a model file"}</span>
            </FilePicker>
            <label class="field">{"Candidates"}
                <Choice<Pool> label="Candidates" choices={pools} value={spec.pool} onchange={props.on(|spec, pool| spec.pool = pool)}/>
            </label>
            <label class="field" title="How many of the latest articles are kept in view">{"Buffer"}
                <Entry kind="number" min="1" max={Model::MOST_BUFFERED.to_string()} value={buffer.map(|size| size.to_string()).unwrap_or_default()} onchange={onbuffer}/>
            </label>
        </div>
    }
}

/// The slider from fewer updates to more.
#[component]
pub(crate) fn Eagerness(props: &Props) -> Html {
    let onchange = props.on(|spec, notch: String| {
        spec.eagerness = notch.parse().unwrap_or_default();
        spec.thresholds = None;
    });
    html! {
        <label class="eagerness">
            {"Fewer"}
            <Entry
                kind="range"
                label="Fewer or more updates"
                min={(-Model::NOTCHES).to_string()}
                max={Model::NOTCHES.to_string()}
                value={props.spec.eagerness.to_string()}
                {onchange}
            />
            {"More updates"}
        </label>
    }
}

/// A shipped model's name in plain words.
pub(crate) fn model_label(name: &str) -> &str {
    match name {
        "facts" => "New facts (facts)",
        "lexical" => "Word by word (lexical)",
        "all" => "All features",
        "stationary" => "Stationary features",
        "non-stationary" => "Non-stationary features",
        "agk" => "AGK baseline",
        "agk-document" => "AGK, by document",
        other => other,
    }
}

/// The run of a model file as it was trained. The files chosen with it are its outside features.
async fn loaded(files: &[InputFile]) -> Result<RunSpec, String> {
    #[derive(serde::Deserialize)]
    struct Trained {
        pool: Pool,
    }
    let at = files
        .iter()
        .position(|file| file.name.ends_with(".json"))
        .unwrap_or(0);
    let (file, others) = (&files[at], [&files[..at], &files[at + 1..]].concat());
    let refusal = || format!("{} is not a model file.", file.name);
    if file.size() > LARGEST_MODEL_FILE {
        return Err(refusal());
    }
    let text = String::from_utf8(file.bytes().await?).map_err(|_| refusal())?;
    let model = Some(text.trim_start_matches('\u{feff}').trim())
        .filter(|text| text.starts_with('{'))
        .ok_or_else(refusal)?;
    Ok(RunSpec {
        pool: serde_json::from_str(model).map_or(Pool::default(), |trained: Trained| trained.pool),
        model: model.to_owned(),
        tables: if others.is_empty() {
            Brought::default()
        } else {
            brought::read(&others).await?.into()
        },
        ..RunSpec::default()
    })
}
