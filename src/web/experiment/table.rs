//! The paper's Table 1, with its significance marks.

use yew::prelude::*;

use super::bench::Bench;
use crate::{
    experiment::results::{Row, Table, print},
    metrics::{Measure, SIGNIFICANCE_LEVEL},
    model::Pool,
    web::base::{
        NEUTRAL,
        download::download,
        escape::safe_csv,
        measure_cell::{figure, heading},
        run_class,
    },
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

pub(super) fn results(bench: &Bench) -> Html {
    let table = &bench.results.table;
    let measures = table.measures();
    let results = bench.results.clone();
    let save = move |_| {
        let records = print::records(std::slice::from_ref(&results.table));
        download("experiment.csv", "text/csv", &safe_csv(records));
    };
    html! {
        <section class="card">
            <div class="spread"><h2>{"Results"}</h2><button class="link" onclick={save}>{"Download as CSV"}</button></div>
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
            <p class="muted small">{format!(
                "Means over each event’s queries, then over events. The best of a column is marked. A raised letter names a row \
                 from which the figure differs significantly (t-test paired on event, p < {SIGNIFICANCE_LEVEL})."
            )}</p>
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
        </>
    };
    figure(measure, table.is_best(row, measure), content)
}
