//! Waiting for the lab to compare two texts.

use std::{cell::Cell, rc::Rc};

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use crate::{
    revision::Comparison,
    web::{
        base::{files::Files, same::Same},
        worker::thread::{self, Reply, Task},
    },
};

/// How long typing must pause before the texts are compared again.
const PAUSE_MILLIS: u32 = 120;

/// The comparison that `task` makes. The last one stays until the next is ready.
#[hook]
pub(crate) fn use_comparison<T>(
    task: Option<T>,
    files: Files,
) -> Option<Result<Same<Comparison>, String>>
where
    T: Task<Output = Comparison> + Clone + PartialEq,
{
    let outcome = use_state(|| None);
    let setter = outcome.setter();
    use_effect_with((task, files), move |(task, files)| {
        let running = Rc::new(Cell::new(None));
        if task.is_none() {
            setter.set(None);
        }
        let (slot, files) = (running.clone(), files.clone());
        let waiting = task.clone().map(|task| {
            Timeout::new(PAUSE_MILLIS, move || {
                slot.set(Some(thread::start(task, &files, move |reply| {
                    if let Reply::Done(done) = reply {
                        setter.set(Some(done.map(Same::new).map_err(|failure| failure.message)));
                    }
                })));
            })
        });
        move || drop((waiting, running))
    });
    (*outcome).clone()
}
