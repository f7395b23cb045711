//! The record keeps no reasons for what was passed over, so the stream is played again for them.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    updater::{Explanation, RunSpec},
    web::{
        state::Job,
        worker::{
            engine,
            thread::{self, Reply},
        },
    },
};

#[derive(Clone)]
pub(super) enum Replay {
    Running(f32),
    /// The closest call of each candidate, by position.
    Done(Rc<[(u32, Explanation)]>),
    Failed(String),
}

impl From<Reply<engine::Replay>> for Replay {
    fn from(reply: Reply<engine::Replay>) -> Self {
        match reply {
            Reply::Progress(fraction) => Self::Running(fraction),
            Reply::Done(Ok(candidates)) => Self::Done(candidates.into()),
            Reply::Done(Err(failure)) => Self::Failed(failure.message),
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
            let subject = subject.clone();
            let task = engine::Replay(job.input.clone(), subject.1.clone(), doc_index);
            thread::start(task, &job.files, move |reply| {
                latest.set(Some((subject.clone(), Replay::from(reply))));
            })
        });
        move || drop(thread)
    });
    replay
}
