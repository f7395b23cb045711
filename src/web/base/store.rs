//! The browser's store, as keys and values in IndexedDB.
//!
//! It may be full, blocked or emptied at any time, so nothing on screen may depend on it.

use idb::{DatabaseEvent, Factory, ObjectStore, ObjectStoreParams, TransactionMode};
use js_sys::Uint8Array;
use wasm_bindgen::JsValue;

const DATABASE: &str = "tidings";
const VERSION: u32 = 1;
const TABLE: &str = "work";

/// Why the store could not be used. Each is a sentence for the user.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum StoreError {
    #[error(
        "This browser's storage is full, so your work is not being kept for next time. Nothing on \
         screen is lost. Delete some recent work, or save the run from Export."
    )]
    Full,
    #[error(
        "This browser's storage is blocked, so your work is not being kept for next time. Nothing \
         on screen is lost. To keep it, save the run from Export."
    )]
    Blocked,
    #[error(
        "This browser's storage was set up by a newer release of Tidings, so your work is not \
         being kept for next time. Reload the page to get that release."
    )]
    Newer,
}

impl StoreError {
    /// From any text that holds the name of a DOM exception.
    fn named(exception: &str) -> Self {
        if exception.contains("QuotaExceededError") {
            Self::Full
        } else if exception.contains("VersionError") {
            Self::Newer
        } else {
            Self::Blocked
        }
    }
}

impl From<idb::Error> for StoreError {
    fn from(error: idb::Error) -> Self {
        Self::named(&error.to_string())
    }
}

/// The bytes kept under a key.
pub(crate) async fn read(key: &str) -> Result<Option<Vec<u8>>, StoreError> {
    let value = get(key).await?;
    Ok(value.map(|value| Uint8Array::new(&value).to_vec()))
}

/// Keeps bytes under a key.
pub(crate) async fn write(key: &str, bytes: &[u8]) -> Result<(), StoreError> {
    put(key, &Uint8Array::from(bytes)).await
}

pub(crate) async fn delete(key: &str) -> Result<(), StoreError> {
    let table = open(TransactionMode::ReadWrite).await?;
    table.delete(JsValue::from(key))?.await?;
    committed(table).await
}

pub(crate) async fn keys() -> Result<Vec<String>, StoreError> {
    let table = open(TransactionMode::ReadOnly).await?;
    let keys = table.get_all_keys(None, None)?.await?;
    Ok(keys.iter().filter_map(JsValue::as_string).collect())
}

pub(crate) async fn get(key: &str) -> Result<Option<JsValue>, StoreError> {
    let table = open(TransactionMode::ReadOnly).await?;
    Ok(table.get(JsValue::from(key))?.await?)
}

pub(crate) async fn put(key: &str, value: &JsValue) -> Result<(), StoreError> {
    let table = open(TransactionMode::ReadWrite).await?;
    table.put(value, Some(&key.into()))?.await?;
    committed(table).await
}

/// The table, in a transaction of its own.
async fn open(mode: TransactionMode) -> Result<ObjectStore, StoreError> {
    let mut request = Factory::new()?.open(DATABASE, Some(VERSION))?;
    request.on_upgrade_needed(|event| {
        // A failure here shows below, as a missing table.
        let create = |new: idb::Database| new.create_object_store(TABLE, ObjectStoreParams::new());
        let _ = event.database().and_then(create);
    });
    let database = request.await?;
    let transaction = database.transaction(&[TABLE], mode);
    // It closes when the transaction ends, and so never holds up a newer release in another tab.
    database.close();
    Ok(transaction?.object_store(TABLE)?)
}

/// A lack of room shows only when the transaction ends.
async fn committed(table: ObjectStore) -> Result<(), StoreError> {
    if table.transaction().await?.is_committed() {
        return Ok(());
    }
    let exception = table.transaction().error().map(|error| error.name());
    Err(StoreError::named(&exception.unwrap_or_default()))
}
