//! Which groups of a comparison are listed.

use yew::prelude::*;

use crate::{
    revision::{Comparison, Strength},
    web::{
        base::{format, marks::kind_class},
        revisions::on_edit,
        state::{
            context::Dispatch,
            view::revisions::{Show, View},
        },
    },
};

pub(super) fn controls(view: &View, comparison: &Comparison, dispatch: &Dispatch) -> Html {
    let count = |show: Show, strength| {
        comparison
            .groups
            .iter()
            .filter(|group| show.admits(strength, group))
            .count()
    };
    let by_kind = |(show, label): (Show, &'static str)| {
        let onclick = on_edit(dispatch, move |view, _| {
            (view.show, view.strength) = (show, None)
        });
        html! {
            <button aria-pressed={(view.show == show).to_string()} {onclick}>
                if let Some(kind) = show.kind() { <span class={classes!("swatch", kind_class(kind))}/> }
                {label}{" "}<span class="num tally">{format::count(count(show, None))}</span>
            </button>
        }
    };
    let by_strength = |strength: Strength| {
        let onclick = on_edit(dispatch, move |view, _| {
            view.strength = Some(strength).filter(|_| view.strength != Some(strength));
            view.show = Show::Rewrites;
        });
        html! {
            <button aria-pressed={(view.strength == Some(strength)).to_string()} {onclick}>
                {strength.label()}{" "}<span class="num tally">{format::count(count(Show::All, Some(strength)))}</span>
            </button>
        }
    };
    html! {
        <div class="revision-filters">
            <div class="chips" role="group" aria-label="Kind of change">{for Show::ALL.map(by_kind)}</div>
            <div class="chips" role="group" aria-label="Estimated strength">
                <span class="small muted" title="Judged from the wording alone, and sometimes wrong">{"Estimated strength"}</span>
                {for Strength::ALL.map(by_strength)}
            </div>
        </div>
    }
}
