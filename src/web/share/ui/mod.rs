//! What the user sees of sharing.

mod awaited;
mod contents_list;
mod copy_link;
mod earlier;
mod export_dialog;
mod news;
mod recent_list;
mod run_file;
mod trouble;

use std::rc::Rc;

use yew::{html::ChildrenProps, prelude::*};

pub(crate) use self::recent_list::Recent;
use self::{copy_link::CopyLink, export_dialog::ExportDialog};
use super::{
    extract::{self, Parcel},
    place,
    provider::Sharing,
};
use crate::web::{
    base::Icon,
    state::{
        context::{App, use_app},
        view::View,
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

/// What there is to say about kept work, above the open tab.
#[component]
pub(crate) fn Banner() -> Html {
    html! { <><trouble::Trouble/><awaited::Awaited/><earlier::Earlier/></> }
}

/// A link from an embedded view to the same stream on the whole page.
#[component]
pub(crate) fn FullPageLink() -> Html {
    let app = use_app();
    let on_its_own = |view: &View| View {
        embed: false,
        ..extract::for_address(view)
    };
    let place = use_context::<Sharing>().and_then(|sharing| sharing.place(&app, on_its_own));
    // While it plays, the link need not be written anew for every frame.
    let settled = (!app.playing).then(|| app.view.clone());
    let address = use_memo((settled, place.is_some()), |_| {
        Some(place::address(&place?.link().fragment))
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

/// All that the user has open.
fn whole(app: &App) -> Parcel {
    Parcel {
        work: app.work.clone(),
        labels: Rc::clone(&app.desk.sheet.0),
    }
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
