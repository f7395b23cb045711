//! What one link, or one entry of the browser's history, stands for.

use std::rc::Rc;

use super::{
    attachment::Attachment,
    link::{self, Written},
};
use crate::web::state::view::{Source, Tab, View};

/// A view, with the user's files if it shows them.
#[derive(Clone, Default)]
pub(super) struct Place {
    pub view: View,
    pub attachment: Option<Rc<Attachment>>,
}

/// How far apart two places are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Distance {
    None,
    /// Only the playhead or the zoom differs.
    Clock,
    Setting,
    Tab,
    Stream,
}

impl Place {
    pub fn sha256(&self) -> Option<&str> {
        self.attachment.as_ref()?.sha256()
    }

    /// The user's files as the link carries them, if it does.
    pub fn data(&self) -> Option<&str> {
        self.attachment.as_ref()?.data.as_deref()
    }

    /// Whether the link asks for the user's files instead of carrying them.
    pub fn lacks_files(&self) -> bool {
        matches!(self.view.source, Some(Source::Files(_))) && self.data().is_none()
    }

    pub fn link(&self) -> Written {
        let attachment = self.attachment.as_ref();
        let fingerprint = attachment.and_then(|attachment| attachment.fingerprint.as_ref());
        link::write(&self.view, fingerprint, self.data())
    }

    /// Without the texts of the Revisions tab, unless they are on screen, so that nobody gives
    /// away a draft unawares.
    pub fn for_others(mut self) -> Self {
        if self.view.tab != Tab::Revisions {
            self.view.revisions = Default::default();
        }
        self
    }

    pub fn distance(&self, other: &Self) -> Distance {
        let (here, there) = (&self.view, &other.view);
        let at_the_other_time = || View {
            playhead: there.playhead,
            zoom: there.zoom,
            ..here.clone()
        };
        if here.source != there.source || self.sha256() != other.sha256() {
            Distance::Stream
        } else if here.tab != there.tab {
            Distance::Tab
        } else if here == there {
            Distance::None
        } else if at_the_other_time() == *there {
            Distance::Clock
        } else {
            Distance::Setting
        }
    }
}

/// The page's own address with another fragment.
pub(super) fn address(fragment: &str) -> String {
    let here = gloo::utils::document().url().unwrap_or_default();
    let page = here.split('#').next().unwrap_or_default();
    match fragment {
        "" => page.to_owned(),
        _ => format!("{page}#{fragment}"),
    }
}
