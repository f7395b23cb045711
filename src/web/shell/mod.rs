//! The frame around the tabs: header, messages, start page, and the parts that draw nothing.

mod banner;
mod header;
mod keys;
mod runner;
mod start;

use yew::prelude::*;

use self::{banner::Banner, header::Header, keys::Shortcuts, runner::Runner, start::Start};
use crate::web::{
    compare, experiment, live,
    parts::use_drop_target,
    play, revisions, share,
    state::{
        context::{Provider, use_app},
        view::Tab,
    },
    why::Why,
};

#[component]
pub(crate) fn Root() -> Html {
    html! {
        <Provider>
            <share::Provider>
                <Runner><live::Provider><Frame/></live::Provider></Runner>
            </share::Provider>
        </Provider>
    }
}

#[component]
fn Frame() -> Html {
    let app = use_app();
    let (tab, embed) = (app.view.tab, app.view.embed);
    // The other tabs have drop zones of their own, for other kinds of file.
    let takes_streams = tab.has_clock() && !embed;
    let open = share::use_open();
    let drop = use_drop_target(if takes_streams {
        open
    } else {
        Callback::noop()
    });
    let stream_tab = match (tab, &app.record) {
        (Tab::Experiment | Tab::Revisions, _) => Html::default(),
        (_, None) => html! { <Start/> },
        (Tab::Play, Some(_)) => html! { <play::Page/> },
        (Tab::Compare, Some(_)) => html! { <compare::Page/> },
    };
    let explaining = tab.has_clock() && app.record.is_some() && app.view.selection.is_some();
    html! {
        <div
            class={classes!("frame", embed.then_some("embed"))}
            ondragover={drop.ondragover}
            ondragleave={drop.ondragleave}
            ondrop={drop.ondrop}
        >
            <Header/>
            <live::Strip/>
            <main>
                <Banner/>
                {stream_tab}
                <Kept shown={tab == Tab::Experiment}><experiment::Page/></Kept>
                <Kept shown={tab == Tab::Revisions}><revisions::Page/></Kept>
            </main>
            if explaining { <Why/> }
            <Shortcuts/>
            if drop.is_over && takes_streams {
                <div class="drop-veil"><p>{"Drop to open"}</p></div>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct KeptProps {
    shown: bool,
    children: Html,
}

/// A tab that starts when it is first shown, and keeps its work while it is hidden.
#[component]
fn Kept(props: &KeptProps) -> Html {
    let visited = use_mut_ref(|| false);
    *visited.borrow_mut() |= props.shown;
    html! {
        if *visited.borrow() {
            <div hidden={!props.shown}>{props.children.clone()}</div>
        }
    }
}
