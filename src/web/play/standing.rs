//! "What we know now": the updates that stand at the playhead, each with its history.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    revision::Link,
    stream::Time,
    web::{
        base::{SourceLink, Windowed, format, same::Same},
        parts::{
            Feed, UpdateRow,
            badges::{summary, tone},
        },
        state::context::use_app,
        worker::record::{Entry, Run, superseded_by},
    },
};

/// A history of up to this many steps is shown unfolded.
const SHORT_HISTORY: usize = 3;

/// It takes the place of the feed.
#[component]
pub(crate) fn Standing() -> Html {
    let app = use_app();
    let Some(run) = app.run().map(Same::from) else {
        return Html::default();
    };
    match run.until(app.now()).len() {
        0 => html! { <Feed {run}/> },
        count => html! { <Rows {run} {count} onset={app.span().0}/> },
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    run: Same<Run>,
    count: usize,
    onset: Time,
}

#[component]
fn Rows(props: &Props) -> Html {
    let standing = use_memo((props.run.clone(), props.count), |(run, count)| {
        let successors = superseded_by(&run.entries[..*count]);
        (0..*count)
            .filter(|&index| successors[index].is_none())
            .collect::<Vec<_>>()
    });
    let (run, onset, listed) = (props.run.clone(), props.onset, Rc::clone(&standing));
    let delivered = &props.run.entries[..props.count];
    let dead = delivered.iter().rev().find_map(|entry| entry.note.dead);
    let row = move |place: usize| {
        let index = listed[place];
        let given = run.entries[index].note.dead;
        let later = dead.filter(|&dead| given.is_some_and(|given| given != dead));
        html! {
            <UpdateRow key={index} run={run.clone()} {index} {onset}>
                if let Some(later) = later {
                    <p class="outdated small" data-testid="outdated">
                        {format!("Its death toll is out of date: a later update gives {}.", format::count(later))}
                    </p>
                }
                {history(&run, index, onset)}
            </UpdateRow>
        }
    };
    let (run, listed) = (props.run.clone(), Rc::clone(&standing));
    let bare_row = move |place: usize| {
        let index = listed[place];
        html! { <div key={index} role="listitem" data-testid="update"><p class="prose update-text">{&run.entries[index].update.text}</p></div> }
    };
    let note = match props.count - standing.len() {
        0 => "No update so far has been superseded.".to_owned(),
        replaced => format!(
            "{} superseded, and listed under what replaced them.",
            format::plural(replaced, "update")
        ),
    };
    html! {
        <>
            <p class="standing-note small muted">{note}</p>
            <Windowed count={standing.len()} label="Updates that stand" {row} {bare_row}/>
        </>
    }
}

/// The updates that the one at `index` has replaced, latest first.
fn history(run: &Run, index: usize, onset: Time) -> Html {
    let mut replaced = vec![index];
    let mut followed = 0;
    while let Some(&later) = replaced.get(followed) {
        let link = run.entries.get(later).and_then(|entry| entry.note.link());
        replaced.extend(link.into_iter().flat_map(Link::superseded));
        followed += 1;
    }
    replaced.sort_unstable();
    let steps: Vec<_> = replaced
        .iter()
        .rev()
        .skip(1)
        .filter_map(|&at| run.entries.get(at))
        .collect();
    let step = |entry: &&Rc<Entry>| {
        let update = &entry.update;
        html! {
            <li>
                <time class="num" title={format::date_time(update.time)}>{format::elapsed(update.time.seconds_since(onset))}</time>
                <div>
                    <span class="was">{&update.text}</span>
                    <span class="byline">
                        <SourceLink source={update.source.clone()} url={update.url.clone()}/>
                        if let Some(link) = entry.note.link() { <span class={classes!("badge", tone(link))}>{summary(link)}</span> }
                    </span>
                </div>
            </li>
        }
    };
    html! {
        if !steps.is_empty() {
            <details class="history" data-testid="history" open={steps.len() <= SHORT_HISTORY}>
                <summary>{format::plural(steps.len(), "earlier report")}</summary>
                <ol>{for steps.iter().map(step)}</ol>
            </details>
        }
    }
}
