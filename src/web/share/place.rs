//! What one link, or one entry of the browser's history, stands for.

use std::rc::Rc;

use super::{
    attachment::Attachment,
    extract, fields,
    link::{self, Written, parts},
};
use crate::web::state::{
    view::{Source, View},
    work::{Fingerprint, Id, Work},
};

/// What is shown of a piece of work, with the user's files if it shows them.
#[derive(Clone, Default)]
pub(super) struct Place {
    pub work: Id,
    pub view: View,
    fingerprint: Option<Fingerprint>,
    attachment: Option<Rc<Attachment>>,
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
    /// `view` is an extract of the work's.
    pub fn new(work: &Work, view: View, attachment: Option<Rc<Attachment>>) -> Self {
        let shows_files = matches!(view.source, Some(Source::Files(_)));
        Self {
            work: work.id.clone(),
            view,
            fingerprint: work.fingerprint.clone().filter(|_| shows_files),
            attachment: attachment.filter(|_| shows_files),
        }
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
        link::write(&self.view, self.fingerprint.as_ref(), self.data())
    }

    pub fn distance(&self, other: &Self) -> Distance {
        let (here, there) = (&self.view, &other.view);
        let at_the_other_time = || View {
            playhead: there.playhead,
            zoom: there.zoom,
            ..here.clone()
        };
        if here.source != there.source || self.fingerprint != other.fingerprint {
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

/// Saved work as one of its entries in the history shows it. A reload takes only settings from the
/// address, since another tab may have added to the work. If the entry lacks something that was
/// made later, the result is a new piece of work, and the saved one stays whole.
pub(super) fn retraced(saved: Work, address: &View, is_reload: bool) -> Work {
    let there = extract::for_address(&View {
        tab: address.tab,
        ..saved.view.clone()
    });
    let (addressed, too_long) = (parts::of(&there), link::write(&there, None, None).left_out);
    let is_settled =
        |part: &parts::Part| too_long.contains(&part.0) || (is_reload && fields::is_made(part));
    let mut given = parts::of(address);
    given.retain(|part| !is_settled(part));
    let (kept, dropped): (Vec<_>, Vec<_>) = parts::of(&saved.view).into_iter().partition(|part| {
        let is_replaced = part.0 == "tab" || given.iter().any(|(key, _)| *key == part.0);
        !is_replaced && (is_settled(part) || !addressed.contains(part))
    });
    let loses = dropped
        .iter()
        .any(|part| fields::is_made(part) && !given.contains(part));
    Work {
        id: if loses {
            Id::default()
        } else {
            saved.id.clone()
        },
        view: parts::apply(&[kept, given].concat()).0,
        ..saved
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::web::state::view::Tab;

    fn saved() -> Work {
        let mut work = Work::default();
        work.view.options.target = Some("A dam broke.".into());
        work.view.run.buffer = Some(5);
        work.view.revisions.old = Rc::new(vec![Default::default()]);
        work
    }

    #[test]
    fn going_back_to_before_a_target_was_typed_leaves_the_saved_work_alone() {
        let saved = saved();
        let past = retraced(saved.clone(), &View::default(), false);
        assert_eq!(
            (&past.view.options.target, past.view.run.buffer),
            (&None, None)
        );
        assert_eq!(past.view.revisions, saved.view.revisions);
        assert_ne!(past.id, saved.id);
    }

    #[test]
    fn a_reload_and_another_tab_keep_all_that_was_made() {
        let saved = saved();
        let revisions = View {
            tab: Tab::Revisions,
            ..View::default()
        };
        for (address, is_reload) in [(View::default(), true), (revisions, false)] {
            let work = retraced(saved.clone(), &address, is_reload);
            assert_eq!((&work.id, work.view.tab), (&saved.id, address.tab));
            assert_eq!(work.view.options, saved.view.options);
        }
    }
}
