//! One version: pasted, or dropped as files.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    revision::TextFile,
    web::{
        base::{dom, files::Files, format},
        parts::{FilePicker, use_drop_target},
        revisions::{on_edit, reader::use_reader},
        state::{
            Replaced,
            context::use_dispatch,
            view::revisions::{Side, Texts, main_file},
        },
    },
};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub side: Side,
    pub files: Texts,
}

#[component]
pub(super) fn VersionInput(props: &Props) -> Html {
    let dispatch = use_dispatch();
    let side = props.side;
    let set = on_edit(&dispatch, move |view, files: Vec<TextFile>| {
        view.set_version(side, Rc::new(files))
    });
    let is_pasted = props.files.iter().any(|file| file.name.is_empty());
    let replace = {
        let (dispatch, set) = (dispatch.clone(), set.clone());
        Callback::from(move |files: Vec<TextFile>| {
            if !is_pasted {
                return set.emit(files);
            }
            let fate = if files.is_empty() {
                "cleared"
            } else {
                "replaced"
            };
            let notice = format!("The text of the {} was {fate}.", side.label());
            dispatch.replace(Replaced::Version(side), notice, move |view| {
                view.revisions.set_version(side, Rc::new(files))
            });
        })
    };
    let read = use_reader(replace.clone());
    // A paper's folder also holds its figures and styles.
    let onfiles = Callback::from(move |files: Files| {
        let wanted: Files = files
            .iter()
            .filter(|file| files.len() == 1 || TextFile::is_prose(&file.name))
            .cloned()
            .collect();
        if wanted.is_empty() {
            dispatch.complain("None of those files is LaTeX, Markdown or plain text.");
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
                    if !props.files.is_empty() { <button class="quiet" onclick={replace.reform(|_| Vec::new())}>{"Clear"}</button> }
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
    let name = main_file(files).map_or("", |file| &file.name);
    match files.len() {
        0 | 1 => name.to_owned(),
        count => format!("{name} and {}", format::plural(count - 1, "other file")),
    }
}
