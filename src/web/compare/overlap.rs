//! Who was first, and how much the runs have in common.

use yew::prelude::*;

use super::comparison::Moment;
use crate::{
    metrics::share,
    web::{
        base::{dom, format},
        state::context::use_dispatch,
    },
};

#[component]
pub(super) fn Overlap(moment: &Moment) -> Html {
    let dispatch = use_dispatch();
    let Moment { comparison, counts } = moment;
    let runs = 0..counts.len();
    let in_common = |run: usize, other: usize| {
        if run == other {
            return html! { <td class="num muted">{"–"}</td> };
        }
        let echoes = comparison.echoes.between(run, other, counts);
        let percent = 100.0 * share(echoes.iter().flatten().count(), echoes.len());
        let list_the_rest =
            dispatch.on_edit(move |view, _: MouseEvent| view.compare.pair = (run, other));
        let onclick = list_the_rest.reform(|click| {
            dom::find("#differences").inspect(dom::reveal);
            click
        });
        let title = format!(
            "List what {} delivered and {} missed",
            comparison.label(run),
            comparison.label(other)
        );
        html! {
            <td class="num in-common" style={format!("--share: {percent:.0}%")}>
                <button class="quiet" {title} {onclick}>{format!("{percent:.0}%")}</button>
            </td>
        }
    };
    html! {
        <section class="card">
            <h2>{"Who was first"}</h2>
            <div class="scroll-x" tabindex="0" role="group" aria-label="Table of overlap">
                <table class="data run-table" data-testid="compare-overlap">
                    <thead>
                        <tr>
                            <th scope="col" rowspan="2">{"Run"}</th>
                            <th scope="col" rowspan="2" class="num">{"Updates"}</th>
                            <th scope="colgroup" colspan="4" class="group">{"Against all other runs"}</th>
                            <th scope="colgroup" colspan={counts.len().to_string()} class="group">{"Share also delivered by"}</th>
                        </tr>
                        <tr>
                            for label in ["Only here", "First", "Tied", "Behind"] {
                                <th scope="col" class="num">{label}</th>
                            }
                            for other in runs.clone() {
                                <th scope="col" class="num">{comparison.name(other)}</th>
                            }
                        </tr>
                    </thead>
                    <tbody>
                        for (run, count) in counts.iter().enumerate() {
                            <tr>
                                <th scope="row">{comparison.name(run)}</th>
                                <td class="num">{format::count(*count)}</td>
                                {firsts(moment, run)}
                                {for runs.clone().map(|other| in_common(run, other))}
                            </tr>
                        }
                    </tbody>
                </table>
            </div>
            <p class="muted small">{"Two updates count as the same news when they share half their words, stop words aside."}</p>
        </section>
    }
}

fn firsts(moment: &Moment, run: usize) -> Html {
    let firsts = moment.comparison.echoes.firsts(run, &moment.counts);
    [firsts.alone, firsts.first, firsts.tied, firsts.behind]
        .into_iter()
        .map(|count| html! { <td class="num">{format::count(count)}</td> })
        .collect()
}
