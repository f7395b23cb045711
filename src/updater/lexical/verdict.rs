//! The grounds on which a sentence is delivered or passed over.

use std::borrow::Cow;

use crate::claim::{Milestone, Objection, Toll};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Verdict {
    FirstReport,
    NewToll(Toll),
    Milestone(Milestone),
    Worthwhile,
    TooLittle,
    /// It was held, and a better sentence said the same.
    Overtaken,
    Repeat,
    Stale,
    OffStory,
    Elsewhere,
    Unfit(Objection),
}

impl Verdict {
    pub fn delivers(self) -> bool {
        matches!(
            self,
            Self::FirstReport | Self::NewToll(_) | Self::Milestone(_) | Self::Worthwhile
        )
    }

    /// The decision in one plain sentence.
    pub fn reason(self) -> Cow<'static, str> {
        let reason = match self {
            Self::FirstReport => "It is the first report of the event.",
            Self::NewToll(toll) => return format!(
                "It brings a new toll, {} {}, which is news whatever its other words are worth.",
                toll.count,
                toll.kind.label()
            )
            .into(),
            Self::Milestone(milestone) => {
                return format!("It is the first report of {milestone}.").into();
            }
            Self::Worthwhile => "Its new words are likely to be in a summary of the event.",
            Self::TooLittle => "It adds too little that a summary of the event would say.",
            Self::Overtaken => "A better sentence brought the same news.",
            Self::Repeat => "It rewords an earlier update.",
            Self::Stale => "It gives a lower death toll than one already delivered.",
            Self::OffStory => "Little in it looks like news of this event.",
            Self::Elsewhere => {
                "Its article is about something else, and mentions the event in passing."
            }
            Self::Unfit(objection) => objection.reason(),
        };
        reason.into()
    }
}
