//! Taking work off the page and bringing it back: links, saved runs, exports, recent work in the
//! browser's store, and use offline.

mod attachment;
mod contents;
mod export;
mod extract;
mod fields;
mod history;
mod link;
mod offline;
mod opener;
mod place;
mod provider;
mod saved;
mod saved_run;
mod ui;

pub(crate) use provider::{Provider, use_follow, use_is_copying, use_open};
pub(crate) use saved::archive;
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
