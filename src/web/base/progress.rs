//! A bar for work that takes a while.

use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    /// From 0, which is shown as not yet known, to 1.
    pub fraction: f32,
    pub label: AttrValue,
    #[prop_or_default]
    pub oncancel: Option<Callback<()>>,
}

#[component]
pub(crate) fn Progress(props: &Props) -> Html {
    let percent = (props.fraction.clamp(0.0, 1.0) * 100.0) as u8;
    html! {
        <div class="progress">
            <span class="num">{&props.label}</span>
            <div role="progressbar" aria-label={&props.label} aria-valuenow={percent.to_string()}>
                <div class={classes!((percent == 0).then_some("waiting"))} style={format!("width:{percent}%")}/>
            </div>
            if let Some(oncancel) = &props.oncancel {
                <button onclick={oncancel.reform(|_| ())}>{"Cancel"}</button>
            }
        </div>
    }
}
