//! The labels being made in this browser. They are stored, as a label file, at every change.

use std::rc::Rc;

use yew::{platform::spawn_local, prelude::*};

use crate::{
    revision::{Sheet, TextFile},
    text::sheet::csv,
    web::{
        base::{same::Same, store},
        state::{
            Action, Notice,
            context::{Dispatch, use_dispatch},
        },
    },
};

const KEY: &str = "labels";

type Change = Box<dyn FnOnce(&mut Work)>;

/// The sheet, and the pair on screen.
#[derive(Clone, Default)]
pub(super) struct Work {
    pub sheet: Sheet,
    pub at: usize,
    /// Nothing is stored until what was stored before has been read, so that it is never lost.
    is_loaded: bool,
}

impl Work {
    pub fn go_to_first_unlabelled(&mut self) {
        self.at = self
            .sheet
            .pairs
            .iter()
            .position(|pair| pair.label.is_none())
            .unwrap_or(0);
    }
}

#[derive(Default)]
struct Store(Same<Work>);

impl Reducible for Store {
    type Action = Change;

    fn reduce(self: Rc<Self>, change: Change) -> Rc<Self> {
        let mut work = Work::clone(&self.0);
        change(&mut work);
        Rc::new(Self(Same::new(work)))
    }
}

#[derive(Clone, PartialEq)]
pub(in crate::web::revisions) struct Desk {
    pub(super) work: Same<Work>,
    changes: UseReducerDispatcher<Store>,
    dispatch: Dispatch,
}

impl Desk {
    pub fn sheet(&self) -> &Sheet {
        &self.work.sheet
    }

    /// The labels as a file would hold them.
    pub fn file(&self) -> TextFile {
        TextFile {
            name: "Your labels".to_owned(),
            text: String::from_utf8_lossy(&csv(self.sheet().rows())).into_owned(),
        }
    }

    pub(super) fn change(&self, change: impl FnOnce(&mut Work) + 'static) {
        self.changes.dispatch(Box::new(change));
    }

    /// Takes up new pairs. No label already made is lost.
    pub fn take(&self, sheet: Sheet) {
        if self.sheet().is_anothers(&sheet) {
            return self.complain(format!(
                "Those labels are {}’s. To compare them with yours, open them under Agreement; to go on with them, download yours and start over.",
                sheet.labeller
            ));
        }
        self.change(|work| {
            work.sheet.take(sheet);
            work.go_to_first_unlabelled();
        });
    }

    pub(super) fn complain(&self, problem: impl ToString) {
        self.dispatch
            .dispatch(Action::Notify(Notice::problem(problem.to_string())));
    }

    async fn load(self) {
        let stored = store::read(KEY)
            .await
            .map_err(|error| error.to_string())
            .and_then(|bytes| {
                let file = bytes.map(|bytes| TextFile {
                    name: "The labels stored in this browser".to_owned(),
                    text: String::from_utf8_lossy(&bytes).into_owned(),
                });
                file.as_ref()
                    .map(Sheet::read)
                    .transpose()
                    .map_err(|error| error.to_string())
            });
        match stored {
            Ok(stored) => self.change(|work| {
                let early = std::mem::replace(&mut work.sheet, stored.unwrap_or_default());
                if !early.pairs.is_empty() {
                    work.sheet.take(early);
                }
                work.go_to_first_unlabelled();
                work.is_loaded = true;
            }),
            Err(problem) => self.complain(format!(
                "{problem} New labels will not be stored, so download them as you go."
            )),
        }
    }

    async fn save(self) {
        if let Err(error) = store::write(KEY, self.file().text.as_bytes()).await {
            self.complain(error);
        }
    }
}

#[hook]
pub(in crate::web::revisions) fn use_desk() -> Desk {
    let store = use_reducer(Store::default);
    let desk = Desk {
        work: store.0.clone(),
        changes: store.dispatcher(),
        dispatch: use_dispatch(),
    };
    let loading = desk.clone();
    use_effect_with((), move |()| spawn_local(loading.load()));
    let saving = desk.clone();
    use_effect_with(
        (desk.work.is_loaded, desk.sheet().clone()),
        move |(is_loaded, _)| {
            if *is_loaded {
                spawn_local(saving.save());
            }
        },
    );
    desk
}
