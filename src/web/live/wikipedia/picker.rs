//! The dialog that searches Wikipedia and fetches one article.

use std::time::Duration;

use futures::future::{AbortHandle, abortable};
use yew::{
    platform::{spawn_local, time::sleep},
    prelude::*,
};

use crate::{
    follow::{
        Address, Trouble,
        wikipedia::{self, Lookup},
    },
    stream::Time,
    web::{
        base::{Dialog, dom},
        live::{draft, net, preferences::Preferences},
        state::view::feed::Borrowed,
        worker::{lab::ReadProse, thread},
    },
};

/// The article that was chosen.
#[derive(Clone, PartialEq)]
pub(in crate::web::live) struct Picked {
    pub queries: Vec<String>,
    pub target: String,
    pub source: Borrowed,
    /// The onset, if the text is that of ten days after it.
    pub onset: Option<Time>,
}

#[derive(PartialEq, Properties)]
pub(in crate::web::live) struct Props {
    /// What the fields start with.
    pub name: String,
    pub onset: String,
    pub onpick: Callback<Picked>,
    pub onclose: Callback<()>,
}

#[derive(Clone)]
struct Fields {
    name: String,
    /// Whether to take the text of ten days after `onset`.
    dated: bool,
    onset: String,
    api: String,
}

enum Progress {
    Idle,
    Waiting,
    Failed(String),
}

/// The call under way. There is never a second, and none outlives the dialog.
struct Call(AbortHandle);

impl Drop for Call {
    fn drop(&mut self) {
        self.0.abort();
    }
}

#[component]
pub(in crate::web::live) fn Picker(props: &Props) -> Html {
    let fields = use_state(|| Fields {
        name: props.name.clone(),
        dated: false,
        onset: props.onset.clone(),
        api: Preferences::read().wikipedia_api,
    });
    let titles = use_state(Vec::<String>::new);
    let progress = use_state(|| Progress::Idle);
    let call = use_mut_ref(|| None);
    // Takes the title to fetch, or `None` to search.
    let start = {
        let (fields, titles, progress) = (fields.clone(), titles.setter(), progress.setter());
        let (onpick, onclose) = (props.onpick.clone(), props.onclose.clone());
        Callback::from(move |title: Option<String>| {
            let (fields, titles, progress) = ((*fields).clone(), titles.clone(), progress.clone());
            let (onpick, onclose) = (onpick.clone(), onclose.clone());
            progress.set(Progress::Waiting);
            let (work, handle) = abortable(async move {
                let outcome = match title {
                    None => fields.search().await.map(|found| titles.set(found)),
                    Some(title) => fields.fetch(&title).await.map(|picked| {
                        onpick.emit(picked);
                        onclose.emit(());
                    }),
                };
                progress.set(outcome.map_or_else(Progress::Failed, |()| Progress::Idle));
            });
            call.replace(Some(Call(handle)));
            spawn_local(async { work.await.unwrap_or_default() });
        })
    };
    let edit = |change: fn(&mut Fields, String)| {
        let fields = fields.clone();
        move |event: InputEvent| {
            let mut changed = (*fields).clone();
            change(&mut changed, dom::value(&event));
            fields.set(changed);
        }
    };
    let onsubmit = start.reform(|event: SubmitEvent| {
        event.prevent_default();
        None
    });
    let choice = |title: &String| {
        let chosen = title.clone();
        html! { <li><button type="button" class="quiet" onclick={start.reform(move |_| Some(chosen.clone()))}>{title}</button></li> }
    };
    let host = net::address(fields.api.trim()).map(|api| api.host().to_owned());
    html! {
        <Dialog title="Find the event on Wikipedia" onclose={&props.onclose}>
            <form class="stack live-picker" {onsubmit}>
                <p class="muted">{"The article’s text becomes the target, and the titles that redirect to it become the queries."}</p>
                <div class="live-search">
                    <label class="field">{"Event"}
                        <input type="search" required=true value={fields.name.clone()} oninput={edit(|fields, text| fields.name = text)}/>
                    </label>
                    <button class="primary">{"Search"}</button>
                </div>
                <label class="row">
                    <input type="checkbox" checked={fields.dated} oninput={edit(|fields, _| fields.dated = !fields.dated)}/>
                    {"Take the article as it stood ten days after the onset"}
                </label>
                if fields.dated {
                    <label class="field">{"Onset (UTC)"}
                        <input placeholder="2031-01-14 03:00" value={fields.onset.clone()} oninput={edit(|fields, text| fields.onset = text)}/>
                    </label>
                }
                if !titles.is_empty() { <ul aria-label="Articles">{for titles.iter().map(choice)}</ul> }
                if let Progress::Failed(problem) = &*progress { <p class="notice problem" role="alert">{problem}</p> }
                <details>
                    <summary>{"Another language or wiki"}</summary>
                    <label class="field">{"Wikipedia API address"}
                        <input value={fields.api.clone()} oninput={edit(|fields, text| fields.api = text)}/>
                    </label>
                </details>
                <div class="spread">
                    <p class="small muted" role="status">
                        {match (host, &*progress) {
                            (Ok(host), Progress::Waiting) => format!("Contacting {host}…"),
                            (Ok(host), _) => format!("Searching contacts {host}."),
                            (Err(refusal), _) => refusal.to_string(),
                        }}
                    </p>
                    <button type="button" onclick={props.onclose.reform(|_| ())}>{"Cancel"}</button>
                </div>
            </form>
        </Dialog>
    }
}

