//! What the user sees of sharing.

mod banner;
mod copy_link;
mod export_dialog;
mod recent_list;

use yew::{html::ChildrenProps, prelude::*};

pub(crate) use self::{banner::Banner, recent_list::Recent};
use self::{copy_link::CopyLink, export_dialog::ExportDialog};
use super::{
    link::parts,
    place,
    provider::Sharing,
    saved_run::{EXTENSION, SavedRun},
};
use crate::web::{
    base::{
        Icon,
        download::{download_blob, file_stem},
    },
    state::{
        Action, Notice,
        context::{App, use_app},
        view::Source,
    },
};

const EXPORT_ICON: &str = "M12 15V4M7 9l5-5 5 5M4 15v5h16v-5";

/// The header's buttons. Its children are further sections of the Export dialog.
#[component]
pub(crate) fn Actions(props: &ChildrenProps) -> Html {
    let is_exporting = use_state(|| false);
    let (open, close) = (is_exporting.setter(), is_exporting.setter());
    html! {
        <>
            <button aria-haspopup="dialog" onclick={move |_| open.set(true)}>
                <Icon name={EXPORT_ICON}/>{"Export"}
            </button>
            <CopyLink/>
            if *is_exporting { <ExportDialog onclose={move |()| close.set(false)}>{props.children.clone()}</ExportDialog> }
        </>
    }
}

/// A link from an embedded view to the same stream on the whole page.
#[component]
pub(crate) fn FullPageLink() -> Html {
    let app = use_app();
    let place = use_context::<Sharing>().and_then(|sharing| sharing.place(&app));
    // While it plays, the link need not be written anew for every frame.
    let settled = (!app.playing).then(|| app.view.clone());
    let address = use_memo((settled, place.is_some()), |_| {
        let mut place = place?;
        place.view.embed = false;
        Some(place::address(&place.link().fragment))
    });
    html! {
        if let Some(address) = &*address {
            <a class="small" href={address.clone()} target="_blank" rel="noopener">{"Open in Tidings"}</a>
        }
    }
}

/// The name of the work on screen.
fn title(app: &App) -> &str {
    let record = app.record.as_ref().filter(|_| app.view.tab.has_clock());
    record.map_or(app.view.tab.label(), |record| record.title())
}

/// Saves one file that restores all that is on screen.
fn save_run(app: &App) {
    // A feed is fetched again, and goes on from what the browser has stored of it.
    let is_followed = matches!(app.view.source, Some(Source::Feed(_)));
    let saved = SavedRun {
        view: parts::of(&app.view),
        files: app
            .files
            .clone()
            .filter(|_| !is_followed)
            .unwrap_or_default(),
        judgments: app.judgments.as_deref().cloned(),
    };
    match saved.into_blob() {
        Ok(blob) => download_blob(&format!("{}.{EXTENSION}", file_stem(title(app))), blob),
        Err(cause) => {
            let text = format!("The run could not be saved: {cause}");
            app.dispatch(Action::Notify(Notice::problem(text)));
        }
    }
}

fn save_run_button(app: &App) -> Html {
    let app = app.clone();
    html! { <button type="button" onclick={move |_| save_run(&app)}>{"Save run file"}</button> }
}

/// Text to copy by hand, which is selected as soon as it has the focus.
fn copyable(label: &'static str, text: String, node: NodeRef) -> Html {
    let select = |event: FocusEvent| {
        let field: web_sys::HtmlInputElement = event.target_unchecked_into();
        field.select();
    };
    html! {
        <input ref={node} class="copyable" readonly=true aria-label={label} value={text} onfocus={select}/>
    }
}

/// A number of bytes, such as "84 KB".
fn file_size(bytes: u64) -> String {
    match bytes {
        ..1_000_000 => format!("{} KB", bytes.div_ceil(1000)),
        _ => format!("{:.1} MB", bytes as f64 / 1e6),
    }
}
