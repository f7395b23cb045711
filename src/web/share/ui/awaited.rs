//! Asks for the file that a link or recent work names but does not hold.

use std::rc::Rc;

use yew::prelude::*;

use crate::web::{
    base::{
        Icon,
        files::{self, Files},
        format, icon,
    },
    parts::FilePicker,
    share::provider::{Sharing, use_open},
    state::{Action, context::use_app},
};

#[component]
pub(super) fn Awaited() -> Html {
    let (app, open, sharing) = (use_app(), use_open(), use_context::<Sharing>());
    let Some(names) = app.file_names().filter(|_| app.awaits_files()) else {
        return Html::default();
    };
    let sizes = app.fingerprint.iter().flat_map(|known| &known.sizes);
    let size = sizes.copied().reduce(u64::saturating_add);
    let size = size.map(|size| format!(" ({})", format::file_size(size)));
    let open_anyway = |files: &Files| {
        let files = Rc::clone(files);
        let onclick = app.dispatch.on(move |_| Action::Open(Rc::clone(&files)));
        html! { <button {onclick}>{"Open it as a new stream"}</button> }
    };
    let refused = sharing.and_then(|sharing| sharing.refused);
    let refused = refused
        .as_ref()
        .filter(|(id, _)| *id == app.id)
        .map(|(_, files)| files);
    html! {
        <div class={classes!("notice", "awaited", refused.map(|_| "problem"))} role="alert">
            <div>
                <p><strong>{"This view needs "}{format::file_names(names)}{size}</strong></p>
                if let Some(files) = refused {
                    <p>
                        {format::file_names(&files::names(files))}
                        {" is not the same file: its SHA-256 hash does not match."}
                    </p>
                } else {
                    <p>{"It is neither in the link nor in this browser. Choose your copy, or a saved run; nothing is uploaded."}</p>
                }
                <div class="row">
                    <FilePicker onfiles={open} class="primary" testid="awaited-input">{"Choose the file"}</FilePicker>
                    {refused.map(open_anyway)}
                </div>
            </div>
            <button class="icon quiet" aria-label="Dismiss" onclick={app.dispatch.on(|_| Action::Close)}><Icon name={icon::CLOSE}/></button>
        </div>
    }
}