impl Fields {
    fn api(&self) -> Result<Address, String> {
        let api = net::address(self.api.trim()).map_err(|refusal| refusal.to_string())?;
        Preferences::change(|preferences| api.href().clone_into(&mut preferences.wikipedia_api));
        Ok(api)
    }

    async fn search(&self) -> Result<Vec<String>, String> {
        let api = self.api()?;
        let call = wikipedia::search(&api, &self.name);
        let titles = consult(&call, |body| Ok(wikipedia::titles(body)?)).await;
        match titles.map_err(|trouble| format!("{}: {trouble}", api.host()))? {
            none if none.is_empty() => Err(format!(
                "No article matches “{}”. It may not be written yet.",
                self.name
            )),
            titles => Ok(titles),
        }
    }

    async fn fetch(&self, title: &str) -> Result<Picked, String> {
        let api = self.api()?;
        let onset = match self.dated {
            true => Some(draft::time(&self.onset)?.ok_or("Say when the event began.")?),
            false => None,
        };
        let mut lookup = Lookup::new(api.clone(), title, onset.map(wikipedia::ten_days_after));
        while let Some(call) = lookup.next_call() {
            let taken = consult(&call, |body| lookup.take(body)).await;
            taken.map_err(|error| format!("{}: {error}", api.host()))?;
        }
        let article = lookup.finish();
        let target = thread::finish(ReadProse(article.html.clone()), &[]).await;
        let target = target.map_err(|failure| failure.message)?;
        if target.is_empty() {
            return Err(format!("That version of “{title}” has no running text."));
        }
        Ok(Picked {
            queries: article.queries,
            source: Borrowed::new(article.credit, &target),
            target,
            onset,
        })
    }
}

/// Makes one call, and again for as long as the wiki says when to come back.
async fn consult<T>(
    call: &Address,
    mut read: impl FnMut(&[u8]) -> Result<T, wikipedia::Error>,
) -> Result<T, wikipedia::Error> {
    let mut tries = 0;
    loop {
        let reply = net::get(call).await;
        let says_when = matches!(reply, Err(Trouble::Busy { wait: Some(_), .. }));
        let outcome = reply
            .map_err(Into::into)
            .and_then(|reply| read(&reply.body));
        tries += 1;
        match outcome.as_ref().err().and_then(|error| error.pause(tries)) {
            Some(seconds) if says_when => sleep(Duration::from_secs(seconds.into())).await,
            _ => return outcome,
        }
    }
}
