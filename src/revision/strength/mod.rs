//! Whether a revision makes a statement stronger or weaker, and which words do it.

mod causality;
mod estimate;
mod train;
pub(super) mod wording;

use serde::{Deserialize, Serialize};

pub(crate) use self::{causality::Causality, estimate::Estimate, train::Lessons};
use crate::claim::Family;

crate::text::keyed! {
    /// Tan and Lee's four labels.
    #[derive(Default)]
    Strength {
        Stronger = "stronger",
        Weaker = "weaker",
        #[default]
        NoChange = "no-change",
        CantTell = "cant-tell",
    }
}

impl Strength {
    /// However a person or a spreadsheet may have written it.
    pub fn spelled(text: &str) -> Option<Self> {
        let letters = text
            .to_lowercase()
            .replace(|letter: char| !letter.is_alphabetic(), "");
        match letters.as_str() {
            "stronger" => Some(Self::Stronger),
            "weaker" => Some(Self::Weaker),
            "nochange" | "nostrengthchange" => Some(Self::NoChange),
            "canttell" | "icanttell" | "cannottell" => Some(Self::CantTell),
            _ => None,
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Stronger => "Stronger",
            Self::Weaker => "Weaker",
            Self::NoChange => "No strength change",
            Self::CantTell => "Can’t tell",
        }
    }
}

/// A phrase that was removed, added or replaced, and what that does to the statement.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Cue {
    pub family: Family,
    pub old: Option<String>,
    pub new: Option<String>,
    /// Positive if the change strengthens the statement.
    pub weight: f32,
}
