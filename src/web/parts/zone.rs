//! The choice of a time zone.

use yew::prelude::*;

use crate::web::base::{Choice, zones};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    #[prop_or("Zone of times that name none")]
    pub label: &'static str,
    /// UTC if absent.
    pub zone: Option<String>,
    pub onchange: Callback<Option<String>>,
}

#[component]
pub(crate) fn ZoneField(
    Props {
        label,
        zone,
        onchange,
    }: &Props,
) -> Html {
    let choices = use_memo(zone.clone(), |zone| choices(zone.as_ref()));
    html! {
        <label class="field">
            {*label}
            <Choice<Option<String>> label={*label} choices={(*choices).clone()} value={zone.clone()} {onchange}/>
        </label>
    }
}

/// UTC, the user's own zone, and then all the others.
fn choices(current: Option<&String>) -> Vec<(Option<String>, AttrValue)> {
    let own = zones::own().filter(|zone| zone != "UTC");
    let mut others = zones::known().unwrap_or_default();
    others.extend(current.filter(|zone| !others.contains(zone)).cloned());
    others.retain(|zone| Some(zone) != own.as_ref());
    let choice = |zone: String, note| {
        (
            Some(zone.clone()),
            format!("{}{note}", zone.replace('_', " ")).into(),
        )
    };
    let own = own.map(|zone| choice(zone, " (yours)"));
    let others = others.into_iter().map(|zone| choice(zone, ""));
    [(None, "UTC".into())]
        .into_iter()
        .chain(own)
        .chain(others)
        .collect()
}
