//! The fact or the figure whose history is on screen.

use std::sync::Arc;

use crate::ledger::{Matter, Quote};

#[derive(Clone, PartialEq)]
pub(crate) struct Opened {
    pub matter: Matter,
    /// The wording that was opened.
    pub quote: Option<Arc<Quote>>,
}
