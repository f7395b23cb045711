//! The run's measures at the playhead.

use yew::prelude::*;

use super::Measured;
use crate::{
    metrics::{self, Judged, Measure, Overlap, Scores, Subtopics},
    web::{
        base::{Choice, files::Files, same::Same},
        parts::FilePicker,
        state::context::{use_app, use_dispatch},
        worker::{
            lab::ReadJudgments,
            record::Run,
            thread::{self, Reply},
        },
    },
};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub run: Same<Run>,
    pub measured: Option<Same<Measured>>,
}

#[component]
pub(super) fn Measures(props: &Props) -> Html {
    let app = use_app();
    let judgments = app.judgments().cloned();
    let judged_steps = use_memo((props.run.clone(), judgments), |(run, judgments)| {
        let updates = run.entries.iter().map(|entry| &entry.update);
        let updates = updates.map(|update| (update.time, update.doc.as_str(), update.position));
        let documents = updates.clone().map(|(_, doc, _)| doc).collect();
        let judgments = judgments.as_ref()?;
        Some((
            metrics::judged_steps(judgments, updates),
            judgments.concern(&documents),
        ))
    });
    let count = props.run.until(app.now()).len();
    let overlap = props
        .measured
        .as_ref()
        .map(|measured| measured.coverage.after(count));
    let judged = Option::as_ref(&judged_steps).map(|(steps, _)| {
        let last = steps.iter().take(count).next_back();
        last.copied().unwrap_or_default()
    });
    if overlap.is_none() && judged.is_none() {
        return Html::default();
    }
    let units = vec![
        (Subtopics::Words, "All words".into()),
        (Subtopics::ContentWords, "Content words".into()),
        (Subtopics::Bigrams, "Pairs of words".into()),
    ];
    html! {
        <section class="card measures" aria-label="Measures">
            <dl class="figures">
                if let Some(overlap) = overlap {
                    {figure("Precision", "of the words delivered are in the target", overlap.cumulative_precision)}
                    {figure("Recall", "of the target’s words have been delivered", overlap.cumulative_recall)}
                    {figure("F1", "is the harmonic mean of precision and recall", overlap.f1)}
                }
                if let Some(judged) = judged {
                    {figure("Judged (H)", "is TREC’s measure, from human judgments", judged.h)}
                }
            </dl>
            if matches!(*judged_steps, Some((_, false))) {
                <p class="small muted">{"The judgments mention none of these updates’ articles. Are they for this stream?"}</p>
            }
            <details>
                <summary>{"All measures"}</summary>
                <table class="data">
                    <tbody>{for overlap.map(overlap_rows)}{for judged.map(judged_rows)}</tbody>
                </table>
                <div class="spread">
                    <Choice<Subtopics>
                        label="What is counted"
                        choices={units}
                        value={app.view.subtopics}
                        onchange={app.dispatch.on_edit(|view, unit| view.subtopics = unit)}
                    />
                    <LoadJudgments run={props.run.clone()}/>
                </div>
            </details>
        </section>
    }
}

fn figure(label: &'static str, meaning: &str, value: f64) -> Html {
    html! {
        <div title={format!("{value:.2} {meaning}")}>
            <dt>{label}</dt><dd class="num">{format!("{value:.2}")}</dd>
        </div>
    }
}

fn row(label: &'static str, symbol: &'static str, about: &'static str, value: f64) -> Html {
    html! {
        <tr title={about}>
            <th scope="row">{label}{" "}<span class="muted">{symbol}</span></th>
            <td class="num">{format!("{value:.3}")}</td>
        </tr>
    }
}

fn overlap_rows(overlap: Overlap) -> Html {
    let scores = Scores {
        overlap,
        ..Scores::default()
    };
    let measures = Measure::ALL
        .into_iter()
        .filter(|measure| measure.ranks_runs());
    let rows = measures.filter_map(|measure| {
        let symbol = if measure.symbol == measure.label {
            ""
        } else {
            measure.symbol
        };
        Some(row(
            measure.label,
            symbol,
            measure.about,
            measure.of(&scores)?,
        ))
    });
    rows.collect()
}

fn judged_rows(judged: Judged) -> Html {
    html! {
        <>
            {row("Expected gain", "E[G]", "The worth of the facts delivered, for the length delivered", judged.expected_gain)}
            {row("Timely gain", "nE[LG]", "Expected gain, discounted for lateness and normalised", judged.normalised_latency_gain)}
            {row("Comprehensiveness", "C", "The share of the facts’ worth that was delivered", judged.comprehensiveness)}
            {row("Timely comprehensiveness", "LC", "Comprehensiveness, discounted for lateness", judged.latency_comprehensiveness)}
            {row("Judged quality", "H", "The harmonic mean of the two timely measures", judged.h)}
        </>
    }
}

#[derive(PartialEq, Properties)]
struct LoadProps {
    run: Same<Run>,
}

#[component]
fn LoadJudgments(props: &LoadProps) -> Html {
    let dispatch = use_dispatch();
    let thread = use_mut_ref(|| None);
    let run = props.run.clone();
    let onfiles = move |files: Files| {
        let dispatch = dispatch.clone();
        let documents = run.entries.iter().map(|entry| entry.update.doc.clone());
        let task = ReadJudgments(documents.collect());
        thread.replace(Some(thread::start(
            task,
            &files,
            move |reply| match reply {
                Reply::Done(Ok(judgments)) => {
                    dispatch.edit_work(|work| work.loaded_judgments = Some(Same::new(judgments)))
                }
                Reply::Done(Err(failure)) => dispatch.complain(failure.message),
                Reply::Progress(()) => {}
            },
        )));
    };
    html! { <FilePicker {onfiles}>{"Load TREC judgments"}</FilePicker> }
}
