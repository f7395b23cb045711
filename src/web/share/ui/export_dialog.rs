//! The Export dialog: updates, charts, the saved run and the code to embed.

use gloo::timers::callback::Interval;
use yew::{platform::spawn_local, prelude::*};

use super::{contents_list::contents_list, copyable, news::News, run_file::RunFile, title, whole};
use crate::web::{
    base::{
        Dialog, dom,
        download::{download_blob, file_stem},
        escape::escape_html,
    },
    share::{contents::Described, export::chart::Chart, extract, place, provider::Sharing},
    state::{
        context::{App, use_app},
        view::Tab,
    },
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
                if has_run { <News/> }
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
            <p class="chart-name" title={chart.description()}>{&label}if let Some(run) = chart.run() { <span class="muted">{" · "}{run}</span> }</p>
            {button("SVG")}{button("PNG")}
        </li>
    }
}

async fn save_chart(app: App, chart: Chart, kind: &str) {
    let picture = if kind == "PNG" {
        chart.png(title(&app)).await
    } else {
        chart.svg(title(&app))
    };
    let (stem, name) = (file_stem(title(&app)), file_stem(&chart.name()));
    let run = chart.run().filter(|_| app.view.tab == Tab::Compare);
    let name = name + &run.map_or_else(String::new, |run| format!("-{}", file_stem(&run)));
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
                <p class="muted">{"Shows just the timeline, and the feed or the brief, on your own page. "}{link.effect}</p>
                <details><summary>{"What the code holds"}</summary>{contents_list(&app, &link.contents)}</details>
            } else {
                <p class="muted">{"This stream is too large to travel in a link. To embed it, put the file on a web server and follow its address from the start page."}</p>
            }
        </section>
    }
}
