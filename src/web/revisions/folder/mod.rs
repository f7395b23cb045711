//! A folder of revised texts: what changed in them, and the pairs worth labelling.

mod chart;
mod pairs;

use std::rc::Rc;

use yew::prelude::*;

use self::{
    chart::{BarChart, MEASURES},
    pairs::PairsCard,
};
use super::{on_edit, versions::aligner_choice};
use crate::{
    revision::{Sheet, Statistic, Survey, statistics},
    web::{
        base::{
            Choice, Progress, download::download, escape::safe_csv, files::Files, format, marks,
            same::Same,
        },
        parts::{DropZone, FilePicker, use_drop_target},
        state::{
            context::{Dispatch, use_dispatch},
            view::revisions::View,
        },
        worker::{
            lab::SurveyFolder,
            thread::{self, Reply},
        },
    },
};

const LAYOUT_HINT: &str = "Lay it out like NAME/v1 and NAME/v2, or NAME.old.txt and NAME.new.txt, or give JSON Lines of “old” and “new”. Add a metadata.csv to split the charts by field or number of authors.";

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub view: View,
    pub onlabel: Callback<Sheet>,
}

#[component]
pub(super) fn FolderPane(Props { view, onlabel }: &Props) -> Html {
    let dispatch = use_dispatch();
    let (files, anywhere) = (use_state(|| None::<Files>), use_state(|| false));
    let (survey, progress) = (use_state(|| None::<Same<Survey>>), use_state_eq(|| None));
    let request = SurveyFolder {
        aligner: view.aligner,
        anywhere: *anywhere,
    };
    {
        let (dispatch, survey, progress) = (dispatch.clone(), survey.setter(), progress.setter());
        use_effect_with(((*files).clone(), request), move |(files, request)| {
            progress.set(files.as_ref().map(|_| 0.0));
            let on_reply = move |reply: Reply<SurveyFolder>| {
                let outcome = match reply {
                    Reply::Progress(fraction) => return progress.set(Some(fraction)),
                    Reply::Done(outcome) => outcome,
                };
                progress.set(None);
                match outcome {
                    Ok(found) => {
                        let statistics = Rc::new(statistics(&found.tallies));
                        dispatch.edit(move |view| view.revisions.statistics = statistics);
                        survey.set(Some(Same::new(found)));
                    }
                    Err(failure) => {
                        dispatch.edit(|view| view.revisions.statistics = Rc::default());
                        survey.set(None);
                        dispatch.complain(failure.message);
                    }
                }
            };
            let thread = files
                .as_ref()
                .map(|files| thread::start(request.clone(), files, on_reply));
            move || drop(thread)
        });
    }
    let onfiles = use_callback(files.setter(), |chosen, files| files.set(Some(chosen)));
    let oncancel = use_callback(files.setter(), |(), files| files.set(None));
    let onanywhere = use_callback(anywhere.setter(), |chosen, anywhere| anywhere.set(chosen));
    let drop = use_drop_target(onfiles.clone());
    html! {
        <div class="stack" ondragover={drop.ondragover} ondragleave={drop.ondragleave} ondrop={drop.ondrop}>
            <p class="muted">{"Count the changes between the first and last versions of many texts, as Tan and Lee did for arXiv."}</p>
            if let Some(fraction) = *progress { <Progress {fraction} label="Aligning the texts" {oncancel}/> }
            if view.statistics.is_empty() {
                <DropZone {onfiles} label="Drop a folder of texts, each in two or more versions" hint={LAYOUT_HINT}/>
            } else {
                {charts(view, &dispatch, &onfiles, files.is_some())}
            }
            if let Some(survey) = &*survey {
                {marks::warnings(&survey.warnings)}
                <PairsCard survey={survey.clone()} anywhere={*anywhere} {onanywhere} {onlabel}/>
            }
        </div>
    }
}

fn charts(view: &View, dispatch: &Dispatch, onfiles: &Callback<Files>, has_files: bool) -> Html {
    let mut splits: Vec<_> = view.statistics.iter().map(|row| row.by.clone()).collect();
    splits.dedup();
    let by = view
        .by
        .clone()
        .filter(|by| splits.contains(by))
        .unwrap_or_else(|| "section".to_owned());
    let label = |by: &str| {
        if by == "all" {
            "By kind alone".to_owned()
        } else {
            format!("By {by}")
        }
    };
    let choices: Vec<_> = splits
        .into_iter()
        .map(|by| (by.clone(), label(&by).into()))
        .collect();
    let rows = Rc::new(
        view.statistics
            .iter()
            .filter(|row| row.by == by)
            .cloned()
            .collect::<Vec<_>>(),
    );
    let all = Rc::clone(&view.statistics);
    html! {
        <>
            <div class="spread">
                <h2 class="num" data-testid="folder-summary">
                    {all.first().map(|whole| format!("{} in {}", format::plural(whole.total, "change"), format::plural(whole.texts, "text")))}
                </h2>
                <div class="row">
                    <Choice<String> label="Split the charts" {choices} value={by} onchange={on_edit(dispatch, |view, by| view.by = Some(by))}/>
                    if has_files { {aligner_choice(view, dispatch)} }
                    <button onclick={move |_| download("revision-statistics.csv", "text/csv", &csv(&all))}>{"Download the figures"}</button>
                    <FilePicker {onfiles} folder=true>{"Another folder"}</FilePicker>
                </div>
            </div>
            <div class="columns">
                for measure in 0..MEASURES.len() { <BarChart rows={Rc::clone(&rows)} {measure}/> }
            </div>
            <p class="small muted">{"Bars are means over texts, and whiskers are standard errors. Rates and shares are of the first version’s sentences."}</p>
        </>
    }
}

fn csv(statistics: &[Statistic]) -> Vec<u8> {
    let measured = MEASURES
        .iter()
        .flat_map(|measure| [measure.title.to_lowercase(), "standard error".to_owned()]);
    let header = ["by", "group", "kind", "texts", "total"]
        .map(str::to_owned)
        .into_iter()
        .chain(measured)
        .collect();
    let rows = statistics.iter().map(|row| {
        let means = MEASURES.iter().map(|measure| (measure.of)(row));
        let figures = means.flat_map(|mean| {
            [
                mean.map(|of| of.mean),
                mean.and_then(|of| of.standard_error),
            ]
            .map(|figure| figure.map_or_else(String::new, |figure| figure.to_string()))
        });
        [
            row.by.clone(),
            row.group.clone(),
            row.kind.clone(),
            row.texts.to_string(),
            row.total.to_string(),
        ]
        .into_iter()
        .chain(figures)
        .collect()
    });
    safe_csv(std::iter::once(header).chain(rows))
}
