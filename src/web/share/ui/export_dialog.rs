//! The Export dialog: updates, charts, the saved run and the code to embed.

use std::rc::Rc;

use gloo::timers::callback::Interval;
use yew::{platform::spawn_local, prelude::*};

use super::{contents_list::contents_list, copyable, run_file::RunFile, title, whole};
use crate::web::{
    base::{
        Choice, Dialog, dom,
        download::{download, download_blob, file_stem},
        escape::escape_html,
        format,
    },
    share::{
        contents::Described,
        export::{Export, Format, Row, chart::Chart},
        extract, place,
        provider::Sharing,
    },
    state::context::{App, use_app},
    worker::record::{Record, Run},
};

/// How often to look for charts that were still being worked out when the dialog opened.
const CHART_WATCH_MS: u32 = 500;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub onclose: Callback<()>,
    /// What the open tab has to export.
    pub children: Html,
}

#[component]
pub(super) fn ExportDialog(props: &Props) -> Html {
    let app = use_app();
    let charts = use_state_eq(Chart::shown);
    let setter = charts.setter();
    use_effect_with((), move |()| {
        let watch = Interval::new(CHART_WATCH_MS, move || setter.set(Chart::shown()));
        move || drop(watch)
    });
    let has_run = app.view.tab.has_clock() && app.record.is_some();
    html! {
        <Dialog title="Export" onclose={&props.onclose}>
            <form method="dialog" class="export">
                if has_run { <Updates/> }
                {props.children.clone()}
                if !charts.is_empty() {
                    <section>
                        <h3>{"Charts"}</h3>
                        <ul>for chart in charts.iter() { {chart_row(&app, chart)} }</ul>
                    </section>
                }
                <RunFile/>
                if has_run { <Embed/> }
                <button>{"Close"}</button>
            </form>
        </Dialog>
    }
}

#[component]
fn Updates() -> Html {
    let app = use_app();
    let chosen = use_state(|| 0);
    let so_far_only = use_state(|| false);
    let runs = app.shown_runs();
    let (Some(record), Some(run)) = (&app.record, runs.get(*chosen).or(runs.first())) else {
        return Html::default();
    };
    let (all, so_far) = (run.entries.len(), run.until(app.now()).len());
    let count = if *so_far_only { so_far } else { all };
    let button = |format: Format| {
        let (record, run) = (Rc::clone(record), Rc::clone(run));
        let (name, purpose) = format.label();
        html! {
            <button type="button" onclick={move |_| save_updates(&record, &run, count, format)}>
                {name}<span class="muted">{purpose}</span>
            </button>
        }
    };
    let label = |(index, run): (usize, &&Rc<Run>)| {
        (
            index,
            format!("Run {}: {}", index + 1, run.about.name).into(),
        )
    };
    let (choose, limit, is_limited) = (chosen.setter(), so_far_only.setter(), *so_far_only);
    html! {
        <section>
            <div class="spread">
                <h3>{format::plural(count, "update")}</h3>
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
                    {format!("Only the {} delivered by the playhead", format::count(so_far))}
                </label>
            }
            if !app.is_ready() { <p class="muted">{"The stream is still being read, so more may come."}</p> }
        </section>
    }
}

fn save_updates(record: &Record, run: &Run, count: usize, format: Format) {
    let entries = run.entries.iter().take(count);
    let export = Export {
        title: record.title(),
        onset: record.onset(),
        rows: entries.map(|entry| Row::from(&entry.update)).collect(),
    };
    let (ending, mime) = format.kind();
    let name = format!("{}-{ending}", file_stem(export.title));
    download(&name, mime, &export.write(format));
}

fn chart_row(app: &App, chart: &Chart) -> Html {
    let label = chart.name().replace('-', " ");
    let button = |kind: &'static str| {
        let (app, chart) = (app.clone(), chart.clone());
        let onclick = move |_| spawn_local(save_chart(app.clone(), chart.clone(), kind));
        html! {
            <button type="button" aria-label={format!("{label} as {kind}")} {onclick}>{kind}</button>
        }
    };
    html! {
        <li class="with-buttons">
            <p class="chart-name" title={chart.description()}>{&label}</p>
            {button("SVG")}{button("PNG")}
        </li>
    }
}

async fn save_chart(app: App, chart: Chart, kind: &str) {
    let picture = if kind == "PNG" {
        chart.png().await
    } else {
        chart.svg()
    };
    let (stem, name) = (file_stem(title(&app)), file_stem(&chart.name()));
    match picture {
        Ok(picture) => download_blob(
            &format!("{stem}-{name}.{}", kind.to_lowercase()),
            picture.into(),
        ),
        Err(error) => {
            let text = format!("The chart could not be saved: {}", dom::describe(&error));
            app.dispatch.complain(text);
        }
    }
}

#[component]
fn Embed() -> Html {
    let app = use_app();
    let place =
        use_context::<Sharing>().and_then(|sharing| sharing.place(&app, extract::for_embedding));
    let embedded = use_memo(place.is_some(), |_| {
        let link = Described::of(&place.filter(|place| !place.lacks_files())?, &whole(&app));
        let address = escape_html(&place::address(&link.fragment));
        let title = escape_html(title(&app));
        let code = format!(
            r#"<iframe src="{address}" title="{title}" width="100%" height="640"></iframe>"#
        );
        Some((code, link))
    });
    html! {
        <section>
            <h3>{"Embed"}</h3>
            if let Some((code, link)) = &*embedded {
                {copyable("HTML to embed this view", code.clone(), NodeRef::default())}
                <p class="muted">{"Shows just the timeline and the feed on your own page. "}{link.effect}</p>
                <details><summary>{"What the code holds"}</summary>{contents_list(&app, &link.contents)}</details>
            } else {
                <p class="muted">{"This stream is too large to travel in a link. To embed it, put the file on a web server and follow its address from the start page."}</p>
            }
        </section>
    }
}
