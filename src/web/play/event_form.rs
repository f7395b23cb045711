//! Editing the queries, the onset and the target.

use yew::prelude::*;

use crate::{
    stream::{self, DayOrder, Event as Header, ReadOptions},
    web::{
        base::{Dialog, dom, same::Same},
        live, share,
        state::{Replaced, context::use_app},
        worker::record::Record,
    },
};

/// The form's fields, as typed.
#[derive(Clone, Default, PartialEq)]
struct Draft {
    queries: String,
    onset: String,
    target: String,
}

impl Draft {
    fn of(event: &Header, target: Option<&str>) -> Self {
        Self {
            queries: event.queries.join("\n"),
            onset: event.onset.map(|time| time.to_string()).unwrap_or_default(),
            target: target.unwrap_or_default().to_owned(),
        }
    }

    /// The form as it was when it led from the options `own` to those `tried`.
    fn retyped(mut self, own: &ReadOptions, tried: &ReadOptions) -> Self {
        if tried.queries != own.queries {
            self.queries = tried.queries.join("\n");
        }
        if tried.onset != own.onset {
            self.onset = tried.onset.map(|time| time.to_string()).unwrap_or_default();
        }
        self
    }

    /// The options with each field that differs from `shown`. A field left alone stays the
    /// file's, which matters because only the user's own queries filter the stream.
    fn applied(
        &self,
        shown: &Self,
        mut options: ReadOptions,
        order: Option<DayOrder>,
    ) -> Result<ReadOptions, String> {
        if self.queries != shown.queries {
            let lines = self.queries.lines().map(str::trim);
            options.queries = lines
                .filter(|line| !line.is_empty())
                .map(str::to_owned)
                .collect();
        }
        if self.onset != shown.onset {
            options.onset =
                match self.onset.trim() {
                    "" => None,
                    text => Some(stream::parse_time_in_order(text, order).ok_or_else(|| {
                        format!("“{text}” is not a time such as 2031-01-14 03:00.")
                    })?),
                };
        }
        if self.target != shown.target {
            options.target = Some(self.target.clone());
        }
        Ok(options)
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub record: Same<Record>,
    pub onclose: Callback<()>,
}

/// After a refusal it opens with what was typed, and the reason.
#[component]
pub(super) fn EventForm(props: &Props) -> Html {
    let (app, follow) = (use_app(), share::use_follow());
    let shown = use_memo((), |()| Draft::of(&props.record.event, app.target()));
    let refused = app.refused_event();
    let draft = use_state(|| match refused {
        Some((_, tried)) => Draft::clone(&shown).retyped(&app.view.options, tried),
        None => Draft::clone(&shown),
    });
    let problem = use_state(|| refused.map(|(failure, _)| failure.message.clone()));
    let typed = |field: fn(&mut Draft) -> &mut String| {
        let draft = draft.clone();
        move |event: InputEvent| {
            let mut changed = (*draft).clone();
            *field(&mut changed) = dom::value(&event);
            draft.set(changed);
        }
    };
    let order = props
        .record
        .report
        .as_ref()
        .and_then(|report| report.day_order);
    let apply = {
        let (app, draft, problem) = (app.clone(), draft.clone(), problem.setter());
        move |event: MouseEvent| match draft.applied(&shown, app.view.options.clone(), order) {
            Ok(options) => match live::searching_anew(&app.work, &options, dom::now()) {
                Some(work) => follow.emit(work),
                None => app.edit(|view| view.options = options),
            },
            Err(message) => {
                event.prevent_default();
                problem.set(Some(message));
            }
        }
    };
    let restore = {
        let dispatch = app.dispatch.clone();
        move |_| {
            let notice = "The file’s own queries, onset and target are in use.".to_owned();
            dispatch.replace(Replaced::Event, notice, |view| {
                let options = &mut view.options;
                (options.queries, options.onset, options.target) = (Vec::new(), None, None);
            });
        }
    };
    html! {
        <Dialog title="Edit event" onclose={&props.onclose}>
            <form method="dialog" class="stack">
                <label class="field">{"Queries, one a line"}
                    <textarea rows="2" value={draft.queries.clone()} oninput={typed(|draft| &mut draft.queries)}/>
                    <small>{"In a file with no event header, only articles with most of one of your queries’ words are kept."}</small>
                </label>
                if app.view.feed().is_some_and(|feed| feed.gdelt.is_some()) {
                    <p class="small muted">{"Another first query or onset starts a new search of GDELT. This follow then stays in Recent work."}</p>
                }
                <label class="field">{"Onset"}
                    <input placeholder="2031-01-14T03:00:00Z" value={draft.onset.clone()} oninput={typed(|draft| &mut draft.onset)}/>
                    <small>{"When it began, in UTC unless you give a zone. Earlier articles are left out."}</small>
                </label>
                if let Some(problem) = &*problem { <p class="notice problem" role="alert">{problem}</p> }
                <label class="field">{"Target summary"}
                    <textarea rows="8" value={draft.target.clone()} oninput={typed(|draft| &mut draft.target)}/>
                    <small>{"Optional. The updates are measured against it; it never changes them."}</small>
                </label>
                <div class="row">
                    <button class="primary" onclick={apply}>{"Apply"}</button>
                    <button>{"Cancel"}</button>
                    <button class="quiet" onclick={restore}>{"Use the file’s own"}</button>
                </div>
            </form>
        </Dialog>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown() -> Draft {
        Draft {
            queries: "brenno quake".to_owned(),
            ..Draft::default()
        }
    }

    #[test]
    fn pasting_a_target_does_not_turn_on_the_query_filter() {
        let target = "Twelve died.".to_owned();
        let draft = Draft { target, ..shown() };
        let options = draft
            .applied(&shown(), ReadOptions::default(), None)
            .unwrap();
        assert_eq!(options.target.as_deref(), Some("Twelve died."));
        assert!(options.queries.is_empty());
    }

    #[test]
    fn an_onset_that_is_no_time_is_refused_by_name() {
        let onset = "soonish".to_owned();
        let draft = Draft { onset, ..shown() };
        let refusal = draft
            .applied(&shown(), ReadOptions::default(), None)
            .unwrap_err();
        assert!(refusal.contains("soonish"), "{refusal}");
    }
}
