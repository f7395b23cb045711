//! The choice of a zone for times that name none.

use js_sys::{Array, Function, Intl, Object, Reflect};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::web::base::Choice;

const LABEL: &str = "Zone of times that name none";

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    /// UTC if absent.
    pub zone: Option<String>,
    pub onchange: Callback<Option<String>>,
}

#[component]
pub(super) fn ZoneField(Props { zone, onchange }: &Props) -> Html {
    let choices = use_memo(zone.clone(), |zone| choices(zone.as_ref()));
    html! {
        <label class="field">
            {LABEL}
            <Choice<Option<String>> label={LABEL} choices={(*choices).clone()} value={zone.clone()} {onchange}/>
        </label>
    }
}

/// UTC, the user's own zone, and then all the others.
fn choices(current: Option<&String>) -> Vec<(Option<String>, AttrValue)> {
    let own = own_zone().filter(|zone| zone != "UTC");
    let mut others = known_zones().unwrap_or_default();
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

fn own_zone() -> Option<String> {
    let options = Intl::DateTimeFormat::new(&Array::new(), &Object::new()).resolved_options();
    Reflect::get(&options, &"timeZone".into()).ok()?.as_string()
}

/// The browser's list, which spares the page from carrying one.
fn known_zones() -> Option<Vec<String>> {
    let intl = Reflect::get(&js_sys::global(), &"Intl".into()).ok()?;
    let list: Function = Reflect::get(&intl, &"supportedValuesOf".into())
        .ok()?
        .dyn_into()
        .ok()?;
    let zones = Array::from(&list.call1(&intl, &"timeZone".into()).ok()?);
    Some(zones.iter().filter_map(|zone| zone.as_string()).collect())
}
