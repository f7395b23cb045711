//! The marks on an update that revises another, or that another has superseded.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use crate::{
    claim::How,
    ledger::Status,
    revision::{Link, Shift},
    web::{
        base::{
            format,
            marks::{cue_in_words, figures_in_words},
            reveal_update,
            same::Same,
        },
        state::{context::use_dispatch, view::Listing},
        worker::record::Run,
    },
};

/// Long enough for the full feed to take the place of "What we know now".
const MILLIS_TO_LIST: u32 = 50;

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub run: Same<Run>,
    pub index: usize,
    pub superseded_by: Option<usize>,
}

/// An update's links, inside its row of the feed. Each leads to the other update.
#[component]
pub(crate) fn Badges(props: &Props) -> Html {
    let dispatch = use_dispatch();
    let Some(entry) = props.run.entries.get(props.index) else {
        return Html::default();
    };
    let go_to = |index: usize| {
        dispatch.on_edit(move |view, _: MouseEvent| {
            view.listing = Listing::All;
            Timeout::new(MILLIS_TO_LIST, move || reveal_update(index)).forget();
        })
    };
    let update = |index: usize| props.run.entries.get(index).map(|entry| &entry.update);
    let revised = entry
        .link
        .as_ref()
        .and_then(|link| Some((link, update(link.earlier)?)));
    let successor = props
        .superseded_by
        .and_then(|index| Some((index, update(index)?)));
    html! {
        <>
            if entry.update.status == Some(Status::Unconfirmed) { {status_badge(Status::Unconfirmed)} }
            if let Some((link, earlier)) = revised {
                <button
                    class={classes!("badge", "num", tone(link))}
                    data-testid="revises"
                    title={format!("Revises: {}\n{}", earlier.text, reasons(link))}
                    onclick={go_to(link.earlier)}
                >{summary(link)}</button>
            }
            if let Some((index, later)) = successor {
                <button class="badge" data-testid="superseded" title={format!("Now: {}", later.text)} onclick={go_to(index)}>
                    {format!("superseded {} later", format::duration(later.time.seconds_since(entry.update.time)))}
                </button>
            }
        </>
    }
}

/// Such as "▲ firmer · 12 → 29".
fn summary(link: &Link) -> String {
    let shift = match link.shift {
        _ if link.how != How::Updated => &format!("◆ {}", link.how.key()),
        Shift::Firmer => "▲ firmer",
        Shift::Softer => "▼ softer",
        Shift::Changed => "◆ changed",
    };
    match figures_in_words(&link.figures).as_str() {
        "" => shift.to_owned(),
        figures => format!("{shift} · {figures}"),
    }
}

pub(crate) fn status_badge(status: Status) -> Html {
    let tone = match status {
        Status::Confirmed => Some("good"),
        Status::Reported => None,
        Status::Unconfirmed | Status::Disputed => Some("warn"),
    };
    html! { <span class={classes!("badge", tone)}>{status.key()}</span> }
}

pub(crate) fn how_badge(how: How) -> Html {
    html! { <span class={classes!("badge", how_tone(how))}>{how.key()}</span> }
}

fn how_tone(how: How) -> &'static str {
    match how {
        How::Denied | How::Corrected => "bad",
        How::Updated | How::Ended => "changed",
    }
}

fn tone(link: &Link) -> &'static str {
    match link.shift {
        _ if link.how != How::Updated => how_tone(link.how),
        Shift::Firmer => "good",
        Shift::Softer => "warn",
        Shift::Changed => "changed",
    }
}

fn reasons(link: &Link) -> String {
    let cues: Vec<_> = link.cues.iter().map(cue_in_words).collect();
    if cues.is_empty() {
        "The link is an estimate.".to_owned()
    } else {
        format!("An estimate, from {}", cues.join("; "))
    }
}
