//! Changes that a page is left with as it closes. The store cannot be waited for then, so they are
//! noted in `localStorage`, which takes them at once, and the next page to open stores them.

use gloo::utils::window;
use serde::{Deserialize, Serialize};
use web_sys::Storage;

use super::{entry::Change, labels::Relabelling};
use crate::web::{base::store::StoreError, state::work::Id};

const PREFIX: &str = "tidings/unsaved/";

/// Storing any of these twice does no harm.
#[derive(Serialize, Deserialize)]
pub(super) struct Note {
    pub work: Vec<Change>,
    pub labels: Vec<Relabelling>,
}

impl Note {
    /// Leaves this page's note, or takes it back if it is empty. Tells whether that could be done.
    pub fn leave(&self, page: &Id) -> bool {
        let key = format!("{PREFIX}{}", page.0);
        if self.work.is_empty() && self.labels.is_empty() {
            storage().and_then(|storage| storage.remove_item(&key).ok());
            return true;
        }
        let json = serde_json::to_string(self).unwrap_or_default();
        storage().is_some_and(|storage| storage.set_item(&key, &json).is_ok())
    }

    async fn commit(&self) -> Result<(), StoreError> {
        for change in &self.work {
            change.commit().await?;
        }
        for change in &self.labels {
            change.commit().await?;
        }
        Ok(())
    }
}

/// Stores what earlier pages noted. A note stays until that has worked.
pub(in crate::web::share) async fn recover() {
    let Some(storage) = storage() else { return };
    let keys = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
    for key in keys
        .filter(|key| key.starts_with(PREFIX))
        .collect::<Vec<_>>()
    {
        let json = storage.get_item(&key).ok().flatten().unwrap_or_default();
        if let Ok(note) = serde_json::from_str::<Note>(&json)
            && note.commit().await.is_ok()
        {
            storage.remove_item(&key).ok();
        }
    }
}

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}
