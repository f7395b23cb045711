//! The pairs being labelled. A browser has one sheet, which its tabs and its pieces of work share.

use rustc_hash::FxHashMap;

use crate::{
    revision::{Pair, Sheet, TextFile},
    text::sheet::csv,
    web::base::same::Same,
};

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Desk {
    pub sheet: Same<Sheet>,
    /// The sheet as the store last gave it. What differs from this was done in this tab.
    pub stored: Same<Sheet>,
    /// The pair on screen.
    pub at: usize,
}

impl Desk {
    pub fn sheet_mut(&mut self) -> &mut Sheet {
        std::rc::Rc::make_mut(&mut self.sheet.0)
    }

    pub fn go_to_first_unlabelled(&mut self) {
        let mut pairs = self.sheet.pairs.iter();
        self.at = pairs.position(|pair| pair.label.is_none()).unwrap_or(0);
    }

    /// Takes the store's answer to `sent`, and keeps what has been done here since.
    pub fn adopt(&mut self, sent: &Same<Sheet>, stored: Same<Sheet>) {
        let sheet = match self.sheet == *sent {
            true => stored.clone(),
            false => Same::new(merge(sent, &self.sheet, &stored)),
        };
        self.stored = stored;
        self.show(sheet);
    }

    /// Adds the pairs and labels of another sheet. Where both label a pair, this one stands.
    pub fn add(&mut self, other: &Sheet) {
        self.show(Same::new(merge(&Sheet::default(), &self.sheet, other)));
    }

    /// Stays on the same pair, if there still is one.
    fn show(&mut self, sheet: Same<Sheet>) {
        let shown = self.sheet.pairs.get(self.at);
        let place = shown.and_then(|shown| sheet.pairs.iter().position(|pair| pair.id == shown.id));
        self.sheet = sheet;
        match place {
            Some(at) => self.at = at,
            None => self.go_to_first_unlabelled(),
        }
    }
}

/// The labels as a file would hold them.
pub(crate) fn label_file(sheet: &Sheet, name: String) -> TextFile {
    let text = String::from_utf8_lossy(&csv(sheet.rows())).into_owned();
    TextFile { name, text }
}

/// Two sheets that both come from `base`, as one with the changes of each. Where both changed the
/// same thing, `mine` stands. A pair that one removed stays if the other has worked on it.
pub(crate) fn merge(base: &Sheet, mine: &Sheet, theirs: &Sheet) -> Sheet {
    fn by_id(sheet: &Sheet) -> FxHashMap<&str, &Pair> {
        sheet
            .pairs
            .iter()
            .map(|pair| (pair.id.as_str(), pair))
            .collect()
    }
    fn changed<T: Clone + PartialEq>(base: &T, mine: &T, theirs: &T) -> T {
        if mine == base { theirs } else { mine }.clone()
    }
    if mine == base {
        return theirs.clone();
    }
    let (before, own, others, blank) = (by_id(base), by_id(mine), by_id(theirs), Pair::default());
    let only_theirs = theirs
        .pairs
        .iter()
        .filter(|pair| !own.contains_key(pair.id.as_str()));
    let pairs = mine.pairs.iter().chain(only_theirs).filter_map(|pair| {
        let id = pair.id.as_str();
        let before = before.get(id).copied();
        let (Some(own), Some(other)) = (own.get(id), others.get(id)) else {
            return (before != Some(pair)).then(|| pair.clone());
        };
        let before = before.unwrap_or(&blank);
        Some(Pair {
            label: changed(&before.label, &own.label, &other.label),
            comment: changed(&before.comment, &own.comment, &other.comment),
            ..pair.clone()
        })
    });
    Sheet {
        labeller: changed(&base.labeller, &mine.labeller, &theirs.labeller),
        pairs: pairs.collect(),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::revision::Strength;

    fn sheet(pairs: usize, labelled: &[usize]) -> Sheet {
        let pair = |at: usize| Pair {
            id: at.to_string(),
            label: labelled.contains(&at).then_some(Strength::Weaker),
            ..Pair::default()
        };
        Sheet::new((0..pairs).map(pair).collect())
    }

    #[test]
    fn starting_over_spares_what_another_tab_has_labelled_meanwhile() {
        let merged = merge(&sheet(3, &[1]), &Sheet::default(), &sheet(3, &[0, 1]));
        assert_eq!(merged, sheet(1, &[0]));
    }

    #[test]
    fn a_label_given_while_the_store_is_busy_is_kept_and_the_pair_stays_on_screen() {
        let sent = Same::new(sheet(4, &[0]));
        let mut desk = Desk {
            sheet: sent.clone(),
            at: 2,
            ..Desk::default()
        };
        desk.sheet_mut().pairs[1].label = Some(Strength::Weaker);
        desk.adopt(&sent, Same::new(sheet(4, &[0, 3])));
        assert_eq!((&*desk.sheet, desk.at), (&sheet(4, &[0, 1, 3]), 2));
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(256))]

        #[test]
        fn tabs_that_label_in_any_order_lose_no_label(
            steps in prop::collection::vec((0..3_usize, prop::option::of(0..8_usize)), 0..40),
        ) {
            let mut store = sheet(8, &[]);
            let start = Same::new(store.clone());
            let mut desks = vec![Desk { sheet: start.clone(), stored: start, at: 0 }; 3];
            let saves = (0..3).map(|tab| (tab, None));
            for (tab, pair) in steps.iter().copied().chain(saves) {
                let desk = &mut desks[tab];
                if let Some(at) = pair {
                    desk.sheet_mut().pairs[at].label = Some(Strength::Weaker);
                } else {
                    store = merge(&desk.stored, &desk.sheet, &store);
                    desk.adopt(&desk.sheet.clone(), Same::new(store.clone()));
                }
            }
            let labelled: Vec<_> = steps.iter().filter_map(|(_, pair)| *pair).collect();
            prop_assert_eq!(store, sheet(8, &labelled));
        }
    }
}
