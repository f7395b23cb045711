//! The article behind a decision, each of whose sentences can be asked about.

use yew::prelude::*;

use crate::web::{
    base::{Icon, SourceLink, format, icon, same::Same},
    state::{
        Action,
        context::{use_clock, use_dispatch},
        view::Selection,
    },
    worker::engine::Article,
};

/// More sentences than any article has; a book in one document is cut here.
const MOST_SENTENCES: usize = 500;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    /// `None` until the worker has sent it.
    pub article: Option<Same<Article>>,
    pub selection: Selection,
    /// How many documents the stream has.
    pub documents: usize,
    /// The positions of the sentences that became updates.
    pub delivered: Vec<u32>,
    /// Whether the worker is still busy with the stream.
    pub waiting: bool,
}

#[component]
pub(super) fn ArticleText(props: &Props) -> Html {
    let (dispatch, clock) = (use_dispatch(), use_clock());
    let here = props.selection.doc_index;
    let select = |doc_index: usize, position: Option<u32>| {
        let selection = Selection {
            doc_index,
            position,
            run: props.selection.run.clone(),
        };
        dispatch.on(move |_: MouseEvent| Action::Select(Some(selection.clone())))
    };
    let step = |label: &'static str, name: &'static str, to: Option<usize>| {
        let onclick = to
            .filter(|to| *to < props.documents)
            .map(|to| select(to, None));
        html! {
            <button class="icon quiet" aria-label={label} title={label} disabled={onclick.is_none()} {onclick}>
                <Icon {name}/>
            </button>
        }
    };
    let sentence = |is_title: bool, position: u32, text: &str| {
        html! {
            <li>
                <button
                    class={classes!("sentence", "prose", is_title.then_some("title"))}
                    aria-pressed={(props.selection.position == Some(position)).to_string()}
                    onclick={select(here, Some(position))}
                >
                    {text}
                    if props.delivered.contains(&position) {
                        {" "}<span class="badge good">{"Delivered"}</span>
                    }
                </button>
            </li>
        }
    };
    html! {
        <section class="article">
            <div class="spread">
                <h3>{format!("Article {} of {}", format::count(here.saturating_add(1)), format::count(props.documents))}</h3>
                <div>
                    {step("Previous article", icon::PREVIOUS, here.checked_sub(1))}
                    {step("Next article", icon::NEXT, here.checked_add(1))}
                </div>
            </div>
            if let Some(article) = &props.article {
                <p class="byline">
                    <SourceLink source={article.source.clone()} url={article.url.clone()}/>
                    <span>{clock.date_time(article.time)}</span>
                </p>
                <ol>
                    for (index, (position, text, _)) in article.sentences.iter().take(MOST_SENTENCES).enumerate() {
                        {sentence(index == 0 && article.has_title, *position, text)}
                    }
                </ol>
                if article.sentences.len() > MOST_SENTENCES {
                    <p class="muted">{format!("… and {}.", format::plural(article.sentences.len() - MOST_SENTENCES, "more sentence"))}</p>
                }
            } else if props.waiting {
                <p class="muted">{"The article will show once the stream has been read."}</p>
            } else if here < props.documents {
                <p class="muted">{"Fetching the article…"}</p>
            }
        </section>
    }
}
