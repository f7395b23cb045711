//! Reading chosen files as text.

use yew::prelude::*;

use crate::{
    revision::TextFile,
    web::{
        base::files::Files,
        state::context::use_dispatch,
        worker::{
            lab::ReadTexts,
            thread::{self, Reply},
        },
    },
};

/// A handler that reads files as text and hands them on, or says why it cannot.
#[hook]
pub(super) fn use_reader(ontexts: Callback<Vec<TextFile>>) -> Callback<Files> {
    let dispatch = use_dispatch();
    let running = use_mut_ref(|| None);
    Callback::from(move |files: Files| {
        let (ontexts, dispatch) = (ontexts.clone(), dispatch.clone());
        running.replace(Some(thread::start(
            ReadTexts,
            &files,
            move |reply| match reply {
                Reply::Done(Ok(texts)) => ontexts.emit(texts),
                Reply::Done(Err(failure)) => dispatch.complain(failure.message),
                Reply::Progress(()) => {}
            },
        )));
    })
}
