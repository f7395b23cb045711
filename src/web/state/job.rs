//! What the state asks of a worker.

use crate::{
    stream::ReadOptions,
    updater::RunSpec,
    web::{
        engine::{self, Failure, Message, Request, Response, Task},
        files::Files,
        lab,
        thread::Thread,
    },
};

/// A request to record some runs of some files.
#[derive(Clone)]
pub(crate) struct Job {
    pub id: u32,
    pub files: Files,
    /// The reading options, less the target, which no run may see.
    pub options: ReadOptions,
    pub specs: Vec<RunSpec>,
    /// Whether the files need the lab's readers.
    pub in_lab: bool,
    /// Whether the one file is the journal of a followed event, and grows.
    pub followed: bool,
}

impl Job {
    /// Starts a worker that can read this job's files.
    pub fn spawn(&self, on_response: impl Fn(Response) + 'static) -> Thread {
        let program = if self.in_lab {
            lab::PROGRAM
        } else {
            engine::PROGRAM
        };
        Thread::spawn(program, move |reply| {
            on_response(reply.unwrap_or_else(|crash| Response::Failed(Failure::new(crash))));
        })
    }

    /// Gives a task to a worker that this job spawned.
    pub fn ask(&self, thread: &Thread, task: Task) {
        let options = self.options.clone();
        let request = Request {
            options,
            followed: self.followed,
            task,
        };
        match self.in_lab {
            true => thread.send(&lab::Request::Engine(Box::new(request)), &self.files),
            false => thread.send(&<Message>::Request(Box::new(request)), &self.files),
        }
    }
}
