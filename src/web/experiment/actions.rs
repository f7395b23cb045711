//! What the buttons of the Experiment tab do.

use std::{cell::RefCell, rc::Rc};

use futures::future::{AbortHandle, abortable, try_join_all};
use yew::{platform::spawn_local, prelude::*};

use super::bench::{Bench, Step};
use crate::{
    experiment::results::events::judges,
    features::Feature,
    metrics::Measure,
    stream::name_and_extension,
    updater::{Brought, RunSpec},
    web::{
        base::{
            demos,
            files::{Files, InputFile},
            same::Same,
        },
        parts::brought,
        state::{
            context::App,
            view::{Source, Tab},
            work::{Events, Id, Work},
        },
        worker::{
            lab::{AddRuns, LoadModel, OwnModel, Stage, Tabulate, Train},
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
    pub fn tabulate(&self, events: Option<Events>) {
        self.start(async move |actions| {
            actions.tabulated(events, actions.app.tables.clone()).await
        });
    }

    /// Takes a drop: runs that were made elsewhere, or else events.
    pub fn take(&self, files: Files) {
        self.start(
            async move |actions| match brought::is_run(&files[0]).await {
                true => actions.with_runs(&files).await,
                false => {
                    actions
                        .tabulated(
                            Some(Events {
                                id: Id::default(),
                                files,
                            }),
                            actions.app.tables.clone(),
                        )
                        .await
                }
            },
        );
    }

    pub fn add_runs(&self, files: Files) {
        self.start(async move |actions| actions.with_runs(&files).await);
    }

    /// They are named after their folder, or their one file.
    async fn with_runs(&self, files: &[InputFile]) -> Result<Bench, String> {
        let name = match (files, files[0].name.rsplit('/').nth(1)) {
            (_, Some(folder)) => folder,
            ([file], None) => name_and_extension(&file.name).0,
            (_, None) => "yours",
        };
        let task = AddRuns(name.to_owned(), brought::read(files).await?.into());
        let measured = self
            .finish(task, &self.bench.files.clone().unwrap_or_default())
            .await?;
        Ok(Bench::clone(&self.bench).with(measured))
    }

    /// Makes these the tables of the user's own features.
    pub fn add_features(&self, files: Files) {
        self.start(async move |actions| {
            let bench = actions
                .tabulated(
                    actions.app.events.clone(),
                    brought::read(&files).await?.into(),
                )
                .await?;
            bench.results.unfit.clone().map_or(Ok(bench), Err)
        });
    }

    async fn tabulated(
        &self,
        mut events: Option<Events>,
        tables: Brought,
    ) -> Result<Bench, String> {
        let mut models = Rc::clone(&self.app.models);
        if events != self.app.events {
            for model in Rc::make_mut(&mut models) {
                model.held_out = None;
            }
        }
        let files = match &events {
            Some(events) => Rc::clone(&events.files),
            None => try_join_all(demos::in_english().map(|demo| demos::fetch(demo.slug)))
                .await?
                .concat()
                .into(),
        };
        let results = self
            .finish(Tabulate(models.to_vec(), tables.clone()), &files)
            .await?;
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
            tables,
            ..Bench::default()
        })
    }

    pub fn train(&self) {
        let view = &self.app.view.experiment;
        let features = Feature::ALL
            .iter()
            .filter(|feature| view.uses(feature.key()));
        let task = Train {
            name: format!("retrained-{}", self.bench.models.len() + 1),
            features: features.map(|feature| feature.key().to_owned()).collect(),
            pool: view.pool,
            outside: self
                .bench
                .results
                .outside
                .iter()
                .filter(|name| view.uses(name))
                .cloned()
                .collect(),
            tables: self.bench.tables.clone(),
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
            Ok(Bench::clone(&actions.bench).with(
                actions
                    .finish(LoadModel(actions.bench.tables.clone()), &files)
                    .await?,
            ))
        });
    }

    pub fn cancel(&self) {
        if let Some(running) = self.running.take() {
            running.abort();
        }
        self.bench.dispatch(Step::Cancel);
    }

    /// Plays one of the table's events as the table did. A run made elsewhere opens on Compare.
    pub fn open(&self, event: usize, spec: RunSpec) {
        let mut work = self.app.without_stream();
        work.view.subtopics = Default::default();
        if spec.made.is_some() {
            work.view.tab = Tab::Compare;
            work.view.compare.make_room();
            work.view.compare.include(spec);
        } else {
            (work.view.tab, work.view.run) = (Tab::Play, spec);
        }
        self.show(event, work);
    }

    /// Goes to Compare. Unless a stream is open that the model can play, that is on the first event that it has a run of.
    pub fn compare(&self, model: &OwnModel) {
        let table = &self.bench.results.table;
        let row = table
            .rows
            .iter()
            .find(|row| self.bench.own(row) == Some(model));
        let played = row.and_then(|row| {
            row.outcomes
                .iter()
                .position(|outcome| outcome.get(Measure::UPDATES).is_some())
        });
        let Some((event, spec)) = played
            .and_then(|event| Some((event, self.bench.spec_of(model, &table.events[event])?)))
        else {
            return self
                .app
                .dispatch
                .complain(format!("{} has a run of none of these events.", model.name));
        };
        let is_open = self.app.view.source.is_some() && spec.is_portable();
        let mut work = if is_open {
            self.app.work.clone()
        } else {
            self.app.without_stream()
        };
        work.view.tab = Tab::Compare;
        work.view.compare.include(spec);
        match is_open {
            true => self.app.edit(|shown| *shown = work.view),
            false => self.show(event, work),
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
                    let (events, models, tables) = (
                        done.events.clone(),
                        Rc::clone(&done.models),
                        done.tables.clone(),
                    );
                    bench.dispatch(Step::Done(Box::new(done)));
                    dispatch.edit_work(|work| {
                        // The experiment on the earlier events stays in Recent work.
                        if work.events.is_some() && work.events != events {
                            work.id = Id::default();
                        }
                        (work.events, work.models, work.tables) = (events, models, tables);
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
