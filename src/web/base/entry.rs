//! A field that takes effect once the user has finished with it.

use yew::prelude::*;

use super::dom;

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    /// The input's `type`.
    pub kind: &'static str,
    pub value: AttrValue,
    pub onchange: Callback<String>,
    /// Its name for screen readers, where its `<label>` does not give one.
    #[prop_or_default]
    pub label: Option<AttrValue>,
    #[prop_or_default]
    pub min: Option<AttrValue>,
    #[prop_or_default]
    pub max: Option<AttrValue>,
    #[prop_or_default]
    pub step: Option<AttrValue>,
}

/// Yew writes an input's value back whenever it draws, which would undo an edit that is under way.
#[component]
pub(crate) fn Entry(props: &Props) -> Html {
    let draft = use_state(|| None::<AttrValue>);
    let oninput = {
        let draft = draft.setter();
        move |event: InputEvent| draft.set(Some(dom::value(&event).into()))
    };
    let onchange = {
        let (draft, onchange) = (draft.setter(), props.onchange.clone());
        // A date reports a change at every key, so its edit lasts until it is left.
        let is_finished = props.kind != "datetime-local";
        move |event: Event| {
            onchange.emit(dom::value(&event));
            if is_finished {
                draft.set(None);
            }
        }
    };
    let value = draft.as_ref().unwrap_or(&props.value).clone();
    html! {
        <input
            type={props.kind}
            aria-label={&props.label}
            min={&props.min}
            max={&props.max}
            step={&props.step}
            {value}
            {oninput}
            {onchange}
            onblur={move |_| draft.set(None)}
        />
    }
}
