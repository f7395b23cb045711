//! Saving a run file: what is on screen, and whatever else the user ticks.

use yew::{platform::spawn_local, prelude::*};

use super::{contents_list::contents_list, title, whole};
use crate::web::{
    base::download::{download_blob, file_stem},
    share::{
        contents::{Contents, describe},
        extract::{Piece, fill_listings},
        saved_run::{self, EXTENSION},
    },
    state::context::{App, use_app},
};

/// The section of the Export dialog.
#[component]
pub(super) fn RunFile() -> Html {
    let app = use_app();
    let added = use_state(Vec::new);
    let shown = Piece::shown(&app.view);
    // The dialog is drawn at every tick.
    let subject = (
        app.id.clone(),
        app.files.clone(),
        app.models.len(),
        Vec::clone(&added),
    );
    let made = use_memo(subject, |(.., added)| {
        let whole = whole(&app);
        let is_offered = |(piece, _): &(Piece, &str)| {
            *piece != shown && !describe(&whole.only(&[*piece])).is_empty()
        };
        let offered: Vec<_> = Piece::ALL.into_iter().filter(is_offered).collect();
        let pieces = [added.as_slice(), &[shown]].concat();
        (Contents::of(&whole.only(&pieces), &whole), offered, pieces)
    });
    let (contents, offered, pieces) = &*made;
    let offer = |&(piece, label): &(Piece, &'static str)| {
        let (is_added, added) = (added.contains(&piece), added.clone());
        let onchange = move |_| {
            let others = added.iter().copied().filter(|other| *other != piece);
            added.set(others.chain((!is_added).then_some(piece)).collect());
        };
        html! { <label class="row"><input type="checkbox" checked={is_added} {onchange}/>{label}</label> }
    };
    html! {
        <section aria-label="Run file">
            <div class="spread"><h3>{"Run file"}</h3>{save_button(&app, pieces.clone())}</div>
            <p class="muted">{"One file, of any size, that restores this work when it is opened here."}</p>
            {contents_list(&app, contents)}
            if !offered.is_empty() {
                <fieldset class="also"><legend>{"Also include"}</legend>{for offered.iter().map(offer)}</fieldset>
            }
        </section>
    }
}

pub(super) fn save_button(app: &App, pieces: Vec<Piece>) -> Html {
    let app = app.clone();
    html! { <button type="button" onclick={move |_| spawn_local(save(app.clone(), pieces.clone()))}>{"Save run file"}</button> }
}

async fn save(app: App, pieces: Vec<Piece>) {
    let mut parcel = whole(&app).only(&pieces);
    let filled = fill_listings(&mut parcel.work.view, &app.view).await;
    let filled = filled.map_err(|failure| failure.message);
    match filled.and_then(|()| saved_run::write(&parcel)) {
        Ok(blob) => download_blob(&format!("{}.{EXTENSION}", file_stem(title(&app))), blob),
        Err(cause) => app
            .dispatch
            .complain(format!("The run could not be saved: {cause}")),
    }
}
