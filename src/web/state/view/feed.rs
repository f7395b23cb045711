//! The part of the view that says what is followed, and whose text a target is.

use serde::{Deserialize, Serialize};

use crate::follow::{Subscription, gdelt::Search, wikipedia::Credit};

/// What is followed. Its JSON names the stored journal, so a field that is not set is not written.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Feed {
    pub addresses: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gdelt: Option<Gdelt>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub subscriptions: Vec<Subscription>,
    /// The user's own pause between fetches, in seconds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub every: Option<u32>,
}

/// A search of GDELT, and the address of the API to ask.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Gdelt {
    pub api: String,
    pub search: Search,
}

/// How many characters of a text serve to recognise it.
const OPENING: usize = 40;

/// Where a target came from. It is credited while it keeps its opening, whatever else is edited.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Borrowed {
    pub credit: Credit,
    opening: String,
}

impl Borrowed {
    pub fn new(credit: Credit, text: &str) -> Self {
        let opening = text.chars().take(OPENING).collect();
        Self { credit, opening }
    }

    /// Whether a target is still this text.
    pub fn is(&self, target: &str) -> bool {
        target.contains(&self.opening)
    }
}
