//! How differences, cues and figures are drawn, wherever they appear.

use std::ops::Range;

use yew::prelude::*;

use crate::{
    claim::FigureChange,
    revision::{Cue, Kind},
};

/// `text` with the given bytes struck out.
pub(crate) fn removed(text: &str, spans: &[Range<usize>]) -> Html {
    marked(text, spans, "del")
}

/// `text` with the given bytes shown as new.
pub(crate) fn added(text: &str, spans: &[Range<usize>]) -> Html {
    marked(text, spans, "ins")
}

/// `text` with the given bytes highlighted.
pub(crate) fn highlighted(text: &str, spans: &[Range<usize>]) -> Html {
    marked(text, spans, "mark")
}

fn marked(text: &str, spans: &[Range<usize>], tag: &'static str) -> Html {
    let part = |bytes: Range<usize>| text.get(bytes).unwrap_or_default();
    let mut at = 0;
    let parts = spans.iter().map(|span| {
        let before = part(std::mem::replace(&mut at, span.end)..span.start);
        html! { <>{before}<@{tag}>{part(span.clone())}</@></> }
    });
    let parts: Html = parts.collect();
    html! { <>{parts}{part(at..text.len())}</> }
}

/// Such as `hedge: “may” → “will”`.
pub(crate) fn cue_in_words(cue: &Cue) -> String {
    let change = match (&cue.old, &cue.new) {
        (Some(old), Some(new)) => format!("“{old}” → “{new}”"),
        (Some(old), None) => format!("drops “{old}”"),
        (None, new) => format!("adds “{}”", new.as_deref().unwrap_or_default()),
    };
    format!("{}: {change}", cue.family.key())
}

/// Such as "12 → 29, 40 → 51".
pub(crate) fn figures_in_words(figures: &[FigureChange]) -> String {
    let changes: Vec<_> = figures
        .iter()
        .map(|figure| format!("{} → {}", figure.old, figure.new))
        .collect();
    changes.join(", ")
}

/// The CSS class that sets `--run` to the colour of a kind of change.
pub(crate) fn kind_class(kind: Kind) -> String {
    format!("kind-{}", kind.key())
}

/// What was passed over while reading, folded away.
pub(crate) fn warnings<'a>(warnings: impl IntoIterator<Item = &'a String>) -> Html {
    /// A folder of thousands of stray files need not be listed in full.
    const MOST: usize = 200;
    let warnings: Vec<_> = warnings.into_iter().collect();
    html! {
        if !warnings.is_empty() {
            <details class="reading-notes small" open={warnings.len() <= 2}>
                <summary>{format!("{} on what was read", super::format::plural(warnings.len(), "note"))}</summary>
                <ul>for warning in warnings.iter().take(MOST) { <li>{warning.as_str()}</li> }</ul>
            </details>
        }
    }
}

/// The least round number that is at least `value`, as the top of an axis.
pub(crate) fn round_up(value: f64) -> f64 {
    let unit = libm::pow(10.0, libm::floor(libm::log10(value.max(1e-9))));
    let steps = [1.0, 1.2, 1.6, 2.0, 3.0, 4.0, 5.0, 6.0, 8.0].map(|step| step * unit);
    steps
        .into_iter()
        .find(|top| *top >= value)
        .unwrap_or(10.0 * unit)
}
