//! What the buttons of the Experiment tab do.

use std::{cell::RefCell, rc::Rc};

use futures::future::try_join_all;
use yew::{platform::spawn_local, prelude::*};

use super::{
    Request, Response,
    bench::{Bench, Events, Step},
    task::OwnModel,
};
use crate::{
    experiment::results::events::name_and_extension,
    features::Feature,
    stream::ReadOptions,
    updater::RunSpec,
    web::{
        context::App,
        demos,
        files::{Files, InputFile},
        lab,
        state::Action,
        thread::Thread,
        view::{Source, Tab, View},
    },
};

#[derive(Clone)]
pub(super) struct Actions {
    pub app: App,
    pub bench: UseReducerHandle<Bench>,
    /// The task under way; there is one at a time.
    pub thread: Rc<RefCell<Option<Thread>>>,
}

impl Actions {
    /// A handler that acts on its event.
    pub fn on<E: 'static>(&self, act: impl Fn(&Self, E) + 'static) -> Callback<E> {
        let actions = self.clone();
        Callback::from(move |event| act(&actions, event))
    }

    pub fn tabulate(&self, events: Events) {
        let own = self.bench.models.iter().map(|model| OwnModel::clone(model));
        self.start(Request::Tabulate(own.collect()), events, None);
    }

    pub fn tabulate_demos(&self) {
        self.cancel();
        self.bench.dispatch(Step::Start);
        let actions = self.clone();
        spawn_local(async move {
            match try_join_all(demos::ALL.iter().map(|demo| demos::fetch(demo.slug))).await {
                // The user has meanwhile dropped events of their own.
                _ if actions.thread.borrow().is_some() => {}
                Ok(files) => actions.tabulate(Events {
                    files: files.concat().into(),
                    are_demos: true,
                }),
                Err(problem) => actions.bench.dispatch(Step::Fail(problem)),
            }
        });
    }

    pub fn train(&self) {
        let view = &self.app.view.experiment;
        let features = Feature::ALL
            .iter()
            .copied()
            .filter(|feature| view.uses(*feature));
        let request = Request::Train {
            name: format!("retrained-{}", self.bench.models.len() + 1),
            features: features.map(|feature| feature.key().to_owned()).collect(),
            pool: view.pool,
        };
        if let Some(events) = self.bench.events.clone() {
            self.start(request, events, None);
        }
    }

    pub fn load(&self, chosen: &Files) {
        if let Some(events) = self.bench.events.clone() {
            self.start(Request::Load, events, chosen.first());
        }
    }

    pub fn cancel(&self) {
        self.thread.take();
        self.bench.dispatch(Step::Cancel);
    }

    /// Plays one of the table's events.
    pub fn open(&self, event: usize, spec: Option<RunSpec>) {
        let mut view = View {
            tab: Tab::Play,
            ..self.app.view.clone()
        };
        view.run = spec.unwrap_or_default();
        self.show(event, view);
    }

    /// Goes to Compare, on the first of the table's events unless a stream is open.
    pub fn compare(&self, model: &OwnModel) {
        let mut view = View {
            tab: Tab::Compare,
            ..self.app.view.clone()
        };
        view.compare.include(model.spec());
        match view.source {
            Some(_) => self.app.edit(|shown| *shown = view),
            None => self.show(0, view),
        }
        gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0);
    }

    fn show(&self, event: usize, view: View) {
        let (Some(events), Some(name)) = (&self.bench.events, self.bench.results.files.get(event))
        else {
            return;
        };
        let source = match events.are_demos {
            true => Source::Demo(name_and_extension(name).0.to_owned()),
            false => Source::Files(vec![name.clone()]),
        };
        let files = events
            .files
            .iter()
            .filter(|file| file.name == *name)
            .cloned()
            .collect();
        let view = View {
            source: Some(source),
            options: ReadOptions::default(),
            playhead: None,
            zoom: None,
            selection: None,
            ..view
        };
        self.app.dispatch(Action::Restore {
            view: Box::new(view),
            files: Some(files),
        });
        gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0);
    }

    fn start(&self, request: Request, events: Events, last: Option<&InputFile>) {
        let files: Vec<_> = events.files.iter().chain(last).cloned().collect();
        let bench = self.bench.dispatcher();
        bench.dispatch(Step::Start);
        let on_reply = move |reply: Result<Response, _>| {
            bench.dispatch(match reply {
                Ok(response) => Step::Heard(events.clone(), response),
                Err(crash) => Step::Fail(format!("{crash}")),
            });
        };
        self.thread
            .replace(Some(lab::experiment(request, &files, on_reply)));
    }
}
