//! A modal dialog that is open for as long as it is drawn.

use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::dom;

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub title: AttrValue,
    /// Told when it closes: by Escape, or by a form whose method is `dialog`.
    pub onclose: Callback<()>,
    pub children: Html,
}

#[component]
pub(crate) fn Dialog(props: &Props) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        if let Some(dialog) = node.cast::<HtmlDialogElement>() {
            dom::log_failure(dialog.show_modal());
        }
    });
    html! {
        <dialog ref={node} aria-label={&props.title} onclose={props.onclose.reform(|_| ())}>
            <h2>{&props.title}</h2>
            {props.children.clone()}
        </dialog>
    }
}
