//! Articles that the stream has carried more than once, and what was edited in them.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    revision::Reissue,
    web::{
        base::{Dialog, Progress, SourceLink, format, same::Same},
        parts::{SideBySide, credit::When, use_comparison},
        state::{
            context::{use_app, use_clock},
            view::revisions::Show,
        },
        worker::lab::CompareArticles,
    },
};

/// How many articles are listed at first, and how many more at each asking.
const LISTED: usize = 5;
const MORE: usize = 25;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub reissues: Same<Vec<Rc<Reissue>>>,
}

#[component]
pub(super) fn Reissued(props: &Props) -> Html {
    let (open, listed) = (use_state(|| None), use_state(|| LISTED));
    let item = |reissue: &Rc<Reissue>| {
        let (open, chosen) = (open.setter(), Rc::clone(reissue));
        html! {
            <li>
                <span class="muted"><When time={reissue.time}/></span>
                <button class="link" aria-haspopup="dialog" onclick={move |_| open.set(Some(Rc::clone(&chosen)))}>{name(reissue)}</button>
            </li>
        }
    };
    let (close, more, shown) = (open.setter(), listed.setter(), *listed);
    html! {
        <section class="card reissues" data-testid="edited-articles">
            <h2>{"Edited articles"}</h2>
            <ul class="small">{for props.reissues.iter().rev().take(shown).map(item)}</ul>
            if props.reissues.len() > shown {
                <button class="link small" onclick={move |_| more.set(shown + MORE)}>
                    {format!("{} earlier", format::count(props.reissues.len() - shown))}
                </button>
            }
            if let Some(reissue) = &*open {
                <Dialog title="What was edited" onclose={move |()| close.set(None)}><Edits reissue={Rc::clone(reissue)}/></Dialog>
            }
        </section>
    }
}

fn name(reissue: &Reissue) -> String {
    reissue
        .title
        .clone()
        .unwrap_or_else(|| format!("Article {}", reissue.doc))
}

#[derive(PartialEq, Properties)]
struct EditsProps {
    reissue: Rc<Reissue>,
}

/// The record keeps no article's text, so both versions are fetched again from the files.
#[component]
fn Edits(EditsProps { reissue }: &EditsProps) -> Html {
    let (app, clock) = (use_app(), use_clock());
    let request = CompareArticles {
        options: app.view.options.clone(),
        earlier: reissue.earlier,
        later: reissue.later,
    };
    let outcome = use_comparison(Some(request), app.files.clone().unwrap_or_default());
    html! {
        <form method="dialog" class="stack article-edits">
            <p class="row muted small">
                <strong>{name(reissue)}</strong>
                <SourceLink source={reissue.source.clone()} url={reissue.url.clone()}/>
                {format!("{} → {}", clock.date_time(reissue.earlier_time), clock.date_time(reissue.time))}
            </p>
            {match outcome {
                None => html! { <Progress fraction={0.0} label="Comparing the two versions"/> },
                Some(Err(problem)) => html! { <p class="notice problem" role="alert">{problem}</p> },
                Some(Ok(comparison)) => html! { <SideBySide {comparison} show={Show::All} strength={None}/> },
            }}
            <button>{"Close"}</button>
        </form>
    }
}
