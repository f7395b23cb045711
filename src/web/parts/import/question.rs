//! Asks what a file leaves open, in place of an error.

use yew::prelude::*;

use super::{answer, columns::ColumnPicker};
use crate::web::parts::zone::ZoneField;
use crate::{
    stream::{DayOrder, Preview, Problem, ReadError, ReadOptions, Time, Topic},
    web::base::{Icon, dom, format, icon},
};

/// A longer list of topics is narrowed by searching.
const MOST_TOPICS: usize = 12;
const ENCODINGS: [(&str, &str); 8] = [
    ("windows-1252", "Western European"),
    ("windows-1250", "Central European"),
    ("windows-1251", "Cyrillic"),
    ("windows-1256", "Arabic"),
    ("gb18030", "Chinese"),
    ("shift_jis", "Japanese"),
    ("euc-kr", "Korean"),
    ("macintosh", "Older Mac"),
];

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub error: ReadError,
    /// The options that led to the error.
    pub options: ReadOptions,
    pub on_answer: Callback<ReadOptions>,
    pub on_cancel: Callback<()>,
}

impl Props {
    fn answer<T>(&self, change: impl Fn(&mut ReadOptions, T) + 'static) -> Callback<T> {
        answer(&self.options, &self.on_answer, change)
    }
}

#[component]
pub(crate) fn ImportQuestion(props: &Props) -> Html {
    let (heading, answers) = match &props.error.problem {
        Problem::Columns(preview) => ("Which columns hold the news?", columns(props, preview)),
        Problem::DayOrder {
            day_first,
            month_first,
            ..
        } => (
            "Is the day or the month first?",
            day_order(props, *day_first, *month_first),
        ),
        Problem::Topic(topics) => {
            let onchoose = props.answer(|options, id| options.topic = Some(id));
            (
                "Which event should be opened?",
                html! { <Topics topics={topics.clone()} {onchoose}/> },
            )
        }
        Problem::Encoding(_) | Problem::UnknownEncoding(_) => {
            ("Which alphabet was the file saved in?", encodings(props))
        }
        Problem::UnknownZone(_) => ("Which time zone is meant?", zone(props)),
        _ => {
            let onclick = props.answer(|options, _| options.skip_broken = true);
            (
                "Part of the file is broken",
                html! {
                    // Once asked for, skipping has failed to help.
                    if !props.options.skip_broken { <div class="row"><button {onclick}>{"Leave out what is broken"}</button></div> }
                },
            )
        }
    };
    let cause = match &props.error.problem {
        Problem::Topic(topics) => format!(
            "These files hold {}.",
            format::plural(topics.len(), "event")
        ),
        _ => format!("{}.", props.error),
    };
    html! {
        <section class="import-question stack" aria-label={heading}>
            <header>
                <div role="alert"><h2>{heading}</h2><p class="muted small">{cause}</p></div>
                <button class="icon quiet" aria-label="Dismiss" onclick={props.on_cancel.reform(drop)}><Icon name={icon::CLOSE}/></button>
            </header>
            {answers}
        </section>
    }
}

fn columns(props: &Props, preview: &Preview) -> Html {
    let onsubmit = props.answer(|options, columns| options.columns = columns);
    // The key makes the picker start afresh for another file.
    let picker = html! {
        <ColumnPicker key={preview.columns.join("\n")} preview={preview.clone()} earlier={props.options.columns.clone()} {onsubmit}/>
    };
    html! {
        <>
            {for [picker]}
            // A time such as "08:35 IST" is read once the user has said which zone that is.
            if preview.detail.is_some() { {zone(props)} }
        </>
    }
}

fn zone(props: &Props) -> Html {
    let onchange = props.answer(|options, zone| options.zone = zone);
    html! { <div class="row"><ZoneField zone={props.options.zone.clone()} {onchange}/></div> }
}

fn day_order(props: &Props, day_first: Time, month_first: Time) -> Html {
    let button = |order, label, time| {
        let written = format::date_time(time);
        let date = written.split(',').next().unwrap_or_default();
        option(
            label,
            date,
            props.answer(move |options, _| options.day_order = Some(order)),
        )
    };
    html! {
        <div class="options">
            {button(DayOrder::DayFirst, "Day first", day_first)}
            {button(DayOrder::MonthFirst, "Month first", month_first)}
        </div>
    }
}

fn encodings(props: &Props) -> Html {
    let button = |(label, name): (&'static str, &str)| {
        option(
            name,
            label,
            props.answer(move |options, _| options.encoding = Some(label.to_owned())),
        )
    };
    html! { <div class="options">{for ENCODINGS.map(button)}</div> }
}

fn option(name: &str, detail: &str, onclick: Callback<MouseEvent>) -> Html {
    html! { <button {onclick}><strong>{name}</strong>{" "}<span class="muted">{detail}</span></button> }
}

#[derive(PartialEq, Properties)]
struct TopicsProps {
    topics: Vec<Topic>,
    onchoose: Callback<String>,
}

#[component]
fn Topics(TopicsProps { topics, onchoose }: &TopicsProps) -> Html {
    let search = use_state(String::new);
    let wanted = search.trim().to_lowercase();
    let matching = topics
        .iter()
        .filter(|topic| topic.id == wanted || topic.title.to_lowercase().contains(&wanted));
    let button = |topic: &Topic| {
        let (id, number) = (topic.id.clone(), format!("Topic {}", topic.id));
        let onclick = onchoose.reform(move |_| id.clone());
        match topic.title.as_str() {
            "" => option(&number, "", onclick),
            title => option(title, &number, onclick),
        }
    };
    let oninput = move |event: InputEvent| search.set(dom::value(&event));
    html! {
        <>
            if topics.len() > MOST_TOPICS {
                <label class="field">
                    {format!("Search the events ({} match)", format::count(matching.clone().count()))}
                    <input type="search" {oninput}/>
                </label>
            }
            <div class="options">{for matching.take(MOST_TOPICS).map(button)}</div>
        </>
    }
}
