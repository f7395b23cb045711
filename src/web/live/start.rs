//! The way in, on the start page: a name, feeds, or both.

use yew::prelude::*;

use super::{
    draft::Draft,
    net,
    preferences::Preferences,
    wikipedia::{Picked, Picker, credit},
};
use crate::{
    follow::{DEFAULT_PAUSE_SECONDS, gdelt, posts},
    web::{
        base::{dom, format},
        share,
        state::{
            context::{App, use_app},
            view::Source,
            work::Work,
        },
    },
};

#[component]
pub(crate) fn Start() -> Html {
    let (app, follow) = (use_app(), share::use_follow());
    let draft = use_state(|| Draft {
        gdelt_api: Preferences::read().gdelt_api,
        wikipedia_api: Preferences::read().wikipedia_api,
        mastodon_api: posts::MASTODON.to_owned(),
        bluesky_api: posts::BLUESKY.to_owned(),
        ..Draft::default()
    });
    let article = use_state(|| None::<Picked>);
    let picking = use_state_eq(|| false);
    let problem = use_state_eq(|| None);
    let typed = |field: fn(&mut Draft) -> &mut String| {
        let draft = draft.clone();
        move |event: InputEvent| {
            let mut changed = (*draft).clone();
            *field(&mut changed) = dom::value(&event);
            draft.set(changed);
        }
    };
    let toggle_gdelt = {
        let draft = draft.clone();
        move |_| {
            draft.set(Draft {
                use_gdelt: Some(!draft.uses_gdelt()),
                ..(*draft).clone()
            })
        }
    };
    let onpick = {
        let (draft, article) = (draft.clone(), article.setter());
        move |picked: Picked| {
            draft.set(Draft {
                queries: picked.queries.join("\n"),
                onset: picked
                    .onset
                    .map_or_else(|| draft.onset.clone(), |onset| onset.to_string()),
                ..(*draft).clone()
            });
            article.set(Some(picked));
        }
    };
    let onsubmit = {
        let (draft, article, problem) = (draft.clone(), article.clone(), problem.setter());
        move |event: SubmitEvent| {
            event.prevent_default();
            let work = settle(&app, &draft, article.as_ref());
            problem.set(work.map(|work| follow.emit(work)).err());
        }
    };
    let (open, close, forget) = (picking.setter(), picking.setter(), article.setter());
    html! {
        <section aria-labelledby="live-title">
            <h2 id="live-title">{"Or follow an event as it happens"}</h2>
            <form class="card stack live-form" {onsubmit}>
                <div class="columns">
                    <div>
                        <label class="field">{"Name of the event"}
                            <textarea rows="2" placeholder="Brenno earthquake" value={draft.queries.clone()} oninput={typed(|draft| &mut draft.queries)}/>
                            <small>{"Other names for it may follow, one a line."}</small>
                        </label>
                        <button type="button" class="link small" onclick={move |_| open.set(true)}>{"Look it up on Wikipedia"}</button>
                    </div>
                    <div>
                        <label class="field">{"Feed addresses"}
                            <textarea rows="2" spellcheck="false" placeholder="https://news.example/feed.xml" value={draft.addresses.clone()} oninput={typed(|draft| &mut draft.addresses)}/>
                            <small>{"Optional: RSS, Atom, JSON Feed or any stream file, one a line."}</small>
                        </label>
                        <label class="row small">
                            <input type="checkbox" checked={draft.uses_gdelt()} onchange={toggle_gdelt}/>
                            {"Search GDELT for headlines"}
                        </label>
                    </div>
                </div>
                <details>
                    <summary>{"Wikipedia’s edits, Mastodon and Bluesky"}</summary>
                    <div class="live-settings">
                        <label class="field">{"Article whose edits to follow"}
                            <input placeholder="2031 Brenno earthquake" value={draft.history.clone()} oninput={typed(|draft| &mut draft.history)}/>
                            <small>{"Its title. Sentences come ten minutes after they are written, if they still stand."}</small>
                        </label>
                        <label class="field">{"Mastodon hashtag"}
                            <input placeholder="#BrennoQuake" spellcheck="false" value={draft.hashtag.clone()} oninput={typed(|draft| &mut draft.hashtag)}/>
                            <small>{"Posts are unconfirmed until an outlet reports the same."}</small>
                        </label>
                        <label class="field">{"Bluesky accounts"}
                            <input placeholder="name.bsky.social" spellcheck="false" value={draft.accounts.clone()} oninput={typed(|draft| &mut draft.accounts)}/>
                            <small>{"Separated by spaces. Only posts that match the event’s name are kept."}</small>
                        </label>
                        <label class="field">{"Wiki to follow (API address)"}
                            <input value={draft.wikipedia_api.clone()} oninput={typed(|draft| &mut draft.wikipedia_api)}/>
                        </label>
                        <label class="field">{"Mastodon server"}
                            <input value={draft.mastodon_api.clone()} oninput={typed(|draft| &mut draft.mastodon_api)}/>
                        </label>
                        <label class="field">{"Bluesky API address"}
                            <input value={draft.bluesky_api.clone()} oninput={typed(|draft| &mut draft.bluesky_api)}/>
                        </label>
                    </div>
                </details>
                if article.is_some() && !draft.history.trim().is_empty() {
                    <p class="small">{"There will be no target, as Wikipedia is also a source."}</p>
                } else if let Some(picked) = &*article {
                    <p class="small">
                        {format!("The target is {}. ", format::plural(picked.target.split_whitespace().count(), "word"))}
                        {credit(&picked.source)}{" "}
                        <button type="button" class="link" onclick={move |_| forget.set(None)}>{"Use no target"}</button>
                    </p>
                }
                <details>
                    <summary>{"Period and settings"}</summary>
                    <div class="live-settings">
                        <label class="field">{"Onset (UTC)"}
                            <input placeholder="2031-01-14 03:00" value={draft.onset.clone()} oninput={typed(|draft| &mut draft.onset)}/>
                            <small>{"Without one, headlines and posts start a day ago, and edits ten days ago."}</small>
                        </label>
                        <label class="field">{"End (UTC)"}
                            <input value={draft.end.clone()} oninput={typed(|draft| &mut draft.end)}/>
                            <small>{"Without one, feeds are followed on, and GDELT is searched for ten days after any onset."}</small>
                        </label>
                        <label class="field">{"Seconds between fetches"}
                            <input inputmode="numeric" placeholder={DEFAULT_PAUSE_SECONDS.to_string()} value={draft.every.clone()} oninput={typed(|draft| &mut draft.every)}/>
                        </label>
                        <label class="field">{"GDELT query"}
                            <input placeholder={gdelt::query_for(&draft.name())} value={draft.gdelt_query.clone()} oninput={typed(|draft| &mut draft.gdelt_query)}/>
                        </label>
                        <label class="field">{"GDELT API address"}
                            <input value={draft.gdelt_api.clone()} oninput={typed(|draft| &mut draft.gdelt_api)}/>
                        </label>
                    </div>
                </details>
                if let Some(problem) = &*problem { <p class="notice problem" role="alert">{problem}</p> }
                <div class="row">
                    <button class="primary">{"Follow"}</button>
                    <p class="small muted">{promise(&draft)}</p>
                </div>
            </form>
            if *picking {
                <Picker name={draft.name()} onset={draft.onset.clone()} {onpick} onclose={move |()| close.set(false)}/>
            }
        </section>
    }
}

