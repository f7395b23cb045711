//! The record keeps no reasons for what was passed over, so the stream is played again for them.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    updater::{Explanation, RunSpec},
    web::{
        engine::{self, Response, Task},
        state::Job,
        thread::{Crash, Thread},
    },
};

#[derive(Clone)]
pub(super) enum Replay {
    Running(f32),
    /// The closest call of each candidate, by position.
    Done(Rc<[(u32, Explanation)]>),
    Failed(String),
}

impl From<Result<Response, Crash>> for Replay {
    fn from(reply: Result<Response, Crash>) -> Self {
        match reply {
            Ok(Response::Replaying(fraction)) => Self::Running(fraction),
            Ok(Response::Replayed(candidates)) => Self::Done(candidates.into()),
            Ok(Response::Failed(failure)) => Self::Failed(failure.message),
            Ok(_) => Self::Running(0.0),
            Err(crash) => Self::Failed(crash.to_string()),
        }
    }
}

/// Replays a run up to a document, in a worker of its own, once and only while it is `wanted`.
#[hook]
pub(super) fn use_replay(
    job: Option<&Rc<Job>>,
    spec: &RunSpec,
    doc_index: usize,
    wanted: bool,
) -> Replay {
    let subject = (job.map(|job| job.id), spec.clone(), doc_index);
    let latest = use_state(|| None);
    let replay = match &*latest {
        Some((about, replay)) if *about == subject => Replay::clone(replay),
        _ => Replay::Running(0.0),
    };
    let running = wanted && matches!(replay, Replay::Running(_));
    let (job, latest) = (job.cloned(), latest.setter());
    use_effect_with((subject, running), move |(subject, running)| {
        let thread = job.filter(|_| *running).map(|job| {
            let (task, subject) = (Task::Replay(subject.1.clone(), doc_index), subject.clone());
            let thread = Thread::spawn(engine::PROGRAM, move |reply| {
                latest.set(Some((subject.clone(), Replay::from(reply))));
            });
            job.ask(&thread, task);
            thread
        });
        move || drop(thread)
    });
    replay
}
