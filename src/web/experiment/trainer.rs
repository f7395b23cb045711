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
pub(super) fn features(view: &View, dispatch: &Dispatch) -> Html {
    let switch = |features: Vec<Feature>, on: bool| {
        dispatch.on_edit(move |view, _: Event| view.experiment.switch(&features, on))
    };
    let family = |family: Family| {
        let members: Vec<_> = Feature::ALL
            .iter()
            .copied()
            .filter(|feature| feature.family() == family)
            .collect();
        let on = members
            .iter()
            .filter(|feature| view.uses(**feature))
            .count();
        let all_on = on == members.len();
        html! {
            <fieldset class="family">
                <legend>
                    <label>
                        <input type="checkbox" checked={all_on} ~indeterminate={on > 0 && !all_on} onchange={switch(members.clone(), !all_on)}/>
                        {family.label()}
                    </label>
                    <span class="muted small num">{format!("{on} of {}", members.len())}</span>
                </legend>
                for feature in members {
                    <label title={feature.about()}>
                        <input type="checkbox" checked={view.uses(feature)} onchange={switch(vec![feature], !view.uses(feature))}/>
                        {feature.label()}
                    </label>
                }
            </fieldset>
        }
    };
    html! { <div class="families">{for Family::ALL.map(family)}</div> }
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
        let has_room = compared.has_room_for(&model.spec());
        let folds = model
            .held_out
            .as_ref()
            .map(|(folds, _)| format!("; its row is cross-validated in {folds} folds"))
            .unwrap_or_default();
        html! {
            <li class="spread" data-testid="own-model">
                <p>
                    <strong>{&model.name}</strong>{" "}
                    <span class="muted small">{format!("{}, {}{folds}", pool_label(model.pool), model.origin)}</span>
                </p>
                <div class="row">
                    if !has_room {
                        <span class="muted small">{"The comparison is full; remove a run there first."}</span>
                    }
                    <button disabled={!has_room} onclick={oncompare.reform(move |_| added.clone())}>{"Add to the comparison"}</button>
                    <button onclick={save}>{"Download"}</button>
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
