//! The credit that goes with a target from Wikipedia.

use yew::prelude::*;

use crate::web::{
    base::{SourceLink, format},
    state::{
        context::App,
        view::{View, feed::Borrowed},
    },
};

/// Where the target on screen came from, if from Wikipedia.
pub(super) fn borrowed(view: &View) -> Option<&Borrowed> {
    let target = view.options.target.as_deref()?;
    view.borrowed
        .as_ref()
        .filter(|borrowed| borrowed.is(target))
}

pub(crate) fn credit(borrowed: &Borrowed) -> Html {
    let credit = &borrowed.credit;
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

/// The credit of the target on screen, in plain text.
pub(crate) fn credit_line(app: &App) -> Option<String> {
    match app.view.options.target {
        Some(_) => borrowed(&app.view).map(|borrowed| borrowed.credit.to_string()),
        None => app.record.as_ref()?.event.credit.clone(),
    }
}
