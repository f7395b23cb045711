//! Keeps the sheet being labelled in step with the store, and so with other tabs.

use std::{cell::RefCell, rc::Rc};

use serde::{Deserialize, Serialize};
use yew::{Callback, platform::spawn_local};

use crate::{
    revision::{Sheet, TextFile},
    web::{
        base::{
            same::Same,
            store::{self, StoreError, Table},
        },
        state::{
            context::Dispatch,
            desk::{Desk, merge},
        },
    },
};

const KEY: &str = "labels";

/// What one tab has made of the sheet that it last read.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Relabelling {
    base: Rc<Sheet>,
    mine: Rc<Sheet>,
}

impl Relabelling {
    /// Gives the sheet as it then is.
    pub async fn commit(&self) -> Result<Sheet, StoreError> {
        let table = Table::to_change().await?;
        let stored = table
            .bytes(KEY)
            .await?
            .map(|bytes| parse(&bytes))
            .transpose()?;
        let merged = merge(&self.base, &self.mine, &stored.unwrap_or_default());
        if self.is_change() {
            table.put_json(KEY, &merged).await?;
            table.commit().await?;
            store::request_persistence();
        }
        Ok(merged)
    }

    fn is_change(&self) -> bool {
        self.base != self.mine
    }
}

/// Version 1 of the store holds a label file, which keeps no space at the end of a comment.
fn parse(bytes: &[u8]) -> Result<Sheet, StoreError> {
    let file = TextFile {
        name: "your labels".to_owned(),
        text: String::from_utf8_lossy(bytes).into_owned(),
    };
    match file.text.starts_with('{') {
        true => serde_json::from_str(&file.text).map_err(|error| error.to_string()),
        false => Sheet::read(&file).map_err(|error| error.to_string()),
    }
    .map_err(StoreError::Unreadable)
}

pub(super) struct LabelKeeper {
    pub dispatch: Dispatch,
    /// Told after each change was written, or could not be.
    pub onwritten: Callback<()>,
    pub progress: RefCell<Progress>,
}

#[derive(Default)]
pub(super) struct Progress {
    desk: Desk,
    /// The change being written, until the desk shows the store's answer to it.
    under_way: Option<(Relabelling, Option<Same<Sheet>>)>,
    /// Whether to go to the store even with no change of our own.
    is_stale: bool,
    failure: Option<StoreError>,
}

impl LabelKeeper {
    /// Takes the desk as it is now.
    pub fn keep(self: &Rc<Self>, desk: &Desk) {
        let mut progress = self.progress.borrow_mut();
        progress
            .under_way
            .take_if(|(_, answer)| answer.as_ref() == Some(&desk.stored));
        progress.desk = desk.clone();
        let change = Relabelling {
            base: Rc::clone(&desk.stored.0),
            mine: Rc::clone(&desk.sheet.0),
        };
        if progress.under_way.is_none()
            && (std::mem::take(&mut progress.is_stale) || change.is_change())
        {
            progress.under_way = Some((change.clone(), None));
            spawn_local(Rc::clone(self).write(change));
        }
    }

    /// Reads what other tabs have labelled, and tries again to store whatever could not be.
    pub fn refresh(self: &Rc<Self>) {
        self.progress.borrow_mut().is_stale = true;
        let desk = self.progress.borrow().desk.clone();
        self.keep(&desk);
    }

    async fn write(self: Rc<Self>, change: Relabelling) {
        let outcome = change.commit().await;
        let mut progress = self.progress.borrow_mut();
        // With nothing to store, a store that cannot be opened costs nothing.
        let matters = |failure: &StoreError| {
            change.is_change() || matches!(failure, StoreError::Unreadable(_))
        };
        progress.failure = outcome.as_ref().err().cloned().filter(matters);
        progress.under_way = outcome.ok().map(|stored| {
            let (sent, stored) = (Same::from(&change.mine), Same::new(stored));
            let answer = stored.clone();
            self.dispatch.label(move |desk| desk.adopt(&sent, stored));
            (change.clone(), Some(answer))
        });
        let has_news = change.is_change() || progress.failure.is_some();
        drop(progress);
        if has_news {
            self.onwritten.emit(());
        }
    }

    pub fn trouble(&self) -> Option<StoreError> {
        self.progress.borrow().failure.clone()
    }

    /// The changes that may not have reached the store yet, in order.
    pub fn pending(&self) -> Vec<Relabelling> {
        let progress = self.progress.borrow();
        let sent = progress
            .under_way
            .as_ref()
            .map(|(change, _)| change.clone());
        let latest = Relabelling {
            base: Rc::clone(
                sent.as_ref()
                    .map_or(&progress.desk.stored.0, |sent| &sent.mine),
            ),
            mine: Rc::clone(&progress.desk.sheet.0),
        };
        sent.into_iter()
            .chain([latest])
            .filter(Relabelling::is_change)
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{revision::Pair, web::state::desk::label_file};

    #[test]
    fn labels_that_version_1_stored_open_whole_even_if_there_are_none() {
        let pair = Pair {
            id: "p1".into(),
            old: "Tides; winds; rain; \"hail\"; snow; fog; ice; sleet; dust; smoke".into(),
            new: "Tides,\twinds".into(),
            comment: "two; lines\nof it".into(),
            ..Pair::default()
        };
        for sheet in [Sheet::default(), Sheet::new(vec![pair])] {
            let stored = label_file(&sheet, String::new()).text;
            assert_eq!(parse(stored.as_bytes()), Ok(sheet));
        }
    }
}
