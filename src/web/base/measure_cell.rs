//! The cells of a table of measures.

use yew::prelude::*;

use crate::metrics::Measure;

/// A measure's column heading: plain words, then the paper's symbol.
pub(crate) fn heading(measure: Measure) -> Html {
    html! {
        <th scope="col" class="num" title={measure.about}>
            {measure.label}
            if !measure.label.eq_ignore_ascii_case(measure.symbol) {
                <span class="symbol">{measure.symbol}</span>
            }
        </th>
    }
}

/// A cell that is marked, for the eye and for a screen reader, if it is the best of its column.
pub(crate) fn figure(measure: Measure, is_best: bool, content: Html) -> Html {
    html! {
        <td class={classes!("num", is_best.then_some("best"))} data-measure={measure.key}>
            {content}
            if is_best {
                <span class="visually-hidden">{" (best)"}</span>
            }
        </td>
    }
}
