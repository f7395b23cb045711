//! What was read, and questions about how to read it.
//!
//! These components only draw: each answer is a new `ReadOptions` for the same files.

mod columns;
mod question;
mod report;

use yew::Callback;

use crate::stream::ReadOptions;
pub(crate) use question::ImportQuestion;
pub(crate) use report::LoadReport;

/// A callback that sends on the options as `change` leaves them.
fn answer<T>(
    options: &ReadOptions,
    send: &Callback<ReadOptions>,
    change: impl Fn(&mut ReadOptions, T) + 'static,
) -> Callback<T> {
    let options = options.clone();
    send.reform(move |value| {
        let mut options = options.clone();
        change(&mut options, value);
        options
    })
}
