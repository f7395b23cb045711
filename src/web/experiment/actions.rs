//! What the buttons of the Experiment tab do.

use std::{cell::RefCell, rc::Rc};

use futures::future::{AbortHandle, abortable, try_join_all};
use yew::{platform::spawn_local, prelude::*};

use super::bench::{Bench, Step};
use crate::{
    experiment::results::events::{judges, name_and_extension},
    features::Feature,
    updater::RunSpec,
    web::{
        base::{
            demos,
            files::{Files, InputFile},
            same::Same,
        },
        state::{
            context::App,
            view::{Source, Tab},
            work::{Events, Id, Work},
        },
        worker::{
            lab::{LoadModel, OwnModel, Stage, Tabulate, Train},
            thread::{self, Task},
        },
    },
};

#[derive(Clone)]
pub(super) struct Actions {
    pub app: App,
    pub bench: UseReducerHandle<Bench>,
    /// Stops the task under way; there is one at a time.
    pub running: Rc<RefCell<Option<AbortHandle>>>,
}

impl Actions {
    /// A handler that acts on its event.
    pub fn on<E: 'static>(&self, act: impl Fn(&Self, E) + 'static) -> Callback<E> {
        let actions = self.clone();
        Callback::from(move |event| act(&actions, event))
    }

    /// Measures every model on these events, or on the demos. They then become the work's.
    pub fn tabulate(&self, mut events: Option<Events>) {
        let mut models = Rc::clone(&self.app.models);
        if events != self.app.events {
            for model in Rc::make_mut(&mut models) {
                model.held_out = None;
            }
        }
        self.start(async move |actions| {
            let files = match &events {
                Some(events) => Rc::clone(&events.files),
                None => try_join_all(demos::ALL.iter().map(|demo| demos::fetch(demo.slug)))
                    .await?
                    .concat()
                    .into(),
            };
            let results = actions.finish(Tabulate(models.to_vec()), &files).await?;
            let is_used = |file: &&InputFile| {
                (results.files.iter()).any(|name| *name == file.name || judges(&file.name, name))
            };
            let files: Files = files.iter().filter(is_used).cloned().collect();
            if let Some(events) = &mut events {
                events.files = Rc::clone(&files);
            }
            Ok(Bench {
                files: Some(files),
                events,
                results: Same::new(results),
                models,
                ..Bench::default()
            })
        });
    }

    pub fn train(&self) {
        let view = &self.app.view.experiment;
        let features = Feature::ALL.iter().filter(|feature| view.uses(**feature));
        let task = Train {
            name: format!("retrained-{}", self.bench.models.len() + 1),
            features: features.map(|feature| feature.key().to_owned()).collect(),
            pool: view.pool,
        };
        let files = self.bench.files.clone().unwrap_or_default();
        self.start(async move |actions| {
            Ok(Bench::clone(&actions.bench).with(actions.finish(task, &files).await?))
        });
    }

    pub fn load(&self, chosen: &Files) {
        let events = self.bench.files.iter().flat_map(|files| files.iter());
        let files: Vec<_> = events.chain(chosen.first()).cloned().collect();
        self.start(async move |actions| {
            Ok(Bench::clone(&actions.bench).with(actions.finish(LoadModel, &files).await?))
        });
    }

    pub fn cancel(&self) {
        if let Some(running) = self.running.take() {
            running.abort();
        }
        self.bench.dispatch(Step::Cancel);
    }

    /// Plays one of the table's events.
    pub fn open(&self, event: usize, spec: Option<RunSpec>) {
        let mut work = self.app.without_stream();
        (work.view.tab, work.view.run) = (Tab::Play, spec.unwrap_or_default());
        self.show(event, work);
    }

    /// Goes to Compare, on the first of the table's events unless a stream is open.
    pub fn compare(&self, model: &OwnModel) {
        let mut view = self.app.view.clone();
        view.tab = Tab::Compare;
        view.compare.include(model.spec());
        match view.source {
            Some(_) => self.app.edit(|shown| *shown = view),
            None => self.show(
                0,
                Work {
                    view,
                    ..self.app.without_stream()
                },
            ),
        }
        gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0);
    }

    /// Opens an event, with its judgments, in work that has no stream.
    fn show(&self, event: usize, mut work: Work) {
        let Bench {
            files,
            events,
            results,
            ..
        } = &*self.bench;
        let (Some(files), Some(name)) = (files, results.files.get(event)) else {
            return;
        };
        work.view.source = Some(match events {
            None => Source::Demo(name_and_extension(name).0.to_owned()),
            Some(_) => Source::Files(vec![name.clone()]),
        });
        work.files = Some(
            files
                .iter()
                .filter(|file| file.name == *name)
                .cloned()
                .collect(),
        );
        work.loaded_judgments = results.judgments.get(event).cloned().flatten().map(Same);
        self.app.dispatch.restore(work);
        gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0);
    }

    /// Does a task in place of any other. The table and the work change together, if it succeeds.
    fn start(&self, task: impl AsyncFnOnce(Self) -> Result<Bench, String> + 'static) {
        self.cancel();
        self.bench
            .dispatch(Step::Progress(("Starting".to_owned(), 0.0)));
        let actions = self.clone();
        let (running, handle) = abortable(async move { task(actions).await });
        self.running.replace(Some(handle));
        let (bench, dispatch) = (self.bench.dispatcher(), self.app.dispatch.clone());
        spawn_local(async move {
            match running.await {
                Ok(Ok(done)) => {
                    let (events, models) = (done.events.clone(), Rc::clone(&done.models));
                    bench.dispatch(Step::Done(Box::new(done)));
                    dispatch.edit_work(|work| {
                        // The experiment on the earlier events stays in Recent work.
                        if work.events.is_some() && work.events != events {
                            work.id = Id::default();
                        }
                        (work.events, work.models) = (events, models);
                    });
                }
                Ok(Err(problem)) => bench.dispatch(Step::Fail(problem)),
                Err(_cancelled) => {}
            }
        });
    }

    async fn finish<T: Task<Progress = Stage>>(
        &self,
        task: T,
        files: &[InputFile],
    ) -> Result<T::Output, String> {
        let bench = self.bench.dispatcher();
        let outcome = thread::watch(task, files, move |stage| {
            bench.dispatch(Step::Progress(stage))
        });
        outcome.await.map_err(|failure| failure.message)
    }
}
