//! The button that copies a link, and the note that says what the link holds.

use std::rc::Rc;

use gloo::{events::EventListener, timers::callback::Timeout, utils::window};
use js_sys::Reflect;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Element, HtmlElement};
use yew::{platform::spawn_local, prelude::*};

use super::{copyable, file_size, save_run_button};
use crate::web::{
    base::{Icon, dom, icon},
    share::{
        link::Written,
        place::{self, Place},
        provider::Sharing,
    },
    state::{
        context::{App, use_app},
        view::Source,
    },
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
    place: Place,
    link: Written,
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
        .and_then(|sharing| sharing.place(&app));
    let (made, asked, closed) = (step.setter(), step.setter(), step.setter());
    use_effect_with(place.is_some(), move |_| {
        let Some(place) = place.map(Place::for_others) else {
            return;
        };
        spawn_local(async move {
            let link = place.link();
            let is_copied = copy(&place::address(&link.fragment)).await;
            made.set(Step::Made(Rc::new(Made {
                place,
                link,
                is_copied,
            })));
        });
    });
    let close = use_callback((), move |(), ()| closed.set(Step::Closed));
    use_dismissal(!matches!(*step, Step::Closed), &close);
    let is_done = matches!(&*step, Step::Made(made) if made.is_copied && !made.may_fall_short());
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
                if sharing.is_some_and(|sharing| sharing.carries_files()) {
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
    /// Whether a saved run is worth offering instead.
    fn may_fall_short(&self) -> bool {
        let Written {
            fragment, left_out, ..
        } = &self.link;
        self.place.lacks_files() || fragment.len() > SAFE_LENGTH || !left_out.is_empty()
    }

    fn note(&self, app: &App, field: NodeRef) -> Html {
        let Self { place, link, .. } = self;
        html! {
            <>
                if self.is_copied {
                    <p><strong>{"Link copied"}</strong></p>
                } else {
                    <p><strong>{"Copy this link"}</strong></p>
                    <p>{"This browser did not let the page use the clipboard."}</p>
                    {copyable("Link to this view", place::address(&link.fragment), field)}
                }
                <p>{contents(place, link)}</p>
                if !link.left_out.is_empty() {
                    <p class="link-warning">{format!("Too large for a link, and left out: {}.", link.left_out.join(", "))}</p>
                }
                if link.fragment.len() > SAFE_LENGTH {
                    <p>{format!("It is {} long, so a chat or mail program may cut it short.", file_size(link.fragment.len() as u64))}</p>
                }
                if self.may_fall_short() {
                    <div class="row">{save_run_button(app)}<span class="muted">{"One file that restores everything"}</span></div>
                }
            </>
        }
    }
}

/// What someone who is given the link will get.
pub(super) fn contents(place: &Place, link: &Written) -> String {
    let stream = match &place.view.source {
        Some(Source::Files(_)) if place.data().is_some() => {
            "The link carries your data: anyone who has it can read the whole file."
        }
        Some(Source::Files(_)) => {
            "This stream is too large to travel in a link. The link asks for the same file, and \
             checks that it is the same."
        }
        Some(Source::Feed(_)) => "The link opens this view, and fetches the same feed.",
        Some(Source::Demo(_)) | None => "The link opens this exact view.",
    };
    let has_texts =
        place.view.options.target.is_some() || place.view.revisions != Default::default();
    if link.has_long_part || has_texts {
        return format!("{stream} Texts and models that you added travel inside it.");
    }
    stream.to_owned()
}
