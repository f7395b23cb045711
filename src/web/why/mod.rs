//! "Why?": an article, and why each of its sentences was delivered or passed over.

mod article;
mod explanation;
mod replay;

use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use self::{
    article::ArticleText,
    explanation::Reasons,
    replay::{Replay, use_replay},
};
use crate::{
    stream::Time,
    updater::Explanation,
    web::{
        base::{Icon, Progress, dom, format, icon, same::Same},
        parts::{
            credit::{own_badge, rule, unrule},
            model_label,
        },
        state::{
            Action,
            context::{App, use_app},
            view::{
                Selection,
                rulings::{Cited, Ruling},
            },
        },
        worker::record::{Record, Run},
    },
};

/// The drawer, for whatever the view selects.
#[component]
pub(crate) fn Why() -> Html {
    let app = use_app();
    let shown = app.view.selection.clone().zip(app.record.as_ref());
    let drawer = shown.and_then(|(selection, record)| {
        let other = selection.run.as_ref().and_then(|spec| record.run(spec));
        let run = Same::from(other.or(app.run())?);
        Some(html! { <Drawer record={Same::from(record)} {run} {selection}/> })
    });
    drawer.unwrap_or_default()
}

#[derive(PartialEq, Properties)]
struct Props {
    record: Same<Record>,
    run: Same<Run>,
    selection: Selection,
}

#[component]
fn Drawer(
    Props {
        record,
        run,
        selection,
    }: &Props,
) -> Html {
    let app = use_app();
    let node = use_focus();
    let top = use_node_ref();
    use_effect_with((top.clone(), selection.clone()), |(top, _)| {
        top.cast::<HtmlElement>()
            .iter()
            .for_each(|top| top.set_scroll_top(0));
    });
    let doc_index = selection.doc_index;
    let updates = run.entries.iter().map(|entry| &entry.update);
    let delivered: Vec<_> = updates
        .filter(|update| update.doc_index == doc_index)
        .collect();
    let update = delivered
        .iter()
        .find(|update| Some(update.position) == selection.position);
    let needs_replay = selection.position.is_some() && update.is_none();
    let replay = use_replay(app.job.as_ref(), &run.spec, doc_index, needs_replay);
    let article = app
        .article
        .as_ref()
        .filter(|article| article.doc_index == doc_index);

    let quote =
        (update.map(|update| update.quote())).or_else(|| article?.quote(selection.position?));
    let promotion = quote
        .as_ref()
        .filter(|_| update.is_none())
        .map(|quote| Ruling::Promote(Cited::from(quote)));
    let verdict = match (update, selection.position) {
        (Some(update), _) => decided(&update.explanation, record.onset()),
        (None, Some(position)) => passed_over(&app, &replay, position, run, record.onset()),
        (None, None) => html! {
            <p class="muted">{"Choose a sentence to see why it was delivered or passed over."}</p>
        },
    };
    html! {
        <aside ref={node} class="why" tabindex="-1" aria-labelledby="why-title">
            <div class="spread why-heading">
                <h2 id="why-title">{"Why?"}<span class="small muted">{model_label(&run.about.name)}</span></h2>
                <button class="icon quiet" aria-label="Close" onclick={app.dispatch.on(|_| Action::Select(None))}>
                    <Icon name={icon::CLOSE}/>
                </button>
            </div>
            <div ref={top} class="why-body stack">
                if let Some(quote) = &quote { <blockquote class="prose">{&quote.text}</blockquote> }
                if let Some(promotion) = promotion {
                    <div class="byline">
                        if app.view.rulings.contains(&promotion) {
                            {own_badge("added")}{unrule(&app.dispatch, "Undo", promotion)}
                        } else {
                            {rule(&app.dispatch, "Promote to the feed and the brief", promotion)}
                        }
                    </div>
                }
                {verdict}
                <ArticleText
                    article={article.map(Same::from)}
                    selection={selection.clone()}
                    documents={record.arrivals.len()}
                    delivered={delivered.iter().map(|update| update.position).collect::<Vec<_>>()}
                    waiting={app.phase.is_loading()}
                />
            </div>
        </aside>
    }
}

fn decided(explanation: &Explanation, onset: Time) -> Html {
    let when = format::elapsed(explanation.time.seconds_since(onset));
    let badge = match explanation.delivered {
        true => html! { <span class="badge good">{format!("Delivered at {when}")}</span> },
        false => {
            html! { <span class="badge warn">{format!("Passed over; closest at {when}")}</span> }
        }
    };
    html! {
        <>
            <p class="verdict">{badge}{" "}{&explanation.reason}</p>
            <Reasons explanation={explanation.clone()}/>
        </>
    }
}

fn passed_over(app: &App, replay: &Replay, position: u32, run: &Run, onset: Time) -> Html {
    match replay {
        Replay::Running(fraction) => html! {
            <Progress
                fraction={*fraction}
                label="Replaying up to this article"
                oncancel={app.dispatch.on_edit(|view, ()| view.selection.iter_mut().for_each(|selection| selection.position = None))}
            />
        },
        Replay::Failed(problem) => html! { <p class="notice problem" role="alert">{problem}</p> },
        Replay::Done(candidates) => match candidates.iter().find(|(at, _)| *at == position) {
            Some((_, explanation)) => decided(explanation, onset),
            None => {
                let reason = run.about.outside_pool();
                html! { <p class="verdict"><span class="badge">{"Not a candidate"}</span>{" "}{reason}</p> }
            }
        },
    }
}

/// Gives an element the focus while it is on screen, and hands the focus back afterwards.
#[hook]
fn use_focus() -> NodeRef {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        let focus = |element: Option<HtmlElement>| {
            element
                .iter()
                .for_each(|element| dom::log_failure(element.focus()));
        };
        let before = gloo::utils::document().active_element();
        focus(node.cast());
        move || focus(before.and_then(|element| element.dyn_into().ok()))
    });
    node
}
