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

/// A feed in miniature: the time, the words that were news, and the rest.
const SAMPLE: [(&str, [&str; 2]); 3] = [
    ("+9 h", ["Officials confirmed that 29", " people are dead."]),
    (
        "+2 h",
        [
            "At least 12 people are feared dead",
            " after the earthquake.",
        ],
    ),
    ("+5 min", ["A strong earthquake has struck the coast", "."]),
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
             is important and new. It all happens in this tab: nothing is uploaded.",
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
        <ol class="sample" aria-hidden="true">
            for (time, [new, after]) in SAMPLE {
                <li><b class="num">{time}</b><span><mark>{new}</mark>{after}</span></li>
            }
        </ol>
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
