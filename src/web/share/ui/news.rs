//! The Export dialog's first sections: the brief and the updates, as they are on screen.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    ledger::Handover,
    stream::{Clock, Time},
    web::{
        base::{
            Choice,
            download::{download, file_stem},
            format,
        },
        share::export::{Export, Format, Row},
        state::{
            context::{App, use_app, use_clock},
            edited::{EditedBrief, EditedFeed},
            view::{Listing, Tab},
        },
        worker::record::Run,
    },
};

/// The one that is on screen comes first.
#[component]
pub(super) fn News() -> Html {
    let app = use_app();
    let is_play = app.view.tab == Tab::Play;
    let is_brief = is_play && app.view.listing == Listing::Standing;
    html! {
        <>
            if is_brief { <Brief/> }
            <Updates/>
            if is_play && !is_brief { <Brief/> }
            if !app.is_ready() { <p class="muted">{"The stream is still being read, so more may come."}</p> }
        </>
    }
}

#[component]
fn Brief() -> Html {
    let (app, clock) = (use_app(), use_clock());
    let button = |name: &'static str, purpose: &'static str, is_page: bool| {
        let (app, clock) = (app.clone(), clock.clone());
        html! {
            <button type="button" onclick={move |_| save_brief(&app, &clock, is_page)}>
                {name}<span class="muted">{purpose}</span>
            </button>
        }
    };
    let at = clock.date_time(app.now());
    html! {
        <section aria-label="The brief">
            <h3>
                {match since(&app) {
                    Some(since) => format!("Changes from {} to {at}", clock.short(since)),
                    None => format!("The brief at {at}"),
                }}
            </h3>
            <div class="formats">
                {button("Handover note", "a .md file", false)}
                {button("Page to print", "an .html file", true)}
            </div>
        </section>
    }
}

fn since(app: &App) -> Option<Time> {
    app.view
        .since
        .filter(|_| app.view.listing == Listing::Standing)
}

fn save_brief(app: &App, clock: &Clock, is_page: bool) {
    let Some(record) = &app.record else { return };
    let (title, at, since) = (record.title(), app.now(), since(app));
    let EditedBrief {
        brief, kept, edits, ..
    } = &EditedBrief::new(record, at, &app.view.rulings, since);
    let handover = Handover {
        title,
        at,
        since,
        clock,
        brief,
        kept,
        edits,
    };
    let (ending, mime, text) = match is_page {
        true => ("html", "text/html", handover.html()),
        false => ("md", "text/markdown", handover.markdown()),
    };
    download(
        &format!("{}-brief.{ending}", file_stem(title)),
        mime,
        text.as_bytes(),
    );
}

#[component]
fn Updates() -> Html {
    let (app, clock) = (use_app(), use_clock());
    let (chosen, so_far_only) = (use_state(|| 0), use_state(|| true));
    let runs = app.shown_runs();
    let Some(run) = runs.get(*chosen).or(runs.first()) else {
        return Html::default();
    };
    let (all, so_far) = (run.entries.len(), run.until(app.now()).len());
    let until = if *so_far_only {
        app.now()
    } else {
        app.span().1
    };
    let button = |format: Format| {
        let (app, clock, run) = (app.clone(), clock.clone(), Rc::clone(run));
        let (name, purpose) = format.label();
        html! {
            <button type="button" onclick={move |_| save_updates(&app, &clock, &run, until, format)}>
                {name}<span class="muted">{purpose}</span>
            </button>
        }
    };
    let label = |(index, run): (usize, &&Rc<Run>)| {
        (index, format!("Run {}: {}", index + 1, run.label()).into())
    };
    let (choose, limit, is_limited) = (chosen.setter(), so_far_only.setter(), *so_far_only);
    html! {
        <section>
            <div class="spread">
                <h3>{format::plural(run.until(until).len(), "update")}</h3>
                if runs.len() > 1 {
                    <Choice<usize>
                        label="Run to export"
                        choices={runs.iter().enumerate().map(label).collect::<Vec<_>>()}
                        value={*chosen}
                        onchange={move |index| choose.set(index)}
                    />
                }
            </div>
            <div class="formats">{for Format::ALL.map(button)}</div>
            if so_far < all {
                <label class="row">
                    <input type="checkbox" checked={is_limited} onchange={move |_| limit.set(!is_limited)}/>
                    {format!("Only the {} delivered by the playhead, of {}", format::count(so_far), format::count(all))}
                </label>
            }
        </section>
    }
}

fn save_updates(app: &App, clock: &Clock, run: &Rc<Run>, until: Time, format: Format) {
    let Some(record) = &app.record else { return };
    // Compare shows its runs as they are.
    let rulings = if app.view.tab == Tab::Play {
        app.view.rulings.as_slice()
    } else {
        &[]
    };
    let feed = EditedFeed::new(record, run, rulings);
    let export = Export {
        title: record.title(),
        onset: record.onset(),
        clock,
        rows: Row::all(&feed, until),
    };
    let (ending, mime) = format.kind();
    download(
        &match app.view.tab {
            Tab::Compare => format!(
                "{}-{}-{ending}",
                file_stem(export.title),
                file_stem(&run.label())
            ),
            _ => format!("{}-{ending}", file_stem(export.title)),
        },
        mime,
        &export.write(format),
    );
}
