//! The buttons that play, step and zoom, and the clock beside them.

use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;
use yew::prelude::*;

use crate::web::{
    base::{Choice, Icon, dom, format, icon},
    state::{
        Action, Control, Speed,
        context::{use_app, use_clock},
    },
};

/// One press zooms by this factor.
pub(crate) const ZOOM_STEP: f64 = 2.0;

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    /// Further controls, placed before those for zooming.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub(crate) fn Transport(props: &Props) -> Html {
    let (app, clock) = (use_app(), use_clock());
    let button = |label: &'static str, name: &'static str, control: Control| {
        html! {
            <button
                class={classes!("icon", if control == Control::PlayOrPause { "primary" } else { "quiet" })}
                aria-label={label}
                title={label}
                data-testid={(control == Control::ToEnd).then_some("skip-to-end")}
                onclick={app.dispatch.on(move |_| Action::Control(control))}
            ><Icon {name}/></button>
        }
    };
    let (play_label, play_icon) = match app.playing {
        true => ("Pause", icon::PAUSE),
        false => ("Play", icon::PLAY),
    };
    let (now, (onset, _)) = (app.now(), app.span());
    html! {
        <div class="transport" role="group" aria-label="Playback">
            <div class="buttons">
                {button("Skip to the start", icon::TO_START, Control::ToStart)}
                {button("Previous update", icon::PREVIOUS, Control::Previous)}
                {button(play_label, play_icon, Control::PlayOrPause)}
                {button("Next update", icon::NEXT, Control::Next)}
                {button("Skip to the end", icon::TO_END, Control::ToEnd)}
            </div>
            <p class="clock num">
                <strong>{format::elapsed(now.seconds_since(onset))}</strong>
                if app.has_begun() { <span>{clock.date_time(now)}</span> }
            </p>
            <Choice<Speed>
                label="Speed"
                choices={Speed::CHOICES.map(|(speed, label)| (speed, label.into())).to_vec()}
                value={app.speed}
                onchange={app.dispatch.on(|speed| Action::Control(Control::Speed(speed)))}
            />
            <div class="extra">{props.children.clone()}</div>
            <div class="buttons zoom">
                {button("Zoom out", icon::MINUS, Control::Zoom(ZOOM_STEP, None))}
                {button("Zoom in", icon::PLUS, Control::Zoom(1.0 / ZOOM_STEP, None))}
                {button("Show the whole event", icon::FIT, Control::ZoomToFit)}
                <button class="icon quiet keys" aria-label="Keyboard shortcuts" title="Keyboard shortcuts" onclick={|_| show_shortcuts()}>
                    <Icon name={icon::KEYBOARD}/>
                </button>
            </div>
        </div>
    }
}

/// Opens the list of shortcuts.
pub(crate) fn show_shortcuts() {
    if let Some(sheet) = dom::find("#shortcuts") {
        dom::log_failure(sheet.unchecked_ref::<HtmlDialogElement>().show_modal());
    }
}
