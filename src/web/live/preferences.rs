//! What this browser remembers about following, apart from the journals.

use gloo::storage::{LocalStorage, Storage};
use serde::{Deserialize, Serialize};

use super::unread::Look;
use crate::follow::{gdelt, wikipedia};

const KEY: &str = "tidings/following";
const VERSION: u32 = 1;
const MOST_LOOKS: usize = 24;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Preferences {
    version: u32,
    pub notify: bool,
    pub wikipedia_api: String,
    pub gdelt_api: String,
    /// The last look at each of the last few runs, the latest first, by a hash that names the run.
    looks: Vec<(String, Look)>,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            version: VERSION,
            notify: false,
            wikipedia_api: wikipedia::API.to_owned(),
            gdelt_api: gdelt::API.to_owned(),
            looks: Vec::new(),
        }
    }
}

impl Preferences {
    pub fn read() -> Self {
        Self::stored().unwrap_or_default()
    }

    /// Those of a newer release are left as they are. So are all, if storage is blocked or full.
    pub fn change(change: impl FnOnce(&mut Self)) {
        if let Some(mut preferences) = Self::stored() {
            change(&mut preferences);
            LocalStorage::set(KEY, preferences).ok();
        }
    }

    fn stored() -> Option<Self> {
        let storage = gloo::utils::window().local_storage().ok()??;
        Self::parse(&storage.get_item(KEY).ok()?.unwrap_or_default())
    }

    fn parse(json: &str) -> Option<Self> {
        let version = json.parse::<serde_json::Value>().unwrap_or_default()["version"].as_u64();
        (version <= Some(VERSION.into())).then(|| serde_json::from_str(json).unwrap_or_default())
    }

    pub fn look(&self, run: &str) -> Option<Look> {
        let found = self.looks.iter().find(|(known, _)| known == run);
        found.map(|(_, look)| *look)
    }

    pub fn set_look(&mut self, run: &str, look: Look) {
        self.looks.retain(|(known, _)| known != run);
        self.looks.insert(0, (run.to_owned(), look));
        self.looks.truncate(MOST_LOOKS);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const VERSION_1: &str = include_str!("../../../tests/fixtures/following-v1.json");

    #[test]
    fn preferences_of_version_1_still_open_and_newer_ones_are_left_alone() {
        let preferences = Preferences::parse(VERSION_1).unwrap();
        assert!(preferences.notify);
        assert_eq!(preferences.look("1f").map(|look| look.updates), Some(4));
        assert_eq!(Preferences::parse(&VERSION_1.replace(":1,", ":2,")), None);
        assert_eq!(Preferences::parse(""), Some(Preferences::default()));
    }
}
