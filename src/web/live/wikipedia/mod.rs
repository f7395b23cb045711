//! A target and queries from Wikipedia, and the credit that goes with them.

mod credit;
mod picker;

pub(super) use credit::{credit, credit_line};
pub(super) use picker::{Picked, Picker};
use yew::prelude::*;

use crate::web::state::{Replaced, context::use_app};

/// Under the target: whose text it is, and the way to take one from Wikipedia.
#[component]
pub(crate) fn TargetSource() -> Html {
    let app = use_app();
    let picking = use_state_eq(|| false);
    let Some(record) = &app.record else {
        return Html::default();
    };
    let dispatch = app.dispatch.clone();
    let onpick = move |picked: Picked| {
        let notice = "The queries and the target now come from Wikipedia.".to_owned();
        dispatch.replace(Replaced::Event, notice, |view| {
            view.options.queries = picked.queries;
            view.options.target = Some(picked.target);
            view.borrowed = Some(picked.source);
        });
    };
    let (open, close) = (picking.setter(), picking.setter());
    html! {
        <div class="small muted target-source">
            if let Some(borrowed) = credit::borrowed(&app.view) {
                <p>{credit(borrowed)}</p>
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
