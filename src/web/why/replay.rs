//! The record keeps no reasons for what was passed over, so the stream is played again for them.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    updater::{Explanation, RunSpec},
    web::{
        engine::{Response, Task},
        state::Job,
    },
};

#[derive(Clone)]
pub(super) enum Replay {
    Running(f32),
    /// The closest call of each candidate, by position.
    Done(Rc<[(u32, Explanation)]>),
    Failed(String),
}

impl From<Response> for Replay {
    fn from(response: Response) -> Self {
        match response {
            Response::Replaying(fraction) => Self::Running(fraction),
            Response::Replayed(candidates) => Self::Done(candidates.into()),
            Response::Failed(failure) => Self::Failed(failure.message),
            _ => Self::Running(0.0),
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
            let thread = job.spawn(move |reply| {
                latest.set(Some((subject.clone(), Replay::from(reply))));
            });
            job.ask(&thread, task);
            thread
        });
        move || drop(thread)
    });
    replay
}
