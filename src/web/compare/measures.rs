//! The table of measures at the playhead.

use yew::prelude::*;

use super::comparison::Moment;
use crate::{
    metrics::{Measure, Scores},
    web::base::{
        format,
        measure_cell::{figure, heading},
    },
};

#[component]
pub(super) fn Measures(Moment { comparison, counts }: &Moment) -> Html {
    let scores: Vec<_> = (comparison.runs.iter().zip(counts))
        .map(|(compared, &count)| compared.scores(count))
        .collect();
    let is_known = |measure: &Measure| {
        let needs_target = ![Measure::UPDATES, Measure::H].contains(measure);
        (comparison.target.is_some() || !needs_target)
            && scores.iter().all(|scores| measure.of(scores).is_some())
    };
    let measures: Vec<_> = Measure::ALL.into_iter().filter(is_known).collect();
    if measures == [Measure::UPDATES] {
        return Html::default();
    }
    html! {
        <section class="card">
            <h2>{"Measures so far"}</h2>
            <div class="scroll-x" tabindex="0" role="group" aria-label="Table of measures">
                <table class="data run-table" data-testid="compare-measures">
                    <thead><tr><th scope="col">{"Run"}</th>{for measures.iter().copied().map(heading)}</tr></thead>
                    <tbody>
                        for (index, own) in scores.iter().enumerate() {
                            <tr>
                                <th scope="row">{comparison.name(index)}</th>
                                {for measures.iter().map(|&measure| cell(measure, own, &scores))}
                            </tr>
                        }
                    </tbody>
                </table>
            </div>
        </section>
    }
}

fn cell(measure: Measure, own: &Scores, all: &[Scores]) -> Html {
    let value = measure.of(own);
    let text = match value {
        Some(value) if measure.ranks_runs() => format!("{value:.3}"),
        _ => format::count(own.overlap.updates),
    };
    let is_best = measure.is_best(value, all.iter().map(|scores| measure.of(scores)));
    figure(measure, is_best, text.into())
}
