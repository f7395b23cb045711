//! Taking files, by drop or by picker.

use yew::{platform::spawn_local, prelude::*};

use crate::web::{
    base::{
        Icon,
        files::{self, Files},
        icon,
    },
    state::context::use_dispatch,
};

/// The handlers that make an element take dropped files and folders.
pub(crate) struct DropTarget {
    /// Whether files are being dragged over it.
    pub is_over: bool,
    pub ondragover: Callback<DragEvent>,
    pub ondragleave: Callback<DragEvent>,
    pub ondrop: Callback<DragEvent>,
}

#[hook]
pub(crate) fn use_drop_target(onfiles: Callback<Files>) -> DropTarget {
    let over = use_state_eq(|| false);
    let dispatch = use_dispatch();
    let (entered, left, dropped) = (over.setter(), over.setter(), over.setter());
    DropTarget {
        is_over: *over,
        ondragover: Callback::from(move |event| entered.set(claim(&event))),
        ondragleave: Callback::from(move |_| left.set(false)),
        ondrop: Callback::from(move |event: DragEvent| {
            dropped.set(false);
            let Some(drop) = event.data_transfer().filter(|_| claim(&event)) else {
                return;
            };
            let (files, onfiles, dispatch) =
                (files::dropped(&drop), onfiles.clone(), dispatch.clone());
            spawn_local(async move {
                let problem = match files.await {
                    Ok(files) if files.is_empty() => "The folder holds no files.".to_owned(),
                    Ok(files) => return onfiles.emit(files),
                    Err(problem) => problem,
                };
                dispatch.complain(problem);
            });
        }),
    }
}

/// Takes a drag of files for this element alone, and leaves a drag of text to the browser.
fn claim(event: &DragEvent) -> bool {
    let types = event.data_transfer().map(|drag| drag.types());
    let has_files = types.is_some_and(|types| types.includes(&"Files".into(), 0));
    if has_files {
        event.prevent_default();
        event.stop_propagation();
    }
    has_files
}

#[derive(PartialEq, Properties)]
pub(crate) struct PickerProps {
    pub onfiles: Callback<Files>,
    /// Whether it chooses a folder, rather than files.
    #[prop_or_default]
    pub folder: bool,
    #[prop_or_default]
    pub class: Classes,
    #[prop_or_default]
    pub testid: Option<AttrValue>,
    pub children: Html,
}

/// A button that chooses files.
#[component]
pub(crate) fn FilePicker(props: &PickerProps) -> Html {
    let onchange = props.onfiles.filter_reform(|event: Event| {
        let files = files::picked(&event.target_unchecked_into());
        (!files.is_empty()).then_some(files)
    });
    html! {
        <label class={classes!("button", props.class.clone())}>
            {props.children.clone()}
            <input
                type="file"
                class="visually-hidden"
                multiple=true
                webkitdirectory={props.folder}
                data-testid={props.testid.clone()}
                onchange={move |event| { onchange.emit(event); }}
            />
        </label>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub onfiles: Callback<Files>,
    pub label: AttrValue,
    #[prop_or_default]
    pub hint: Option<AttrValue>,
}

/// A place to drop files or a folder, with pickers for both.
#[component]
pub(crate) fn DropZone(props: &Props) -> Html {
    let drop = use_drop_target(props.onfiles.clone());
    html! {
        <div
            class={classes!("drop-zone", drop.is_over.then_some("over"))}
            ondragover={drop.ondragover}
            ondragleave={drop.ondragleave}
            ondrop={drop.ondrop}
        >
            <Icon name={icon::DROP}/>
            <p><strong>{&props.label}</strong></p>
            <div class="row">
                <FilePicker onfiles={&props.onfiles} class="primary">{"Choose files"}</FilePicker>
                <FilePicker onfiles={&props.onfiles} folder=true>{"Choose a folder"}</FilePicker>
            </div>
            if let Some(hint) = &props.hint { <p class="small muted">{hint}</p> }
        </div>
    }
}
