//! A followed event's stored journal. It only ever grows, whichever tab adds to it.

use super::STREAM;
use crate::web::{
    base::{
        files::InputFile,
        store::{StoreError, Table},
    },
    state::work::Id,
};

fn key(id: &Id) -> String {
    format!("{STREAM}{}", id.0)
}

/// It is empty if there is none.
pub(crate) async fn read(id: &Id) -> Result<Vec<u8>, StoreError> {
    let name = "the event’s articles".to_owned();
    match Table::to_read().await?.blob(&key(id)).await? {
        Some(blob) => InputFile { name, blob }
            .bytes()
            .await
            .map_err(StoreError::Unreadable),
        None => Ok(Vec::new()),
    }
}

/// Stores a journal that continues the one of `size` bytes. Tells whether that was still the one.
pub(crate) async fn extend(id: &Id, size: usize, journal: &InputFile) -> Result<bool, StoreError> {
    let table = Table::to_change().await?;
    let stored = table.blob(&key(id)).await?;
    if stored.map_or(0, |blob| blob.size() as usize) != size {
        return Ok(false);
    }
    table.put(&key(id), &journal.blob).await?;
    table.commit().await?;
    Ok(true)
}

/// Makes sure that all of a journal is stored. It cannot be if the stored one has gone another way.
pub(super) async fn secure(id: &Id, journal: &InputFile) -> Result<bool, StoreError> {
    let own = journal.bytes().await.map_err(StoreError::Unreadable)?;
    loop {
        let stored = read(id).await?;
        if stored.starts_with(&own) || !own.starts_with(&stored) {
            return Ok(stored.starts_with(&own));
        }
        if extend(id, stored.len(), journal).await? {
            return Ok(true);
        }
    }
}
