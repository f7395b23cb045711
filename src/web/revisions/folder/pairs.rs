//! The folder's pairs worth labelling: all of them, or a seeded sample.

use yew::prelude::*;

use crate::{
    revision::{Sheet, Survey},
    web::base::{dom, download::download, escape::safe_csv, format, same::Same},
};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub survey: Same<Survey>,
    /// Whether the pairs come from every section.
    pub anywhere: bool,
    pub onanywhere: Callback<bool>,
    pub onlabel: Callback<Sheet>,
}

#[component]
pub(super) fn PairsCard(props: &Props) -> Html {
    let (size, seed) = (use_state(String::new), use_state(|| "1".to_owned()));
    let numbers = (
        size.parse().unwrap_or(usize::MAX),
        seed.parse().unwrap_or(1),
    );
    let sheet = use_memo((props.survey.clone(), numbers), |(survey, (size, seed))| {
        Sheet::new(survey.pairs.clone()).sample(*size, *seed)
    });
    let field = |label: &'static str, placeholder: &'static str, state: &UseStateHandle<String>| {
        let setter = state.setter();
        html! {
            <label class="field">
                {label}
                <input type="number" min="0" {placeholder} value={(**state).clone()} oninput={move |event: InputEvent| setter.set(dom::value(&event))}/>
            </label>
        }
    };
    let (anywhere, is_empty) = (props.anywhere, sheet.pairs.is_empty());
    let (to_save, to_label) = (sheet.clone(), sheet.clone());
    html! {
        <section class="card stack">
            <h3>{"Pairs worth labelling"}</h3>
            <p>{format!(
                "{} with similarity above 0.5, from {}.",
                format::plural(props.survey.pairs.len(), "rewrite"),
                if anywhere { "every section" } else { "abstracts and introductions" },
            )}</p>
            <label class="row small">
                <input type="checkbox" checked={anywhere} onchange={props.onanywhere.reform(move |_| !anywhere)}/>
                {"Take them from every section"}
            </label>
            <div class="row sampling">
                {field("Sample size", "all", &size)}
                {field("Seed", "1", &seed)}
                <button class="primary" disabled={is_empty} onclick={props.onlabel.reform(move |_| Sheet::clone(&to_label))}>
                    {format!("Label {}", format::plural(sheet.pairs.len(), "pair"))}
                </button>
                <button disabled={is_empty} onclick={move |_| download("pairs.csv", "text/csv", &safe_csv(to_save.rows()))}>{"Download for others to label"}</button>
            </div>
        </section>
    }
}
