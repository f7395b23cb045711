//! Several people's labels, merged, and how far they agree.

use std::rc::Rc;

use yew::prelude::*;

use super::{label::Desk, on_edit, reader::use_reader};
use crate::{
    revision::{Difference, Item, Merged, TextFile, kappa_in_words},
    web::{
        base::{
            download::download,
            escape::safe_csv,
            format,
            marks::{added, removed},
        },
        parts::DropZone,
        state::{context::use_dispatch, view::revisions::Texts},
    },
};

/// How many of the pairs on which people differ are listed.
const MOST_DISPUTED: usize = 50;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub files: Texts,
    pub desk: Desk,
}

#[component]
pub(super) fn AgreementPane(Props { files, desk }: &Props) -> Html {
    let dispatch = use_dispatch();
    let add = on_edit(&dispatch, |view, added: Vec<TextFile>| {
        Rc::make_mut(&mut view.labels).extend(added);
    });
    let onfiles = use_reader(add.clone());
    let merged = use_memo(Rc::clone(files), |files| {
        (!files.is_empty()).then(|| Merged::read(files).map(Rc::new))
    });
    let chip = |(at, file): (usize, &TextFile)| {
        let onclick = on_edit(&dispatch, move |view, _| {
            view.labels = Rc::new(
                view.labels
                    .iter()
                    .enumerate()
                    .filter(|(place, _)| *place != at)
                    .map(|(_, file)| file.clone())
                    .collect(),
            );
        });
        html! { <button aria-label={format!("Remove {}", file.name)} {onclick}>{&file.name}{" ×"}</button> }
    };
    let own = Some(desk.file()).filter(|own| {
        desk.sheet().labelled() > 0 && files.iter().all(|file| file.name != own.name)
    });
    html! {
        <div class="stack">
            <p class="muted">{"Merge several people’s label files, and measure their agreement by Fleiss’ kappa."}</p>
            <div class="chips">
                {for files.iter().enumerate().map(chip)}
                if let Some(own) = own { <button onclick={add.reform(move |_| vec![own.clone()])}>{"+ Add your own labels"}</button> }
            </div>
            {match &*merged {
                None => Html::default(),
                Some(Err(error)) => html! { <p class="notice problem" role="alert">{error.to_string()}</p> },
                Some(Ok(merged)) => results(merged),
            }}
            <DropZone {onfiles} label="Drop label files" hint="As downloaded from Label, or any table with a row for each label, a column for each labeller, or counts."/>
        </div>
    }
}

fn results(merged: &Rc<Merged>) -> Html {
    let agreement = merged.agreement();
    let won: Vec<_> = agreement
        .majority_labels
        .iter()
        .map(|(label, count)| format!("{count} {label}"))
        .collect();
    let mut disputed: Vec<_> = merged
        .items
        .iter()
        .filter(|item| item.votes.iter().filter(|votes| **votes > 0).count() > 1)
        .collect();
    disputed.sort_by_key(|item| item.majority().is_some());
    let saved = Rc::clone(merged);
    html! {
        <>
            <div class="columns">
                {kappa("All pairs", "kappa", agreement.kappa, agreement.items, merged.labellers.join(", "))}
                {kappa("Pairs with an absolute majority", "majority-kappa", agreement.majority_kappa, agreement.majority_items, won.join(", "))}
            </div>
            for note in merged.notes() { <p class="small muted">{note}</p> }
            <section class="card">
                <div class="spread">
                    <h3>{format!("{} on which people differ", format::plural(disputed.len(), "pair"))}</h3>
                    <button onclick={move |_| download("merged-labels.csv", "text/csv", &safe_csv(saved.rows()))}>{"Download merged labels"}</button>
                </div>
                <div class="side-by-side">{for disputed.into_iter().take(MOST_DISPUTED).map(|item| dispute(item, &merged.labels))}</div>
            </section>
        </>
    }
}

fn kappa(
    title: &'static str,
    testid: &'static str,
    kappa: Option<f64>,
    items: usize,
    detail: String,
) -> Html {
    let reading = kappa.map_or_else(
        || "undefined unless two different labels are used".to_owned(),
        |kappa| format!("{} agreement", kappa_in_words(kappa)),
    );
    html! {
        <section class="card kappa">
            <h3>{title}</h3>
            <p><strong class="num" data-testid={testid}>{kappa.map_or_else(|| "–".to_owned(), |kappa| format!("{kappa:.3}"))}</strong>{" "}{reading}</p>
            <p class="small muted">{format::plural(items, "pair")}if !detail.is_empty() { {" · "}{detail} }</p>
        </section>
    }
}

fn dispute(item: &Item, labels: &[String]) -> Html {
    let difference = Difference::marked(&item.old, &item.new);
    html! {
        <div class="pair">
            <p class="prose old">if item.old.is_empty() { {&item.id} } else { {removed(&item.old, &difference.removed)} }</p>
            <p class="prose new">{added(&item.new, &difference.added)}</p>
            <div class="notes">
                for (label, votes) in labels.iter().zip(&item.votes).filter(|(_, votes)| **votes > 0) { <span class="badge">{format!("{votes} {label}")}</span> }
                <ul class="cues">for comment in &item.comments { <li>{comment}</li> }</ul>
            </div>
        </div>
    }
}
