//! Choosing features, retraining, and the models that result.

use yew::prelude::*;

use super::{bench::Bench, table::pool_label};
use crate::{
    features::{Family, Feature},
    web::{
        base::download::download,
        state::{
            context::Dispatch,
            view::{compare, experiment::View},
        },
        worker::lab::OwnModel,
    },
};

/// Every feature under its family, each with a tick box.
pub(super) fn features(view: &View, outside: &[String], dispatch: &Dispatch) -> Html {
    let switch = |keys: Vec<String>, on: bool| {
        dispatch.on_edit(move |view, _: Event| view.experiment.switch(&keys, on))
    };
    // Each member is a key, a label and an explanation.
    let family = |(label, members): (&str, Vec<[&str; 3]>)| {
        let keys: Vec<_> = members.iter().map(|[key, ..]| (*key).to_owned()).collect();
        let on = keys.iter().filter(|key| view.uses(key)).count();
        let all_on = on == members.len();
        html! {
            <fieldset class="family">
                <legend>
                    <label>
                        <input type="checkbox" checked={all_on} ~indeterminate={on > 0 && !all_on} onchange={switch(keys, !all_on)}/>
                        {label}
                    </label>
                    <span class="muted small num">{format!("{on} of {}", members.len())}</span>
                </legend>
                for [key, label, about] in members {
                    <label title={about.to_owned()}>
                        <input type="checkbox" checked={view.uses(key)} onchange={switch(vec![key.to_owned()], !view.uses(key))}/>
                        {label}
                    </label>
                }
            </fieldset>
        }
    };
    let built_in = Family::ALL.map(|family| {
        let members = Feature::ALL
            .iter()
            .filter(|feature| feature.family() == family);
        (
            family.label(),
            members
                .map(|feature| [feature.key(), feature.label(), feature.about()])
                .collect(),
        )
    });
    let own = outside.iter().map(|name| [name, name, "From your table"]);
    let own = (!outside.is_empty()).then(|| ("Your own", own.collect()));
    html! { <div class="families">{for built_in.into_iter().chain(own).map(family)}</div> }
}

/// The user's models, each to compare or download.
pub(super) fn models(
    bench: &Bench,
    compared: &compare::View,
    oncompare: &Callback<OwnModel>,
) -> Html {
    let item = |model: &OwnModel| {
        let (saved, added) = (model.clone(), model.clone());
        let save = move |_| {
            download(
                &format!("{}.json", saved.name),
                "application/json",
                saved.json.as_bytes(),
            )
        };
        let has_room = compared.has_room_for(&bench.spec_of(model, "").unwrap_or_default());
        let needs =
            (!model.needs.is_empty()).then(|| format!("; it needs {}", model.needs.join(", ")));
        let folds = model
            .held_out
            .as_ref()
            .map(|(folds, _)| format!("; its row is cross-validated in {folds} folds"))
            .unwrap_or_default();
        html! {
            <li class="spread" data-testid="own-model">
                <p>
                    <strong>{&model.name}</strong>{" "}
                    <span class="muted small">{format!("{}, {}{folds}", pool_label(model.pool), model.origin)}{needs}</span>
                </p>
                <div class="row">
                    if !has_room {
                        <span class="muted small">{"The comparison is full; remove a run there first."}</span>
                    }
                    <button disabled={!has_room} onclick={oncompare.reform(move |_| added.clone())}>{"Add to the comparison"}</button>
                    if model.made.is_empty() { <button onclick={save}>{"Download"}</button> }
                </div>
            </li>
        }
    };
    html! {
        if !bench.models.is_empty() {
            <ul class="own-models" aria-label="Your models">{for bench.models.iter().map(item)}</ul>
        }
    }
}
