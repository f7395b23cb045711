//! The Revisions tab, and what Play shows of revisions.

mod agreement;
mod feed;
mod folder;
mod label;
mod marks;
mod task;
mod versions;

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use yew::prelude::*;

use self::{
    agreement::AgreementPane, folder::FolderPane, label::LabelPane, versions::VersionsPane,
};
pub(crate) use self::{
    feed::{Annotator, Aside, Badges, Edit, Editions, Note, Standing, superseded_by},
    task::{Request, Response, serve},
    versions::Exports,
};
use super::context::{Dispatch, use_app, use_dispatch};
use crate::revision::{Aligner, Sheet, Statistic, Strength, TextFile};

/// Files that have been read. They are shared, as the view is copied at every tick of the clock.
type Texts = Rc<Vec<TextFile>>;

/// This tab's part of the view.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct View {
    pane: Pane,
    old: Texts,
    new: Texts,
    aligner: Aligner,
    /// Whether each line is a sentence.
    lines: bool,
    show: versions::Show,
    strength: Option<Strength>,
    /// Of the folder last opened, which is itself too large to share.
    statistics: Rc<Vec<Statistic>>,
    /// What the folder's charts are split by.
    by: Option<String>,
    /// The label files being merged.
    labels: Texts,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Pane {
    #[default]
    Versions,
    Folder,
    Label,
    Agreement,
}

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
    html! { <Panes view={app.view.revisions.clone()}/> }
}

#[derive(PartialEq, Properties)]
struct Props {
    view: View,
}

/// Apart from [`Page`], so that it is not drawn again at every tick. Hidden panes keep their work.
#[component]
fn Panes(Props { view }: &Props) -> Html {
    let dispatch = use_dispatch();
    let desk = label::use_desk();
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
            if view.pane == Pane::Agreement { <AgreementPane files={view.labels.clone()} {desk}/> }
        </div>
    }
}
