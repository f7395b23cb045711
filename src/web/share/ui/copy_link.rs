//! The button that copies a link, and the note that says what the link holds.

use std::rc::Rc;

use gloo::{events::EventListener, timers::callback::Timeout, utils::window};
use js_sys::Reflect;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Element, HtmlElement};
use yew::{platform::spawn_local, prelude::*};

use super::{contents_list::contents_list, copyable, run_file::save_button, whole};
use crate::web::{
    base::{Icon, dom, format, icon},
    share::{
        contents::Described,
        extract::{self, Piece},
        place,
        provider::Sharing,
    },
    state::context::{App, use_app},
};

const LINK_ICON: &str =
    "M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1";
/// Chat and mail programs may cut a link of more characters than this.
const SAFE_LENGTH: usize = 4_000;
/// How long a note stays if it leaves nothing to do.
const NOTE_MS: u32 = 6_000;

#[derive(Clone)]
enum Step {
    Closed,
    /// The user has asked, and the link is not ready.
    Asked,
    Made(Rc<Made>),
}

struct Made {
    link: Described,
    is_copied: bool,
}

#[component]
pub(super) fn CopyLink() -> Html {
    let app = use_app();
    let sharing = use_context::<Sharing>();
    let step = use_state(|| Step::Closed);
    let field = use_node_ref();
    let is_asked = matches!(*step, Step::Asked);
    let place = sharing
        .as_ref()
        .filter(|_| is_asked)
        .and_then(|sharing| sharing.place(&app, extract::for_link));
    let (made, asked, closed) = (step.setter(), step.setter(), step.setter());
    let whole = place.is_some().then(|| whole(&app));
    let dispatch = app.dispatch.clone();
    use_effect_with(place.is_some(), move |_| {
        let Some((mut place, whole)) = place.zip(whole) else {
            return;
        };
        spawn_local(async move {
            if let Err(failure) = extract::fill_listings(&mut place.view, &whole.work.view).await {
                dispatch.complain(format!("The link could not be made: {}", failure.message));
                return made.set(Step::Closed);
            }
            let link = Described::of(&place, &whole);
            let is_copied = copy(&place::address(&link.fragment)).await;
            made.set(Step::Made(Rc::new(Made { link, is_copied })));
        });
    });
    let close = use_callback((), move |(), ()| closed.set(Step::Closed));
    use_dismissal(!matches!(*step, Step::Closed), &close);
    let is_done = matches!(&*step, Step::Made(made) if made.is_copied && !made.may_fall_short() && made.link.contents.left_out.is_empty());
    use_effect_with((is_done, close.clone()), |(is_done, close)| {
        let close = close.clone();
        let timer = is_done.then(|| Timeout::new(NOTE_MS, move || close.emit(())));
        move || drop(timer)
    });
    let by_hand = matches!(&*step, Step::Made(made) if !made.is_copied);
    use_effect_with((by_hand, field.clone()), |(_, field)| {
        if let Some(field) = field.cast::<HtmlElement>() {
            dom::log_failure(field.focus());
        }
    });

    let note = match &*step {
        Step::Closed => None,
        Step::Asked => Some(html! { <p><strong>{"Making the link…"}</strong></p> }),
        Step::Made(made) => Some(made.note(&app, field)),
    };
    html! {
        <div class="copy-link">
            <button class="primary" data-testid="copy-link" onclick={move |_| asked.set(Step::Asked)}>
                <Icon name={LINK_ICON}/>{"Copy link"}
                if sharing.is_some_and(|sharing| sharing.carries_files(&app)) {
                    <span class="with-data" title="The link, and this page's address, carry your file">{" with data"}</span>
                }
            </button>
            <div role="status">
                if let Some(note) = note {
                    <div class="menu-body link-note">
                        <div class="stack">{note}</div>
                        <button class="icon quiet" aria-label="Close" onclick={close.reform(|_| ())}>
                            <Icon name={icon::CLOSE}/>
                        </button>
                    </div>
                }
            </div>
        </div>
    }
}

/// Closes the note on Escape, or on a press anywhere else.
#[hook]
fn use_dismissal(is_open: bool, close: &Callback<()>) {
    use_effect_with((is_open, close.clone()), |(is_open, close)| {
        let listen = |name, dismisses: fn(&Event) -> bool| {
            let close = close.filter_reform(|dismisses: bool| dismisses.then_some(()));
            EventListener::new(&window(), name, move |event| {
                close.emit(dismisses(event));
            })
        };
        let listeners = is_open.then(|| {
            [
                listen("keydown", is_escape),
                listen("pointerdown", is_outside),
            ]
        });
        move || drop(listeners)
    });
}

fn is_escape(event: &Event) -> bool {
    let event = event.dyn_ref::<KeyboardEvent>();
    event.is_some_and(|event| event.key() == "Escape")
}

fn is_outside(event: &Event) -> bool {
    let target = event.target_dyn_into::<Element>();
    target.is_none_or(|target| !matches!(target.closest(".copy-link"), Ok(Some(_))))
}

/// Whether the text is now on the clipboard, which is absent without HTTPS and may be refused.
async fn copy(text: &str) -> bool {
    let navigator = window().navigator();
    Reflect::get(&navigator, &"clipboard".into()).is_ok_and(|clipboard| clipboard.is_object())
        && JsFuture::from(navigator.clipboard().write_text(text))
            .await
            .is_ok()
}

impl Made {
    /// Whether a run file is worth offering instead.
    fn may_fall_short(&self) -> bool {
        self.link.lacks_something || self.link.fragment.len() > SAFE_LENGTH
    }

    fn note(&self, app: &App, field: NodeRef) -> Html {
        let link = &self.link;
        html! {
            <>
                if self.is_copied {
                    <p><strong>{"Link copied"}</strong></p>
                } else {
                    <p><strong>{"Copy this link"}</strong></p>
                    <p>{"This browser did not let the page use the clipboard."}</p>
                    {copyable("Link to this view", place::address(&link.fragment), field)}
                }
                <p>{link.effect}</p>
                {contents_list(app, &link.contents)}
                if link.fragment.len() > SAFE_LENGTH {
                    <p>{format!("It is {} long, so a chat or mail program may cut it short.", format::file_size(link.fragment.len() as u64))}</p>
                }
                if self.may_fall_short() {
                    <details>
                        <summary>{"What a run file would hold"}</summary>
                        {contents_list(app, &link.in_file)}
                    </details>
                    <div class="row">{save_button(app, vec![Piece::shown(&app.view)])}<span class="muted">{"All of this view, at any size"}</span></div>
                }
            </>
        }
    }
}
