//! Reads a stream into a ledger, for the commands that print a view of it.

use super::input;
use crate::{
    ledger::{Brief, Filed, Ledger},
    stream::{Item, Stream, Time},
    updater::Engine,
};

/// The brief after every document published by `until`, and the time of the last of them.
/// `each` hears what each document did.
pub(super) fn read_into_ledger(
    stream: &Stream,
    until: Option<Time>,
    mut each: impl FnMut(&Filed),
) -> anyhow::Result<(Brief, Option<Time>)> {
    stream.settle().map_err(input::explain)?;
    let (mut engine, mut latest) = (
        Engine::new(&[], &stream.event().queries).with_ledger(),
        None,
    );
    for item in stream.items() {
        if let Item::Document(document) = item.map_err(input::explain)? {
            // In a stream that was followed, older documents may come after this one.
            if until.is_some_and(|until| document.time > until) {
                break;
            }
            engine.push(&document);
            engine.filed().into_iter().for_each(&mut each);
            latest = latest.max(Some(document.time));
        }
    }
    Ok((
        engine.ledger().map(Ledger::brief).unwrap_or_default(),
        latest,
    ))
}
