//! A target and queries from Wikipedia, and the credit that goes with them.

mod picker;

pub(super) use picker::{Picked, Picker};
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use crate::{
    follow::wikipedia::Credit,
    web::{
        components::SourceLink,
        context::{App, use_app},
        format,
        view::View,
    },
};

/// How many characters of a text serve to recognise it.
const OPENING: usize = 40;

/// Where a target came from. It is credited while it keeps its opening, whatever else is edited.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Borrowed {
    credit: Credit,
    opening: String,
}

impl Borrowed {
    fn new(credit: Credit, text: &str) -> Self {
        let opening = text.chars().take(OPENING).collect();
        Self { credit, opening }
    }

    fn of(view: &View) -> Option<&Self> {
        let target = view.options.target.as_deref()?;
        (view.borrowed.as_ref()).filter(|borrowed| target.contains(&borrowed.opening))
    }

    pub(super) fn line(&self) -> Html {
        let credit = &self.credit;
        html! {
            <>
                {"Text from Wikipedia’s "}
                <SourceLink source={Some(credit.title.clone())} url={Some(credit.url.clone())}/>
                {format!(" as of {}, by its contributors, under ", format::date_time(credit.revised))}
                <SourceLink source={Some(credit.licence.clone())} url={Some(credit.licence_url.clone())}/>
                {"."}
            </>
        }
    }
}

/// The credit of the target on screen, in plain text.
pub(super) fn credit_line(app: &App) -> Option<String> {
    match app.view.options.target {
        Some(_) => Borrowed::of(&app.view).map(|borrowed| borrowed.credit.to_string()),
        None => app.record.as_ref()?.event.credit.clone(),
    }
}

/// Under the target: whose text it is, and the way to take one from Wikipedia.
#[component]
pub(crate) fn TargetSource() -> Html {
    let app = use_app();
    let picking = use_state_eq(|| false);
    let Some(record) = &app.record else {
        return Html::default();
    };
    let onpick = app.dispatch.on_edit(|view, picked: Picked| {
        view.options.queries = picked.queries;
        view.options.target = Some(picked.target);
        view.borrowed = Some(picked.source);
    });
    let (open, close) = (picking.setter(), picking.setter());
    html! {
        <div class="small muted target-source">
            if let Some(borrowed) = Borrowed::of(&app.view) {
                <p>{borrowed.line()}</p>
            } else if let Some(credit) = credit_line(&app) {
                <p>{credit}</p>
            }
            <button class="link" onclick={move |_| open.set(true)}>{"Use a Wikipedia article"}</button>
            if *picking {
                <Picker name={record.title().to_owned()} onset={record.onset().to_string()} {onpick} onclose={move |()| close.set(false)}/>
            }
        </div>
    }
}