/// Whom the button will contact.
fn promise(draft: &Draft) -> String {
    let addresses = draft
        .contacts()
        .filter_map(|typed| net::address(typed).ok());
    let mut hosts: Vec<_> = addresses.map(|address| address.host().to_owned()).collect();
    hosts.dedup();
    match hosts.is_empty() {
        true => "Nothing is contacted until you ask.".to_owned(),
        false => format!(
            "This will contact {}, straight from your browser.",
            hosts.join(", ")
        ),
    }
}

/// The work that the form asks for.
fn settle(app: &App, draft: &Draft, article: Option<&Picked>) -> Result<Work, String> {
    let (feed, mut options) = draft.settle(dom::now())?;
    for typed in draft.contacts() {
        net::address(typed).map_err(|refusal| refusal.to_string())?;
    }
    if let Some(gdelt) = &feed.gdelt {
        Preferences::change(|preferences| preferences.gdelt_api.clone_from(&gdelt.api));
    }
    let article = article.filter(|_| draft.history.trim().is_empty());
    options.target = article.map(|picked| picked.target.clone());
    let mut work = app.without_stream();
    (work.view.source, work.view.options) = (Some(Source::Feed(feed)), options);
    work.view.borrowed = article.map(|picked| picked.source.clone());
    Ok(work)
}
