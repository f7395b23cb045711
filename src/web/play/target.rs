//! The target summary beside the feed, or an invitation to add one.

use yew::prelude::*;

use super::{COLOR, Measured};
use crate::web::{
    base::{dom, reveal_update, same::Same},
    live,
    parts::{Mark, TargetText},
    state::{context::use_dispatch, view::Listing},
    worker::record::Run,
};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub run: Same<Run>,
    pub measured: Option<Same<Measured>>,
    /// The update that is pointed at, here or in the feed.
    pub pointed: Option<usize>,
    pub onpoint: Callback<Option<usize>>,
    pub onedit: Callback<MouseEvent>,
}

#[component]
pub(super) fn Target(props: &Props) -> Html {
    let dispatch = use_dispatch();
    use_effect_with(props.pointed, |_| scroll_to_pointed_words());
    let Some(measured) = &props.measured else {
        return html! {
            <section class="card">
                <h2>{"Target summary"}</h2>
                <p class="small muted">
                    {"Have an account of this event, written afterwards? Paste it to see how much of it the updates cover. "}
                    <button class="link" onclick={&props.onedit}>{"Add a target"}</button>
                </p>
                <live::TargetSource/>
            </section>
        };
    };
    let onpick = move |mark: Mark| {
        dispatch.edit(|view| view.listing = Listing::All);
        reveal_update(mark.update);
    };
    let pointed = props.pointed.and_then(|index| props.run.entries.get(index));
    html! {
        <section class="card target">
            <div class="spread">
                <h2>{"Target summary"}</h2>
                <button class="link small" onclick={&props.onedit}>{"Edit target"}</button>
            </div>
            <TargetText
                text={&measured.target}
                marks={measured.marks.clone()}
                pointed={props.pointed.map(|update| (COLOR, update))}
                onpoint={props.onpoint.reform(|mark: Option<Mark>| Some(mark?.update))}
                {onpick}
            />
            <p class="caption small muted">
                if let Some(entry) = pointed {
                    <strong>{"Brought by: "}</strong>{&entry.update.text}
                } else {
                    {"Words light up as updates cover them. Point at one to find the update that brought it."}
                }
            </p>
            <live::TargetSource/>
        </section>
    }
}

/// Brings an update's words into view, moving only the text's own box, and never under the pointer.
fn scroll_to_pointed_words() {
    let text = dom::find(".target-text:not(:hover)");
    if let (Some(text), Some(words)) = (text, dom::find(".target-text .pointed")) {
        let (frame, words) = (
            text.get_bounding_client_rect(),
            words.get_bounding_client_rect(),
        );
        if words.top() < frame.top() || words.bottom() > frame.bottom() {
            text.scroll_by_with_x_and_y(0.0, words.top() - frame.top() - frame.height() / 3.0);
        }
    }
}
