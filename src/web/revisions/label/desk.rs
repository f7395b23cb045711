//! The sheet being labelled, as this tab's panes use it.

use crate::{
    revision::{Sheet, TextFile},
    web::state::{context::Dispatch, desk},
};

#[derive(Clone, PartialEq)]
pub(in crate::web::revisions) struct Desk {
    pub state: desk::Desk,
    pub dispatch: Dispatch,
}

impl Desk {
    pub fn sheet(&self) -> &Sheet {
        &self.state.sheet
    }

    pub fn file(&self) -> TextFile {
        desk::label_file(self.sheet(), "Your labels".to_owned())
    }

    /// Takes up new pairs. No label already made is lost.
    pub fn take(&self, sheet: Sheet) {
        if self.sheet().is_anothers(&sheet) {
            return self.dispatch.complain(format!(
                "Those labels are {}’s. To compare them with yours, open them under Agreement; to go on with them, download yours and start over.",
                sheet.labeller
            ));
        }
        self.dispatch.label(|desk| {
            desk.sheet_mut().take(sheet);
            desk.go_to_first_unlabelled();
        });
    }
}
