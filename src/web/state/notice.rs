//! Messages above the page, and undoing a change that replaced what the user had made.

use super::{
    State,
    view::{View, revisions::Side},
    work::Id,
};
use crate::web::base::same::Same;

/// A message that is shown until it is dismissed.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Notice {
    pub text: String,
    /// What was replaced, and the view that had it. Any other notice tells of a problem.
    pub undo: Option<(Replaced, Same<View>)>,
}

impl Notice {
    pub fn problem(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            undo: None,
        }
    }
}

/// Something of the user's that one action can replace whole.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Replaced {
    Target,
    /// The queries, the onset and the target.
    Event,
    Version(Side),
}

impl State {
    /// Makes a change in a new piece of work, so that the old one stays in Recent work as it was.
    pub(super) fn replace(&mut self, what: Replaced, text: String, change: impl FnOnce(&mut View)) {
        let before = self.view.clone();
        self.edit(|work| {
            change(&mut work.view);
            work.id = Id::default();
        });
        let undo = Some((what, Same::new(before)));
        self.notices.push(Notice { text, undo });
    }

    pub(super) fn undo(&mut self, notice: &Notice) {
        self.notices.retain(|shown| shown != notice);
        let Some((what, before)) = &notice.undo else {
            return;
        };
        self.edit(|work| {
            let view = &mut work.view;
            if let Replaced::Version(side) = *what {
                return view
                    .revisions
                    .set_version(side, before.revisions.version(side).clone());
            }
            view.options.target.clone_from(&before.options.target);
            view.borrowed.clone_from(&before.borrowed);
            if *what == Replaced::Event {
                view.options.queries.clone_from(&before.options.queries);
                view.options.onset = before.options.onset;
            }
        });
    }
}
