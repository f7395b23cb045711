//! Two versions of a text, side by side.

mod exports;
mod filter;
mod input;

use std::rc::Rc;

use yew::prelude::*;

pub(crate) use self::exports::Exports;
use self::input::VersionInput;
use super::on_edit;
use crate::{
    revision::{Aligner, Comparison, Pair, Sheet, TextFile},
    web::{
        base::{Choice, Progress, files::Files, format, marks, same::Same},
        parts::{SideBySide, use_comparison},
        state::{
            context::{Dispatch, use_dispatch},
            view::revisions::{Side, View},
        },
        worker::lab::CompareVersions,
    },
};

const EXAMPLE: [&str; 2] = [
    include_str!("example-old.md"),
    include_str!("example-new.md"),
];

impl View {
    /// The comparison to ask for, once there are two versions.
    fn request(&self) -> Option<CompareVersions> {
        let has_text = |files: &[TextFile]| files.iter().any(|file| !file.text.trim().is_empty());
        (has_text(&self.old) && has_text(&self.new)).then(|| self.comparing())
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub view: View,
    pub onlabel: Callback<Sheet>,
}

#[component]
pub(super) fn VersionsPane(Props { view, onlabel }: &Props) -> Html {
    let dispatch = use_dispatch();
    let request = view.request();
    let has_both = request.is_some();
    let outcome = use_comparison(request, Files::default());
    let show_example = on_edit(&dispatch, |view, _| {
        [view.old, view.new] = EXAMPLE.map(|text| {
            Rc::new(vec![TextFile {
                name: String::new(),
                text: text.to_owned(),
            }])
        });
        view.lines = false;
    });
    html! {
        <div class="stack">
            <p class="muted">
                {"See what was rewritten between two versions of a paper or an article, and which statements grew stronger or weaker. "}
                if view.old.is_empty() && view.new.is_empty() { <button class="link" onclick={show_example}>{"Try an example"}</button> }
            </p>
            <div class={classes!("version-inputs", has_both.then_some("filled"))}>
                <VersionInput side={Side::Old} files={Rc::clone(&view.old)}/>
                <VersionInput side={Side::New} files={Rc::clone(&view.new)}/>
            </div>
            {match outcome {
                None if has_both => html! { <Progress fraction={0.0} label="Aligning the two versions"/> },
                None => Html::default(),
                Some(Err(problem)) => html! { <p class="notice problem" role="alert">{problem}</p> },
                Some(Ok(comparison)) => results(view, &comparison, &dispatch, onlabel),
            }}
        </div>
    }
}

fn results(
    view: &View,
    comparison: &Same<Comparison>,
    dispatch: &Dispatch,
    onlabel: &Callback<Sheet>,
) -> Html {
    let (old, new) = (&comparison.old, &comparison.new);
    let rewritten = Pair::worth_labelling("two versions", comparison, true);
    html! {
        <>
            {marks::warnings(old.warnings.iter().chain(&new.warnings))}
            <div class="spread">
                <h2 class="num" data-testid="revision-summary">
                    {format!("{} → {}", format::count(old.sentences.len()), format::plural(new.sentences.len(), "sentence"))}
                </h2>
                <div class="row">
                    <label class="row small">
                        <input type="checkbox" checked={view.lines} onchange={on_edit(dispatch, |view, _| view.lines ^= true)}/>
                        {"One sentence a line"}
                    </label>
                    {aligner_choice(view, dispatch)}
                    <button disabled={rewritten.is_empty()} onclick={onlabel.reform(move |_| Sheet::new(rewritten.clone()))}>{"Label the rewrites"}</button>
                </div>
            </div>
            {filter::controls(view, comparison, dispatch)}
            <SideBySide comparison={comparison.clone()} show={view.show} strength={view.strength}/>
        </>
    }
}

pub(super) fn aligner_choice(view: &View, dispatch: &Dispatch) -> Html {
    let choices = vec![
        (Aligner::Default, "Default aligner".into()),
        (Aligner::Paper, "Tan and Lee’s aligner".into()),
    ];
    html! { <Choice<Aligner> label="Aligner" {choices} value={view.aligner} onchange={on_edit(dispatch, |view, aligner| view.aligner = aligner)}/> }
}
