//! A list that only grows, and that is cheap to copy while it does.

use std::rc::Rc;

pub(super) struct Log<T>(Vec<Rc<[T]>>);

impl<T> Default for Log<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Clone for Log<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T> Log<T> {
    pub fn append(&mut self, batch: Vec<T>) {
        self.0.extend((!batch.is_empty()).then(|| batch.into()));
    }

    /// The leading items, of which `is_early` must hold up to some point and never after.
    pub fn before(&self, is_early: impl Fn(&T) -> bool) -> impl DoubleEndedIterator<Item = &T> {
        (self.0.iter()).flat_map(move |batch| &batch[..batch.partition_point(&is_early)])
    }
}
