//! The Revisions tab.

mod agreement;
mod folder;
mod label;
mod reader;
mod versions;

use yew::prelude::*;

pub(crate) use self::versions::Exports;
use self::{
    agreement::AgreementPane,
    folder::FolderPane,
    label::{Desk, LabelPane},
    versions::VersionsPane,
};
use crate::{
    revision::Sheet,
    web::state::{
        context::{Dispatch, use_app, use_dispatch},
        view::revisions::{Pane, View},
    },
};

/// A handler that changes this tab's view.
fn on_edit<E: 'static>(
    dispatch: &Dispatch,
    change: impl Fn(&mut View, E) + Clone + 'static,
) -> Callback<E> {
    dispatch.on_edit(move |view, event| change(&mut view.revisions, event))
}

#[component]
pub(crate) fn Page() -> Html {
    let app = use_app();
    let desk = Desk {
        state: app.desk.clone(),
        dispatch: app.dispatch.clone(),
    };
    html! { <Panes view={app.view.revisions.clone()} {desk}/> }
}

#[derive(PartialEq, Properties)]
struct Props {
    view: View,
    desk: Desk,
}

/// Apart from [`Page`], so that it is not drawn again at every tick. Hidden panes keep their work.
#[component]
fn Panes(Props { view, desk }: &Props) -> Html {
    let dispatch = use_dispatch();
    let onlabel = {
        let (desk, dispatch) = (desk.clone(), dispatch.clone());
        Callback::from(move |sheet: Sheet| {
            desk.take(sheet);
            dispatch.edit(|view| view.revisions.pane = Pane::Label);
        })
    };
    let tab = |pane: Pane, label: &'static str| {
        html! {
            <button aria-pressed={(view.pane == pane).to_string()} onclick={on_edit(&dispatch, move |view, _| view.pane = pane)}>{label}</button>
        }
    };
    html! {
        <div class="page revisions stack">
            <div class="spread">
                <h1>{"Revisions"}</h1>
                <div class="segmented" role="group" aria-label="Task">
                    {tab(Pane::Versions, "Two versions")}
                    {tab(Pane::Folder, "A folder")}
                    {tab(Pane::Label, "Label")}
                    {tab(Pane::Agreement, "Agreement")}
                </div>
            </div>
            <div hidden={view.pane != Pane::Versions}><VersionsPane view={view.clone()} onlabel={&onlabel}/></div>
            <div hidden={view.pane != Pane::Folder}><FolderPane view={view.clone()} {onlabel}/></div>
            if view.pane == Pane::Label { <LabelPane desk={desk.clone()}/> }
            if view.pane == Pane::Agreement { <AgreementPane files={view.labels.clone()} desk={desk.clone()}/> }
        </div>
    }
}
