//! One version: pasted, or dropped as files.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    revision::TextFile,
    web::{
        base::{dom, files::Files, format},
        parts::{FilePicker, use_drop_target},
        revisions::{on_edit, reader::use_reader},
        state::{Action, Notice, context::use_dispatch, view::revisions::Texts},
    },
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Side {
    Old,
    New,
}

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub side: Side,
    pub files: Texts,
}

#[component]
pub(super) fn VersionInput(props: &Props) -> Html {
    let dispatch = use_dispatch();
    let side = props.side;
    let set = on_edit(&dispatch, move |view, files: Vec<TextFile>| match side {
        Side::Old => view.old = Rc::new(files),
        Side::New => view.new = Rc::new(files),
    });
    let read = use_reader(set.clone());
    // A paper's folder also holds its figures and styles.
    let onfiles = Callback::from(move |files: Files| {
        let wanted: Files = files
            .iter()
            .filter(|file| files.len() == 1 || TextFile::is_prose(&file.name))
            .cloned()
            .collect();
        if wanted.is_empty() {
            dispatch.dispatch(Action::Notify(Notice::problem(
                "None of those files is LaTeX, Markdown or plain text.",
            )));
        } else {
            read.emit(wanted);
        }
    });
    let drop = use_drop_target(onfiles.clone());
    let (title, id) = match side {
        Side::Old => ("Earlier version", "old"),
        Side::New => ("Later version", "new"),
    };
    let oninput = set.reform(|event: InputEvent| {
        let text = dom::value(&event);
        Vec::from_iter((!text.is_empty()).then(|| TextFile {
            name: String::new(),
            text,
        }))
    });
    html! {
        <section
            class={classes!("card", "version-input", drop.is_over.then_some("over"))}
            ondragover={drop.ondragover}
            ondragleave={drop.ondragleave}
            ondrop={drop.ondrop}
        >
            <div class="spread">
                <h2>{title}</h2>
                <div class="row">
                    <FilePicker onfiles={&onfiles} class="quiet" testid={format!("{id}-files")}>{"Files"}</FilePicker>
                    <FilePicker onfiles={&onfiles} class="quiet" testid={format!("{id}-folder")} folder=true>{"Folder"}</FilePicker>
                    if !props.files.is_empty() { <button class="quiet" onclick={set.reform(|_| Vec::new())}>{"Clear"}</button> }
                </div>
            </div>
            if props.files.iter().any(|file| !file.name.is_empty()) {
                <p class="version-files small">{names(&props.files)}</p>
            } else {
                <textarea
                    aria-label={title}
                    placeholder="Paste text, or drop plain text, Markdown or LaTeX files here"
                    spellcheck="false"
                    value={props.files.first().map(|file| file.text.clone()).unwrap_or_default()}
                    {oninput}
                />
            }
        </section>
    }
}

/// Such as "paper/main.tex and 4 other files".
fn names(files: &[TextFile]) -> String {
    let main = files
        .iter()
        .find(|file| file.text.contains("\\documentclass"))
        .or(files.first());
    let name = main.map_or("", |file| &file.name);
    match files.len() {
        0 | 1 => name.to_owned(),
        count => format!("{name} and {}", format::plural(count - 1, "other file")),
    }
}
