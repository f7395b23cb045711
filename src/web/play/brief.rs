//! "What we know now": the ledger's brief at the playhead.

use std::sync::Arc;

use yew::prelude::*;

use crate::{
    claim::Casualty,
    ledger::{Quote, Replaced, Standing, Tally, how_in_words, toll_in_words},
    web::{
        base::{SourceLink, format, same::Same},
        parts::badges::{how_tone, status_badge},
        state::{
            Action,
            context::{use_app, use_dispatch},
            view::Selection,
        },
        worker::record::Record,
    },
};

/// It takes the place of the feed.
#[component]
pub(crate) fn BriefView() -> Html {
    let app = use_app();
    html! {
        if let Some(record) = &app.record {
            <Sheet record={Same::from(record)} changes={record.briefs.changes_until(app.now())}/>
        }
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    record: Same<Record>,
    changes: usize,
}

#[component]
fn Sheet(Props { record, changes }: &Props) -> Html {
    let brief = record.briefs.after(*changes);
    let topics = brief.standing.chunk_by(|one, next| one.topic == next.topic);
    html! {
        <div class="brief">
            <section class="brief-tolls" aria-label="Toll">
                {for Casualty::ALL.into_iter().zip(&brief.tolls).map(|(kind, tally)| toll(kind, tally.as_deref()))}
            </section>
            for facts in topics {
                <section key={facts[0].topic.key()}>
                    <h3>{facts[0].topic.heading()}</h3>
                    <ul>{for facts.iter().map(|row| fact(row))}</ul>
                </section>
            }
            if brief.standing.is_empty() {
                <p class="muted">{"No fact has been reported by this time."}</p>
            }
            if !brief.replaced.is_empty() {
                <section>
                    <h3>{"No longer stands"}</h3>
                    <ul>{for brief.replaced.iter().map(|row| former(row))}</ul>
                </section>
            }
        </div>
    }
}

fn toll(kind: Casualty, tally: Option<&Tally>) -> Html {
    let name = format!("toll-{}", kind.label());
    html! {
        if let Some(tally) = tally {
            <div class={classes!("tally", &name)} data-testid={name.clone()} data-count={tally.toll.count.to_string()}>
                <strong class="num">{toll_in_words(tally.toll)}</strong>
                <p class="small backing">{tally.backing()}</p>
                <p class="prose">{&tally.quote.text}</p>
                <Credit quote={Arc::clone(&tally.quote)}/>
            </div>
        } else if kind == Casualty::Dead {
            <div class="tally" data-testid={name.clone()}>
                <strong>{"No death toll"}</strong>
                <p class="small backing">{"None is well enough supported to give."}</p>
            </div>
        }
    }
}

fn fact(fact: &Standing) -> Html {
    html! {
        <li class="fact" data-testid="fact">
            <p class="prose">{&fact.quote.text}</p>
            <Credit quote={Arc::clone(&fact.quote)}>
                {status_badge(fact.status)}
                <span>{format::plural(fact.sources, "source")}</span>
            </Credit>
        </li>
    }
}

fn former(fact: &Replaced) -> Html {
    html! {
        <li class="fact former" data-testid="replaced">
            <p class="prose was">{&fact.quote.text}</p>
            <Credit quote={Arc::clone(&fact.quote)}>
                <span class={classes!("badge", how_tone(fact.how))}>{how_in_words(fact.how)}</span>
            </Credit>
            <div class="then">
                <p class="prose">{&fact.by.text}</p>
                <Credit quote={Arc::clone(&fact.by)}/>
            </div>
        </li>
    }
}

#[derive(PartialEq, Properties)]
struct CreditProps {
    quote: Arc<Quote>,
    #[prop_or_default]
    children: Html,
}

/// Who published a sentence and when, and the way to its article.
#[component]
fn Credit(CreditProps { quote, children }: &CreditProps) -> Html {
    let selection = Selection {
        doc_index: quote.doc_index,
        position: Some(quote.position),
        run: None,
    };
    let onclick = use_dispatch().on(move |_| Action::Select(Some(selection.clone())));
    html! {
        <div class="byline">
            {children.clone()}
            <SourceLink source={quote.source.clone()} url={quote.url.clone()}/>
            <time class="num" datetime={quote.time.to_string()}>{format::date_time(quote.time)}</time>
            <button class="why-button" {onclick}>{"Article"}</button>
        </div>
    }
}
