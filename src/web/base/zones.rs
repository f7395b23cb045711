//! The browser's time zones, which spare the page from carrying a table of them.

use js_sys::{Array, Date, Function, Intl, Object, Reflect};
use wasm_bindgen::{JsCast, JsValue};

use crate::stream::Clock;

pub(crate) fn own() -> Option<String> {
    let options = Intl::DateTimeFormat::new(&Array::new(), &Object::new()).resolved_options();
    Reflect::get(&options, &"timeZone".into()).ok()?.as_string()
}

pub(crate) fn known() -> Option<Vec<String>> {
    let (intl, list) = of_intl("supportedValuesOf")?;
    let zones = Array::from(&list.call1(&intl, &"timeZone".into()).ok()?);
    Some(zones.iter().filter_map(|zone| zone.as_string()).collect())
}

/// `None` for a zone that the browser does not know.
pub(crate) fn clock(zone: &str) -> Option<Clock> {
    let options = Object::new();
    for (key, value) in [("timeZone", zone), ("timeZoneName", "longOffset")] {
        Reflect::set(&options, &key.into(), &value.into()).ok()?;
    }
    let format = Reflect::construct(
        &of_intl("DateTimeFormat")?.1,
        &Array::of2(&"en".into(), &options),
    )
    .ok()?;
    let format = format.unchecked_into::<Intl::DateTimeFormat>().format();
    Some(Clock::new(zone, move |time| {
        let written = format.call1(&JsValue::NULL, &Date::new(&(time.millis() as f64).into()));
        written
            .ok()
            .and_then(|written| offset(&written.as_string()?))
            .unwrap_or(0)
    }))
}

/// The seconds in the end of "1/14/2031, GMT+05:30".
fn offset(written: &str) -> Option<i32> {
    let mut figures = written.rsplit_once("GMT")?.1.chars();
    let sign = if figures.next()? == '+' { 1 } else { -1 };
    let parts = figures.as_str().split(':').zip([3600, 60, 1]);
    parts
        .map(|(part, unit)| Some(sign * part.parse::<i32>().ok()? * unit))
        .sum()
}

fn of_intl(name: &str) -> Option<(JsValue, Function)> {
    let intl = Reflect::get(&js_sys::global(), &"Intl".into()).ok()?;
    let function = Reflect::get(&intl, &name.into()).ok()?.dyn_into().ok()?;
    Some((intl, function))
}
