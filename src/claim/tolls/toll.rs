//! A reported count, and whether it replaces an earlier one.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

/// A count this many times the earlier one is a leap, unless it is called the toll.
const LEAP: u32 = 10;
/// A first report of one or two counts as this many, when a leap is judged.
const FIRST_REPORTS: u32 = 10;
/// A count this many times smaller than the earlier one is likely that of one place or incident.
const PART: u32 = 3;

crate::text::keyed! {
    /// What happened to the people counted.
    Casualty {
        Dead = "dead",
        Injured = "injured",
        Missing = "missing",
    }
}

impl Casualty {
    pub fn label(self) -> &'static str {
        self.key()
    }
}

crate::text::keyed! {
    /// How firmly a count is given.
    Hedge {
        /// "29 dead"
        Stated = "stated",
        /// "at least 29", "tops 29"
        AtLeast = "at-least",
        /// "about 30", "up to 30"
        About = "about",
        /// "29 feared dead"
        Feared = "feared",
        /// "the toll could reach 100"
        Forecast = "forecast",
        /// "dozens"; the count is the least that the word could mean.
        Vague = "vague",
    }
}

/// How much of the event a count covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Scope {
    /// Called the toll.
    Overall,
    /// People, with nothing more said.
    Plain,
    /// One group, such as "four Britons", or an addition, such as "six more".
    Part,
}

/// A reported count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Toll {
    pub kind: Casualty,
    pub count: u32,
    pub hedge: Hedge,
    pub scope: Scope,
    /// The sentence corrects the count downwards, or tells how many are missing still.
    pub lowered: bool,
}

/// How a count stands to an earlier one of its kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Rise,
    /// So far above it that it may be another event's, and needs other evidence.
    Leap,
    Level,
    /// Lower, and said to be; or fewer missing, as some were found.
    Correction,
    /// Lower with no word of why: a report that is out of date.
    Stale,
    /// So far below it that it is likely one place's or one incident's.
    Part,
}

impl Toll {
    pub fn is_feared(self) -> bool {
        matches!(self.hedge, Hedge::Feared | Hedge::Forecast)
    }

    /// How it is put to a reader: stated, at least, about or feared.
    pub fn shown_hedge(self) -> Hedge {
        match self.hedge {
            _ if self.count == 0 => Hedge::Stated,
            Hedge::Feared => Hedge::Feared,
            // One group's count is a floor under the whole.
            _ if self.scope == Scope::Part => Hedge::AtLeast,
            Hedge::Vague => Hedge::AtLeast,
            Hedge::Forecast => Hedge::Stated,
            hedge => hedge,
        }
    }

    /// Whether it is said to have been revised down. Fewer missing are no revision.
    pub fn is_revised_down(self) -> bool {
        self.lowered && self.kind != Casualty::Missing
    }

    /// Whether it only rounds the count `exact`, as "nearly 90" does 87, and "more than 300" does 314.
    pub fn rounds(self, exact: u32) -> bool {
        let is_near = |parts: u32| self.count.abs_diff(exact) <= self.count / parts;
        match self.hedge {
            _ if !self.count.is_multiple_of(10) => false,
            Hedge::About => is_near(20),
            Hedge::AtLeast => self.count < exact && is_near(10),
            _ => false,
        }
    }

    /// Whether `count` is so far below `whole` that it is likely one place's or one incident's.
    pub fn is_a_part(count: u32, whole: u32) -> bool {
        count < whole / PART
    }

    /// Whether `count` is under half of `toll`, and so no other estimate of it.
    pub fn is_far_below(count: u32, toll: u32) -> bool {
        count < toll.div_ceil(2)
    }

    /// Its step from the count `earlier`, which is 0 if there was none.
    pub fn after(self, earlier: u32) -> Step {
        let leaps = earlier > 0 && self.count / LEAP >= earlier.max(FIRST_REPORTS);
        let some_were_found = self.kind == Casualty::Missing
            && self.scope == Scope::Plain
            && self.count > earlier / 2;
        match self.count.cmp(&earlier) {
            Ordering::Greater if leaps && self.scope != Scope::Overall => Step::Leap,
            Ordering::Greater => Step::Rise,
            Ordering::Equal => Step::Level,
            Ordering::Less if self.lowered || some_were_found => Step::Correction,
            Ordering::Less if !Self::is_a_part(self.count, earlier) => Step::Stale,
            Ordering::Less => Step::Part,
        }
    }
}
