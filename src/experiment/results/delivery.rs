//! What the measures need of an update.

use crate::stream::Time;

#[derive(Clone)]
pub(super) struct Delivery {
    pub time: Time,
    pub doc: String,
    pub position: u32,
    pub text: String,
}
