//! Asking the worker that has the stream open.

use std::cell::RefCell;

use yew::prelude::*;

use crate::web::{
    base::same::Same,
    state::context::use_app,
    worker::{
        engine::{FetchReports, Reported, Request},
        record::Place,
        thread::{Reply, Thread},
    },
};

/// The worker of the current job, with that job's id.
pub(crate) type Reader = Same<RefCell<Option<(u32, Thread<Request>)>>>;

/// The sentences at these places, each marked against those before it. Until they come, those last asked for.
#[hook]
pub(crate) fn use_reports(places: Vec<Place>) -> Same<Vec<Reported>> {
    let (app, reader) = (use_app(), use_context::<Reader>());
    let reports = use_state(Same::<Vec<Reported>>::default);
    let setter = reports.setter();
    use_effect_with(places, move |places| {
        if let (Some(job), Some(reader)) = (&app.job, reader)
            && let Some((_, thread)) = &*reader.borrow()
        {
            let dispatch = app.dispatch.clone();
            thread.ask(
                FetchReports(job.input.clone(), places.clone()),
                &job.files,
                move |reply| match reply {
                    Reply::Done(Ok(reports)) => setter.set(Same::new(reports)),
                    Reply::Done(Err(failure)) => dispatch.complain(failure.message),
                    Reply::Progress(()) => {}
                },
            );
        }
    });
    Same::clone(&reports)
}
