//! The grounds on which a sentence is delivered or passed over, in a reader's words.

use std::borrow::Cow;

use crate::claim::{Casualty, How, Milestone, Objection};

pub(crate) const SKIMMED: &str = "Coverage is so heavy that only the top of this article was read.";

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Verdict {
    FirstReport,
    NewToll(Casualty, u32),
    Replaces(How),
    Confirms,
    Milestone(Milestone),
    NewFact,
    TooLittle,
    SmallStep,
    /// It was held, and a better sentence said the same.
    Overtaken,
    Repeat,
    Reprint,
    Stale,
    NoNews,
    OffStory,
    Stray,
    Unread,
    Unfit(Objection),
}

impl Verdict {
    pub fn delivers(self) -> bool {
        self == Self::NewFact || self.urgency() > 0.0
    }

    /// Above 0 if it goes out whatever its chance. The most urgent is ruled on first.
    pub fn urgency(self) -> f32 {
        match self {
            Self::FirstReport => 2.0,
            Self::NewToll(..) | Self::Replaces(_) | Self::Confirms | Self::Milestone(_) => 1.0,
            _ => 0.0,
        }
    }

    pub fn rests_on_chance(self) -> bool {
        self.urgency() == 0.0
    }

    /// The decision in one plain sentence.
    pub fn reason(self) -> Cow<'static, str> {
        let reason = match self {
            Self::FirstReport => "It is the first report of the event.",
            Self::NewToll(kind, 0) => {
                return format!("It changes the toll: nobody is {}.", kind.label()).into();
            }
            Self::NewToll(kind, count) => {
                return format!("It changes the toll, to {count} {}.", kind.label()).into();
            }
            Self::Replaces(How::Updated) => "It brings something that you were told up to date.",
            Self::Replaces(How::Corrected) => "It corrects something that you were told.",
            Self::Replaces(How::Denied) => "It denies something that you were told.",
            Self::Replaces(How::Ended) => "It says that something that you were told of is over.",
            Self::Confirms => "It confirms what you were told as unconfirmed.",
            Self::Milestone(milestone) => {
                return format!("It is the first report of {milestone}.").into();
            }
            Self::NewFact => "It brings a fact that matters, and that you have not been told.",
            Self::TooLittle => "What it adds is too slight for an update.",
            Self::SmallStep => {
                "It moves the toll only a little, soon after the last was told, so that waits."
            }
            Self::Overtaken => "A better sentence brought the same news.",
            Self::Repeat => "It says what you have been told, in other words.",
            Self::Reprint => "The same words have come before.",
            Self::Stale => {
                "It gives a toll that the weight of reports is against, or says something since replaced."
            }
            Self::NoNews => {
                "It is colour, comment or page furniture, and states no fact of the event."
            }
            Self::OffStory => "It seems to be about another event, or about the past.",
            Self::Stray => "Too little of the stream is in its language.",
            Self::Unread => SKIMMED,
            Self::Unfit(objection) => objection.reason(),
        };
        reason.into()
    }
}
