//! The load report, with the choices that change how the same files are read.

use std::rc::Rc;

use yew::prelude::*;

use super::{
    answer,
    columns::{self, ColumnPicker},
};
use crate::stream::{ReadOptions, Reason, Report, Skipped};
use crate::{
    text::Language,
    web::{base::Choice, parts::zone::ZoneField},
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub report: Rc<Report>,
    pub options: ReadOptions,
    pub on_change: Callback<ReadOptions>,
}

#[component]
pub(crate) fn LoadReport(props: &Props) -> Html {
    let report = &props.report;
    html! {
        <div class="load-report small" data-testid="load-report">
            <p><strong>{report.headline()}</strong></p>
            <dl>
                for (role, names) in report.fields_by_role() {
                    <div><dt>{columns::label(role)}</dt><dd>{names.join(", ")}</dd></div>
                }
            </dl>
            {for report.skipped.iter().map(skipped)}
            <ul>for note in report.notes() { <li>{note}</li> }</ul>
            {choices(props)}
        </div>
    }
}

fn skipped(skipped: &Skipped) -> Html {
    let unlisted = skipped.count - skipped.examples.len() as u64;
    html! {
        <div class="skipped">
            <p>{skipped.headline()}</p>
            <ul>
                for example in &skipped.examples { <li>{example}</li> }
                if unlisted > 0 { <li>{format!("and {unlisted} more")}</li> }
            </ul>
        </div>
    }
}

fn choices(
    Props {
        report,
        options,
        on_change,
    }: &Props,
) -> Html {
    let unread_times = report
        .skipped
        .iter()
        .any(|skipped| skipped.reason == Reason::BadTime);
    // Forgetting an answer brings its question back.
    let ask_again = |label: &str, forget: fn(&mut ReadOptions)| {
        let onclick = answer(options, on_change, move |options, _| forget(options));
        html! { <button class="link" {onclick}>{label}</button> }
    };
    let named = Language::all()
        .into_iter()
        .map(|language| (Some(language), language.name().into()));
    let languages: Vec<_> = [(None, "Detect in each document".into())]
        .into_iter()
        .chain(named)
        .collect();
    html! {
        <>
            if report.zoneless > 0 || unread_times || options.zone.is_some() {
                <ZoneField zone={options.zone.clone()} onchange={answer(options, on_change, |options, zone| options.zone = zone)}/>
            }
            <label class="field">{"Language"}
                <Choice<Option<Language>> label="Language" choices={languages} value={options.language}
                    onchange={answer(options, on_change, |options, language| options.language = language)}/>
            </label>
            if options.day_order.is_some() { {ask_again("Change the order of day and month", |options| options.day_order = None)} }
            if options.topic.is_some() { {ask_again("Open another topic", |options| options.topic = None)} }
            if options.encoding.is_some() { {ask_again("Change the encoding", |options| options.encoding = None)} }
            if let Some(preview) = &report.preview {
                <details key={format!("{:?}", (&preview.columns, &preview.proposed))}>
                    <summary>{"Choose other columns"}</summary>
                    <ColumnPicker
                        preview={preview.clone()}
                        earlier={options.columns.clone()}
                        onsubmit={answer(options, on_change, |options, columns| options.columns = columns)}
                    />
                </details>
            }
        </>
    }
}
