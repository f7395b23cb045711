//! The browser's store, as keys and values in IndexedDB.
//!
//! It may be full, blocked or emptied at any time, so nothing on screen may depend on it.

use idb::{DatabaseEvent, Factory, ObjectStore, ObjectStoreParams, TransactionMode};
use js_sys::{Array, Reflect, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Blob;

use super::dom;

const DATABASE: &str = "tidings";
/// Opening a later version locks out the tabs of earlier releases, which might delete its entries.
const VERSION: u32 = 2;
const TABLE: &str = "work";

/// Why the store could not be used. Each is a sentence for the user.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum StoreError {
    #[error("This browser's storage is full, so your latest work is not kept yet.")]
    Full,
    #[error("This browser's storage is blocked, so your work is not being kept for next time.")]
    Blocked,
    #[error(
        "This browser's storage was set up by a newer release of Tidings, so your work is not \
         being kept for next time. Reload the page to get that release."
    )]
    Newer,
    #[error("What this browser has kept could not be read, and is left as it is: {0}.")]
    Unreadable(String),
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

/// One transaction. No other tab changes the store while it lasts, and it lasts for as long as
/// nothing but its own methods are awaited.
pub(crate) struct Table(ObjectStore);

impl Table {
    pub async fn to_read() -> Result<Self, StoreError> {
        Self::open(TransactionMode::ReadOnly).await
    }

    pub async fn to_change() -> Result<Self, StoreError> {
        Self::open(TransactionMode::ReadWrite).await
    }

    async fn open(mode: TransactionMode) -> Result<Self, StoreError> {
        let mut request = Factory::new()?.open(DATABASE, Some(VERSION))?;
        request.on_upgrade_needed(|event| {
            // The table may be there already. Any other failure shows below, as a missing table.
            let create =
                |new: idb::Database| new.create_object_store(TABLE, ObjectStoreParams::new());
            let _ = event.database().and_then(create);
        });
        let database = request.await?;
        let transaction = database.transaction(&[TABLE], mode);
        // It closes when the transaction ends, and so never holds up a newer release in another tab.
        database.close();
        Ok(Self(transaction?.object_store(TABLE)?))
    }

    pub async fn keys(&self) -> Result<Vec<String>, StoreError> {
        let keys = self.0.get_all_keys(None, None)?.await?;
        Ok(keys.iter().filter_map(JsValue::as_string).collect())
    }

    pub async fn get(&self, key: &str) -> Result<Option<JsValue>, StoreError> {
        Ok(self.0.get(JsValue::from(key))?.await?)
    }

    pub async fn bytes(&self, key: &str) -> Result<Option<Vec<u8>>, StoreError> {
        let value = self.get(key).await?;
        Ok(value.map(|value| Uint8Array::new(&value).to_vec()))
    }

    /// A value as a file, whether it was put as one or as bytes.
    pub async fn blob(&self, key: &str) -> Result<Option<Blob>, StoreError> {
        let as_blob = |value: JsValue| {
            let wrap = |bytes| Blob::new_with_u8_array_sequence(&Array::of1(&bytes));
            value.dyn_into().or_else(wrap).or(Err(StoreError::Full))
        };
        self.get(key).await?.map(as_blob).transpose()
    }

    pub async fn put(&self, key: &str, value: &JsValue) -> Result<(), StoreError> {
        self.0.put(value, Some(&key.into()))?.await?;
        Ok(())
    }

    pub async fn put_json(
        &self,
        key: &str,
        value: &impl serde::Serialize,
    ) -> Result<(), StoreError> {
        let json = serde_json::to_vec(value).unwrap_or_default();
        self.put(key, &Uint8Array::from(json.as_slice())).await
    }

    pub async fn delete(&self, key: &str) -> Result<(), StoreError> {
        Ok(self.0.delete(JsValue::from(key))?.await?)
    }

    /// Waits until the changes are kept. A lack of room shows only now.
    pub async fn commit(self) -> Result<(), StoreError> {
        if self.0.transaction().await?.is_committed() {
            return Ok(());
        }
        let exception = self.0.transaction().error().map(|error| error.name());
        Err(StoreError::named(&exception.unwrap_or_default()))
    }
}

/// Asks the browser not to empty the store when its disk runs short. It may decline.
pub(crate) fn request_persistence() {
    thread_local!(static HAS_ASKED: std::cell::Cell<bool> = false.into());
    if HAS_ASKED.replace(true) {
        return;
    }
    let navigator = gloo::utils::window().navigator();
    // It is absent without HTTPS.
    if Reflect::get(&navigator, &"storage".into()).is_ok_and(|storage| storage.is_object()) {
        let asked = navigator.storage().persist();
        yew::platform::spawn_local(async move {
            dom::log_failure(async { wasm_bindgen_futures::JsFuture::from(asked?).await }.await);
        });
    }
}
