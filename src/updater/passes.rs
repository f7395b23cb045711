//! Why sentences were passed over, in eight bytes each.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Passes {
    reasons: Vec<Cow<'static, str>>,
    /// A document's ordinal, a position in it, and the place of the reason.
    passes: Vec<(u32, u16, u8)>,
}

impl Passes {
    pub(super) fn note(&mut self, doc_index: usize, position: u32, reason: Cow<'static, str>) {
        let known = self.reasons.iter().position(|known| *known == reason);
        let place = known.unwrap_or_else(|| {
            self.reasons.push(reason);
            self.reasons.len() - 1
        });
        if let (Ok(doc), Ok(position), Ok(place)) =
            (doc_index.try_into(), position.try_into(), place.try_into())
        {
            self.passes.push((doc, position, place));
        }
    }

    /// Each with its document and position, in the order decided. A sentence may be decided again.
    pub fn all(&self) -> impl Iterator<Item = ((usize, u32), &str)> {
        (self.passes.iter()).map(|&(doc, position, place)| {
            (
                (doc as usize, position.into()),
                &*self.reasons[usize::from(place)],
            )
        })
    }
}
