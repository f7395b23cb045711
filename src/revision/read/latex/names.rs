//! A fixed set of names, written as one string.

pub(super) struct WordSet(&'static str);

impl WordSet {
    pub const fn new(listed: &'static str) -> Self {
        Self(listed)
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.split(' ').any(|listed| listed == name)
    }
}
