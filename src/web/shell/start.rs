//! The page before any stream is open.

use yew::prelude::*;

use crate::web::{
    base::{
        Icon,
        demos::{self, Demo},
        icon,
    },
    live,
    parts::DropZone,
    share,
    state::{
        Action,
        context::{Dispatch, use_app},
        view::Tab,
    },
};

/// A brief in miniature, below its toll: a badge's tone, its word, and the sentence.
const SAMPLE: [(&str, &str, &str); 3] = [
    ("good", "confirmed", "The coast road has reopened."),
    ("warn", "unconfirmed", "A school is said to have collapsed."),
    ("bad", "denied", "The dam above the town is cracked."),
];

#[component]
pub(super) fn Start() -> Html {
    let app = use_app();
    let open = share::use_open();
    if app.view.embed {
        return Html::default();
    }
    let (heading, lede) = match app.view.tab {
        Tab::Compare => (
            "See how the models differ on one event.",
            "Open a stream or a demo, and watch up to six runs of it on a single clock.",
        ),
        _ => (
            "The few sentences worth reading, as the news breaks.",
            "Tidings reads a flood of coverage about one event, in order, and delivers only what \
             is important and new. It keeps one toll, and a brief that a desk can hand over. \
             It all happens in this tab: nothing is uploaded.",
        ),
    };
    html! {
        <div class="page start">
            <div class="hero">
                <div><h1>{heading}</h1><p class="lede">{lede}</p></div>
                {sample()}
            </div>
            <DropZone
                onfiles={open}
                label="Drop news files or a folder here"
                hint="JSON, JSON Lines, RSS, Atom, CSV, Excel or TREC files, plain or gzipped"
            />
            <section>
                <h2>{"Or watch a demo"}</h2>
                <ul class="demos">
                    for shown in &demos::ALL { <li>{demo(shown, &app.dispatch)}</li> }
                </ul>
            </section>
            <live::Start/>
            <share::Recent/>
        </div>
    }
}

fn sample() -> Html {
    html! {
        <figure class="sample card" aria-label="An example of a brief">
            <h2>{"What we know now"}</h2>
            <p class="toll-dead"><strong>{"At least 29 dead"}</strong></p>
            <p class="byline"><span class="badge good">{"confirmed"}</span>{"4 sources · 27 by 1 other source"}</p>
            <ul>
                for (tone, status, text) in SAMPLE {
                    <li class={tone}><span class="prose">{text}</span><span class={classes!("badge", tone)}>{status}</span></li>
                }
            </ul>
        </figure>
    }
}

fn demo(demo: &'static Demo, dispatch: &Dispatch) -> Html {
    html! {
        <button class="demo" onclick={dispatch.on(|_| Action::OpenDemo(demo.slug.to_owned()))}>
            <strong>{demo.title}</strong>
            <span class="muted">{demo.blurb}</span>
            <span class="spread">
                <span class="go"><Icon name={icon::PLAY}/>{"Watch"}</span>
                <span class="badge">{"Fictional"}</span>
            </span>
        </button>
    }
}
