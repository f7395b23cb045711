//! A drop-down list of typed values.

use web_sys::HtmlSelectElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub(crate) struct Props<T: PartialEq> {
    /// Its name for screen readers.
    pub label: AttrValue,
    pub choices: Vec<(T, AttrValue)>,
    pub value: T,
    pub onchange: Callback<T>,
}

#[component]
pub(crate) fn Choice<T: Clone + PartialEq + 'static>(props: &Props<T>) -> Html {
    let node = use_node_ref();
    let chosen = props
        .choices
        .iter()
        .position(|(value, _)| *value == props.value);
    {
        // Once the user has chosen, a browser no longer heeds the `selected` attribute.
        let node = node.clone();
        use_effect_with((chosen, props.choices.len()), move |(chosen, _)| {
            if let Some(select) = node.cast::<HtmlSelectElement>() {
                select.set_selected_index(chosen.map_or(-1, |index| index as i32));
            }
        });
    }
    let (choices, onchange) = (props.choices.clone(), props.onchange.clone());
    let onchange = move |event: Event| {
        let index = event
            .target_unchecked_into::<HtmlSelectElement>()
            .selected_index();
        if let Some((value, _)) = usize::try_from(index).ok().and_then(|at| choices.get(at)) {
            onchange.emit(value.clone());
        }
    };
    html! {
        <select ref={node} aria-label={&props.label} {onchange}>
            for (_, label) in &props.choices { <option>{label}</option> }
        </select>
    }
}
