//! The paper's Table 1, with its significance marks.

use std::rc::Rc;

use yew::prelude::*;

use super::{actions::Actions, bench::Bench};
use crate::{
    experiment::results::{Correction, Row, Table, print, typeset},
    metrics::Measure,
    model::Pool,
    web::base::{
        Choice, NEUTRAL,
        download::download,
        escape::safe_csv,
        measure_cell::{figure, heading},
        run_class,
    },
    web::parts::FilePicker,
};

/// The shipped models keep the colours that they have when Compare opens.
const COLORS: [&str; 5] = ["stationary", "non-stationary", "all", "lexical", "agk"];

/// The class that colours a row: one for each kind of shipped model, one for the user's, and grey.
pub(super) fn color(bench: &Bench, row: &Row) -> String {
    // `facts` is built on `lexical`, and shares its colour.
    let kind = row.model.replace("facts", "lexical");
    let shipped = COLORS.iter().position(|name| kind.starts_with(name));
    run_class(
        bench
            .own(row)
            .map(|_| COLORS.len())
            .or(shipped)
            .unwrap_or(NEUTRAL),
    )
}

pub(super) fn pool_label(pool: Pool) -> &'static str {
    match pool {
        Pool::FirstTen => "First ten sentences",
        Pool::Titles => "Titles only",
    }
}

pub(super) fn results(actions: &Actions) -> Html {
    let (bench, statistics) = (&*actions.bench, actions.app.view.experiment.statistics);
    let table = Table {
        statistics,
        ..bench.results.table.clone()
    };
    let onruns = actions.on(|actions, files| actions.add_runs(files));
    let (measures, table) = (table.measures(), &Rc::new(table));
    let save = |name: &'static str,
                file: &'static str,
                mime: &'static str,
                write: fn(&[Table]) -> Vec<u8>| {
        let table = Rc::clone(table);
        html! { <button class="link" onclick={move |_| download(file, mime, &write(std::slice::from_ref(&table)))}>{name}</button> }
    };
    let dispatch = &actions.app.dispatch;
    let corrections = vec![
        (Correction::None, "No correction".into()),
        (Correction::Holm, "Holm’s correction".into()),
        (Correction::Bonferroni, "Bonferroni’s correction".into()),
    ];
    html! {
        <section class="card">
            <div class="spread">
                <h2>{"Results"}</h2>
                <div class="row">
                    {save("Download as CSV", "experiment.csv", "text/csv", |tables| safe_csv(print::records(tables)))}
                    {save("LaTeX", "experiment.tex", "text/x-tex", |tables| typeset::latex(tables, "").into_bytes())}
                    {save("Markdown", "experiment.md", "text/markdown", |tables| typeset::markdown(tables, "").into_bytes())}
                </div>
            </div>
            <div class="row table-options">
                <FilePicker testid="runs-input" onfiles={onruns}>{"Add runs made elsewhere"}</FilePicker>
                <Choice<Correction> label="Correction for multiple tests" choices={corrections} value={statistics.correction}
                    onchange={dispatch.on_edit(|view, correction| view.experiment.statistics.correction = correction)}/>
                <label class="row small">
                    <input type="checkbox" checked={statistics.intervals} onchange={dispatch.on_edit(|view, _| view.experiment.statistics.intervals ^= true)}/>
                    {"Confidence intervals"}
                </label>
            </div>
            <div class="scroll-x" tabindex="0" role="group" aria-label="Table of results">
                <table class="data run-table results" data-testid="experiment-table">
                    <thead><tr><th scope="col">{"Model"}</th>{for measures.iter().copied().map(heading)}</tr></thead>
                    for (pool, rows) in table.pools() {
                        <tbody data-pool={pool.to_string()}>
                            <tr><th scope="rowgroup" class="pool" colspan={(measures.len() + 1).to_string()}>{pool_label(pool)}</th></tr>
                            for row in rows {
                                <tr data-model={row.model.clone()}>
                                    <th scope="row">{name(bench, row)}</th>
                                    {for measures.iter().map(|&measure| cell(table, row, measure))}
                                </tr>
                            }
                        </tbody>
                    }
                </table>
            </div>
            <p class="muted small">{"Means over each event’s queries, then over events. The best of a column is marked. "}{statistics.legend()}</p>
            for caution in table.cautions() {
                <p class="caution small">{caution}</p>
            }
        </section>
    }
}

fn name(bench: &Bench, row: &Row) -> Html {
    html! {
        <span class={classes!("run-name", color(bench, row))}>
            <span class="letter">{row.mark}</span>
            {&row.model}
            if row.seen() > 0 {
                <span class="badge warn">{format!("trained on {}", row.seen())}</span>
            } else if bench.own(row).is_some_and(|model| model.held_out.is_some()) {
                <span class="badge">{"cross-validated"}</span>
            }
        </span>
    }
}

fn cell(table: &Table, row: &Row, measure: Measure) -> Html {
    let rivals = table.differs_from(row, measure);
    let names: Vec<_> = rivals.iter().map(|rival| rival.model.as_str()).collect();
    let content = html! {
        <>
            <span class="mean">{row.mean(measure).map(|mean| measure.show_mean(mean))}</span>
            if measure.ranks_runs() {
                <sup title={(!names.is_empty()).then(|| format!("Differs from {}", names.join(", ")))}>
                    {rivals.iter().map(|rival| rival.mark).collect::<String>()}
                </sup>
            }
            if let Some(margin) = table.margin(row, measure) { <small class="margin">{"± "}{measure.show_mean(margin)}</small> }
        </>
    };
    figure(measure, table.is_best(row, measure), content)
}
