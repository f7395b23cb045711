//! What is wrong with each source, and what the user can do about it.

use gloo::utils::window;
use yew::prelude::*;

use super::session::Status;
use crate::{
    follow::{Trouble, Watch},
    stream::{ReadError, ReadOptions},
    web::{
        parts::import::ImportQuestion,
        state::{Phase, context::use_app},
    },
};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub status: Status,
    pub onretry: Callback<()>,
}

#[component]
pub(super) fn Troubles(Props { status, onretry }: &Props) -> Html {
    let app = use_app();
    let declined = use_state(|| None);
    let watches = status.poller.watches();
    let mut problems = status.problems();
    // Until something has arrived, the banner says the same.
    if let Phase::Failed { failure, .. } = &app.phase {
        problems.retain(|problem| !failure.message.contains(problem));
    }
    let notes = watches.iter().flat_map(|watch| {
        let notes = watch.notes.iter();
        notes.map(|note| format!("{}: {note}", watch.name()))
    });
    let question = watches.iter().find_map(question);
    let question = question.filter(|error| Some(*error) != declined.as_ref()).map(|error| {
        let (dispatch, onretry) = (app.dispatch.clone(), onretry.clone());
        let on_answer = move |options| {
            dispatch.edit(|view| view.options = options);
            onretry.emit(());
        };
        let (declined, asked) = (declined.setter(), error.clone());
        let on_cancel = move |_| declined.set(Some(asked.clone()));
        html! { <ImportQuestion error={error.clone()} options={app.view.options.clone()} {on_answer} {on_cancel}/> }
    });
    html! {
        <div class="live-troubles" role="status">
            for problem in problems { <p class="live-problem">{problem}</p> }
            for note in notes { <p class="muted">{note}</p> }
            {question}
            if watches.iter().any(needs_terminal) {
                <div class="live-terminal">
                    <p>
                        {"A terminal can fetch feeds that a page may not. Run this on your machine, and open \
                          the link that it prints to follow them here:"}
                    </p>
                    <code>{command(watches, &app.view.options)}</code>
                </div>
            }
        </div>
    }
}

fn question(watch: &Watch) -> Option<&ReadError> {
    match &watch.trouble {
        Some(Trouble::Unreadable(error)) if watch.is_feed() => {
            // A reply that is only broken may be whole next time.
            (error.needs_answer() && !error.problem.can_be_skipped()).then_some(error)
        }
        _ => None,
    }
}

fn needs_terminal(watch: &Watch) -> bool {
    watch.is_feed()
        && matches!(
            watch.trouble,
            Some(Trouble::DownOrRefused | Trouble::Insecure)
        )
}

/// The command that follows the same feeds, and serves them to this page.
fn command(watches: &[Watch], options: &ReadOptions) -> String {
    let feeds = watches.iter().filter(|watch| watch.is_feed());
    let feeds = feeds.map(|watch| format!(" {}", quoted(watch.address.href())));
    let queries = options.queries.iter();
    let queries =
        queries.map(|query| format!(" --query {}", quoted(query.trim_start_matches('-'))));
    let onset = options.onset.map(|onset| format!(" --onset {onset}"));
    let page = window().location().href().unwrap_or_default();
    format!(
        "tidings follow{} --append event.jsonl --serve --page {}",
        feeds.chain(queries).chain(onset).collect::<String>(),
        quoted(page.split('#').next().unwrap_or_default())
    )
}

/// Text that a POSIX shell takes as one word, and does nothing with.
fn quoted(text: &str) -> String {
    format!(
        "'{}'",
        text.replace(char::is_control, " ").replace('\'', r"'\''")
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_from_a_link_stay_words_in_the_command() {
        assert_eq!(quoted("it's $(x)\n"), r"'it'\''s $(x) '");
    }
}
