//! "What we know now": the brief at the playhead, which takes the place of the feed.

mod dossier;
mod history;
mod opened;
mod rulings;
mod since;
mod tolls;

use std::{rc::Rc, sync::Arc};

use yew::prelude::*;

pub(super) use self::{dossier::Dossier, opened::Opened, rulings::LatestRuling, tolls::Tolls};
use self::{rulings::Rulings, since::Since};
use crate::{
    claim::How,
    ledger::{Brief, Kept, Matter, Quote, Replaced, Standing, Status, early_in_words},
    web::{
        base::format,
        parts::{
            badges::{how_badge, status_badge},
            credit::{Credit, act, explain, own_badge, rule, unrule},
        },
        state::{
            context::{Dispatch, use_dispatch},
            edited::EditedBrief,
            view::rulings::{Cited, Ruling},
        },
    },
};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub edited: Rc<EditedBrief>,
    /// Whether it holds only changes.
    pub is_partial: bool,
    pub onopen: Callback<Opened>,
}

#[component]
pub(super) fn BriefView(
    Props {
        edited,
        is_partial,
        onopen,
    }: &Props,
) -> Html {
    let (rows, brief) = (
        Rows {
            dispatch: use_dispatch(),
            onopen,
        },
        &edited.brief,
    );
    html! {
        <div class="brief">
            <Since/>
            if !edited.kept.is_empty() {
                <section>
                    <header><h3>{"Kept by you"}</h3></header>
                    <ul>for (kept, ruling) in edited.kept.iter().zip(&edited.keepers) { {rows.kept(kept, ruling)} }</ul>
                </section>
            }
            <div>
                for chapter in brief.chapters() {
                    <section key={chapter.topic.key()} aria-label={chapter.topic.heading()}>
                        <header><h3>{chapter.topic.heading()}</h3>{rule(&rows.dispatch, "Mute", Ruling::Mute(chapter.topic))}</header>
                        <ul>{for chapter.early.map(|row| rows.early(row, brief)).into_iter().chain(chapter.standing.iter().map(|fact| rows.standing(fact)))}</ul>
                    </section>
                }
            </div>
            if brief.chapters().next().is_none() && edited.kept.is_empty() {
                <p class="empty">{if *is_partial { "No fact in the brief is new since then." } else { "No fact has been reported by this time." }}</p>
            }
            if !brief.replaced.is_empty() {
                <section>
                    <header><h3>{"No longer stands"}</h3></header>
                    <ul>for fact in &brief.replaced { {rows.replaced(fact)} }</ul>
                </section>
            }
            <Rulings/>
        </div>
    }
}

struct Rows<'a> {
    dispatch: Dispatch,
    onopen: &'a Callback<Opened>,
}

impl Rows<'_> {
    fn standing(&self, fact: &Standing) -> Html {
        let cited = Cited::from(&*fact.quote);
        html! {
            <li key={format!("{:?}", fact.quote.place())} class="fact" data-testid="fact">
                <p class="prose">{&fact.quote.text}</p>
                <div class="byline">
                    {backing(fact.status, fact.sources)}
                    <Credit quote={Arc::clone(&fact.quote)}/>
                    <span class="acts">
                        {rule(&self.dispatch, "Pin", Ruling::Pin(cited.clone()))}
                        {rule(&self.dispatch, "Dismiss", Ruling::Dismiss(cited))}
                        {self.history(fact.matter, &fact.quote)}
                    </span>
                </div>
            </li>
        }
    }

    fn early(&self, account: &Replaced, brief: &Brief) -> Html {
        html! {
            <li key={format!("{:?}", account.quote.place())} class="fact" data-testid="early-account">
                <p class="caveat">{early_in_words(account, brief)}</p>
                <p class="prose">{&account.quote.text}</p>
                <div class="byline">
                    <Credit quote={Arc::clone(&account.quote)}/>
                    <span class="acts">
                        {rule(&self.dispatch, "Dismiss", Ruling::Dismiss(Cited::from(&*account.quote)))}
                        {self.history(account.matter, &account.quote)}
                    </span>
                </div>
            </li>
        }
    }

    fn kept(
        &self,
        Kept {
            verb,
            quote,
            matter,
            superseded,
        }: &Kept,
        ruling: &Ruling,
    ) -> Html {
        html! {
            <li class={classes!("fact", superseded.as_ref().map(|_| "former"))} data-testid={if superseded.is_some() { "replaced" } else { "fact" }}>
                <p class="prose">{&quote.text}</p>
                <div class="byline">
                    {own_badge(verb)}
                    {match superseded {
                        Some((how, _)) => how_badge(*how),
                        None => matter.map(|(_, status, sources)| backing(status, sources)).unwrap_or_default(),
                    }}
                    <Credit quote={Arc::clone(quote)}/>
                    <span class="acts">
                        {unrule(&self.dispatch, "Undo", ruling.clone())}
                        {matter.map_or_else(|| explain(&self.dispatch, "Article", quote), |(matter, ..)| self.history(matter, quote))}
                    </span>
                </div>
                {for superseded.iter().map(|(_, by)| then(by))}
            </li>
        }
    }

    fn replaced(&self, fact: &Replaced) -> Html {
        // The line of tolls is in the toll's own history, so only its corrections need the whole sentence.
        let is_step = matches!(fact.matter, Matter::Toll(..)) && fact.how == How::Updated;
        html! {
            <li class="fact former" data-testid="replaced">
                <p class="prose">{&fact.quote.text}</p>
                <div class="byline">
                    {how_badge(fact.how)}
                    if let (true, Matter::Toll(kind, old), Some(Matter::Toll(_, new))) = (is_step, fact.matter, fact.successor) {
                        <strong class="num">{format!("{} → {} {}", format::count(old), format::count(new), kind.label())}</strong>
                    }
                    <Credit quote={Arc::clone(&fact.quote)}/>
                    <span class="acts">{history::unlink(&self.dispatch, fact)}{self.history(fact.matter, &fact.quote)}</span>
                </div>
                if !is_step { {then(&fact.by)} }
            </li>
        }
    }

    fn history(&self, matter: Matter, quote: &Arc<Quote>) -> Html {
        let opened = Opened {
            matter,
            quote: Some(Arc::clone(quote)),
        };
        act("History", self.onopen.reform(move |_| opened.clone()))
    }
}

fn backing(status: Status, sources: u32) -> Html {
    html! { <>{status_badge(status)}<span>{format::plural(sources, "source")}</span></> }
}

/// The sentence that took another's place.
fn then(by: &Arc<Quote>) -> Html {
    html! {
        <div class="then">
            <p class="prose">{&by.text}</p>
            <div class="byline"><Credit quote={Arc::clone(by)}/></div>
        </div>
    }
}
