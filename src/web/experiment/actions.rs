//! What the buttons of the Experiment tab do.

use std::{cell::RefCell, rc::Rc};

use futures::future::try_join_all;
use yew::{platform::spawn_local, prelude::*};

use super::bench::{Bench, Events, Step};
use crate::{
    experiment::results::events::name_and_extension,
    features::Feature,
    stream::ReadOptions,
    updater::RunSpec,
    web::{
        base::{
            demos,
            files::{Files, InputFile},
        },
        state::{
            Action,
            context::App,
            view::{Source, Tab, View},
        },
        worker::{
            lab::{LoadModel, OwnModel, Request, Stage, Tabulate, Train},
            thread::{self, Reply, Task, Thread},
        },
    },
};

#[derive(Clone)]
pub(super) struct Actions {
    pub app: App,
    pub bench: UseReducerHandle<Bench>,
    /// The task under way; there is one at a time.
    pub thread: Rc<RefCell<Option<Thread<Request>>>>,
}

impl Actions {
    /// A handler that acts on its event.
    pub fn on<E: 'static>(&self, act: impl Fn(&Self, E) + 'static) -> Callback<E> {
        let actions = self.clone();
        Callback::from(move |event| act(&actions, event))
    }

    pub fn tabulate(&self, events: Events) {
        let own = self.bench.models.iter().map(|model| OwnModel::clone(model));
        let files = Rc::clone(&events.files);
        self.start(Tabulate(own.collect()), &files, move |results| {
            Step::Tabulated(events.clone(), results)
        });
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
        let request = Train {
            name: format!("retrained-{}", self.bench.models.len() + 1),
            features: features.map(|feature| feature.key().to_owned()).collect(),
            pool: view.pool,
        };
        if let Some(events) = self.bench.events.clone() {
            self.start(request, &events.files, Step::Measured);
        }
    }

    pub fn load(&self, chosen: &Files) {
        if let Some(events) = self.bench.events.clone() {
            let files: Vec<_> = events.files.iter().chain(chosen.first()).cloned().collect();
            self.start(LoadModel, &files, Step::Measured);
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

    fn start<T>(&self, task: T, files: &[InputFile], done: impl Fn(T::Output) -> Step + 'static)
    where
        T: Task<Program = Request, Progress = Stage>,
        Request: From<T>,
    {
        let bench = self.bench.dispatcher();
        bench.dispatch(Step::Start);
        let on_reply = move |reply: Reply<T>| {
            bench.dispatch(match reply {
                Reply::Progress(stage) => Step::Progress(stage),
                Reply::Done(Ok(output)) => done(output),
                Reply::Done(Err(failure)) => Step::Fail(failure.message),
            });
        };
        self.thread
            .replace(Some(thread::start(task, files, on_reply)));
    }
}
