//! Taking work off the page and bringing it back: links, saved runs, exports, recent work in the
//! browser's store, and use offline.

mod attachment;
mod export;
mod history;
mod link;
mod offline;
mod opener;
mod place;
mod provider;
mod recent;
mod saved_run;
mod ui;

pub(crate) use provider::{Provider, use_open};
pub(crate) use recent::feed_key;
pub(crate) use ui::{Actions, Banner, FullPageLink, Recent};

/// Something written by a later release than this one.
#[derive(Debug, thiserror::Error)]
#[error(
    "This {what} was made by a newer release of Tidings (its format is version {found}, and this \
     page reads up to {known}). Reload the page while online to get the newest release."
)]
struct NewerFormat {
    what: &'static str,
    found: u32,
    known: u32,
}

impl NewerFormat {
    fn check(what: &'static str, found: u32, known: u32) -> Result<(), Self> {
        if found > known {
            return Err(Self { what, found, known });
        }
        Ok(())
    }
}
