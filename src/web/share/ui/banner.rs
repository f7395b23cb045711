//! Asks for the file that a link names but does not carry.

use std::rc::Rc;

use yew::prelude::*;

use super::file_size;
use crate::web::{
    base::{Icon, files::Files, format, icon},
    parts::FilePicker,
    share::{provider::Sharing, use_open},
    state::{Action, context::use_dispatch, view::Source},
};

#[component]
pub(crate) fn Banner() -> Html {
    let (open, dispatch) = (use_open(), use_dispatch());
    let Some(Sharing {
        awaited: Some(awaited),
        opener,
        ..
    }) = use_context::<Sharing>()
    else {
        return Html::default();
    };
    let names = match &awaited.view.source {
        Some(Source::Files(names)) => names.as_slice(),
        _ => &[],
    };
    let size = awaited.size.map(|size| format!(" ({})", file_size(size)));
    let dismiss = opener.set_awaited.reform(|_: MouseEvent| None);
    let open_anyway = |files: &Files| {
        let (files, dismiss) = (Rc::clone(files), dismiss.clone());
        let onclick = dispatch.on(move |event| {
            dismiss.emit(event);
            Action::Open(Rc::clone(&files))
        });
        html! { <button {onclick}>{"Open it as a new stream"}</button> }
    };
    let refused = awaited.refused.as_ref();
    html! {
        <div class={classes!("notice", "awaited", refused.map(|_| "problem"))} role="alert">
            <div>
                <p><strong>{"This view needs "}{named(names)}{size}</strong></p>
                if let Some(files) = refused {
                    <p>
                        {named(&files.iter().map(|file| file.name.clone()).collect::<Vec<_>>())}
                        {" is not the same file: its SHA-256 hash does not match."}
                    </p>
                } else {
                    <p>{"The link does not carry it. Choose your copy, or a saved run; nothing is uploaded."}</p>
                }
                <div class="row">
                    <FilePicker onfiles={open} class="primary" testid="awaited-input">{"Choose the file"}</FilePicker>
                    {refused.map(open_anyway)}
                </div>
            </div>
            <button class="icon quiet" aria-label="Dismiss" onclick={&dismiss}><Icon name={icon::CLOSE}/></button>
        </div>
    }
}

fn named(names: &[String]) -> String {
    match names {
        [] => "a file".to_owned(),
        [name] => format!("“{name}”"),
        [first, others @ ..] => format!(
            "“{first}” and {}",
            format::plural(others.len(), "other file")
        ),
    }
}
