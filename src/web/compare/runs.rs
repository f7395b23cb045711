//! The list of runs, where each is changed or removed and others are added.

use yew::{platform::spawn_local, prelude::*};

use super::comparison::Comparison;
use crate::{
    model::Thresholds,
    updater::RunSpec,
    web::{
        base::{Entry, Icon, files::Files, icon, run_class, same::Same},
        parts::{FilePicker, RunControls, brought},
        state::{context::use_dispatch, view::compare::MOST_RUNS},
        worker::record::RunAbout,
    },
};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub comparison: Same<Comparison>,
    pub specs: Vec<RunSpec>,
}

#[component]
pub(super) fn Runs(Props { comparison, specs }: &Props) -> Html {
    let dispatch = use_dispatch();
    let editing = use_state_eq(|| None);
    let chip = |index: usize| {
        let label = Some(comparison.label(index))
            .filter(|label| !label.is_empty())
            .unwrap_or("…");
        let is_open = *editing == Some(index);
        let (toggle, close) = (editing.setter(), editing.setter());
        let remove = dispatch.on_edit(move |view, ()| view.compare.remove(index));
        html! {
            <li class={classes!("run-chip", run_class(index))} data-testid="compared-run">
                if specs[index].made.is_some() {
                    <span class="made" title="Made elsewhere"><span class="swatch"/>{label}</span>
                } else {
                <button class="quiet" title="Change this run" aria-expanded={is_open.to_string()}
                    onclick={move |_| toggle.set((!is_open).then_some(index))}>
                    <span class="swatch"/>{label}<Icon name={icon::EDIT}/>
                </button>
                }
                if specs.len() > 1 {
                    <button class="icon quiet" aria-label={format!("Remove {label}")} onclick={remove.reform(move |_| close.set(None))}>
                        <Icon name={icon::CLOSE}/>
                    </button>
                }
            </li>
        }
    };
    let (open, count) = (editing.setter(), specs.len());
    let add = dispatch.on_edit(|view, ()| view.compare.add(RunSpec::default()));
    let editor = editing.and_then(|index| {
        let spec = specs.get(index).filter(|spec| spec.made.is_none())?;
        let onchange = dispatch.on_edit(move |view, new| view.compare.change(index, |spec| *spec = new));
        Some(html! {
            <div class={classes!("card", "run-editor", run_class(index))} role="group" aria-label={format!("Settings of {}", comparison.label(index))}>
                <RunControls spec={spec.clone()} onchange={&onchange}/>
                if let Some(compared) = comparison.runs.get(index) {
                    {threshold_fields(spec, &compared.run.about, &onchange)}
                }
            </div>
        })
    });
    let owned = dispatch.clone();
    let onfiles = move |files: Files| {
        let dispatch = owned.clone();
        spawn_local(async move { brought::add_run(&dispatch, &files).await });
    };
    html! {
        <section aria-label="Runs" class="runs">
            <ul class="run-chips">
                {for (0..count).map(chip)}
                <li>
                    <button disabled={count >= MOST_RUNS} title={format!("Up to {MOST_RUNS} runs can be compared")}
                        onclick={add.reform(move |_| open.set(Some(count)))}>
                        <Icon name={icon::PLUS}/>{"Add a run"}
                    </button>
                </li>
                <li><FilePicker {onfiles} testid="run-input">{"Bring your own"}</FilePicker></li>
            </ul>
            for caution in comparison.runs.iter().flat_map(|compared| &compared.run.about.caution) { <p class="caution small">{caution}</p> }
            {editor}
        </section>
    }
}

fn threshold_fields(spec: &RunSpec, about: &RunAbout, onchange: &Callback<RunSpec>) -> Html {
    let Thresholds(first, second) = spec.thresholds.unwrap_or(about.thresholds);
    let set = {
        let spec = spec.clone();
        onchange.reform(move |thresholds| RunSpec {
            thresholds,
            eagerness: 0,
            ..spec.clone()
        })
    };
    let field = |label: &str, value: f32, pair: Callback<f32, Thresholds>| {
        let set = set.clone();
        let onchange = move |typed: String| {
            let typed = typed.parse().ok().filter(|value: &f32| value.is_finite());
            set.emit(Some(pair.emit(typed.unwrap_or(value))));
        };
        html! {
            <label class="field">{format!("{label} threshold")}<Entry kind="number" step="any" value={format!("{value:.4}")} {onchange}/></label>
        }
    };
    let [(first_label, _), (second_label, _)] = &about.axes;
    html! {
        <>
            {field(first_label, first, Callback::from(move |first| Thresholds(first, second)))}
            {field(second_label, second, Callback::from(move |second| Thresholds(first, second)))}
            <button class="quiet" disabled={spec.thresholds.is_none() && spec.eagerness == 0} onclick={set.reform(|_| None)}>
                {"Reset thresholds"}
            </button>
        </>
    }
}
