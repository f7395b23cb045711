//! Whether a revision makes a statement stronger or weaker, and which words do it.

mod claims;
mod estimate;
pub(super) mod lexicon;
mod train;
pub(super) mod wording;

use serde::{Deserialize, Serialize};

pub(crate) use self::{claims::Claim, estimate::Estimate, train::Lessons};

/// Tan and Lee's four labels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Strength {
    Stronger,
    Weaker,
    #[default]
    NoChange,
    CantTell,
}

impl Strength {
    pub const ALL: [Self; 4] = [Self::Stronger, Self::Weaker, Self::NoChange, Self::CantTell];

    /// Its name in files.
    pub fn key(self) -> &'static str {
        match self {
            Self::Stronger => "stronger",
            Self::Weaker => "weaker",
            Self::NoChange => "no-change",
            Self::CantTell => "cant-tell",
        }
    }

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

/// A way in which wording carries strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Family {
    Hedge,
    Modal,
    Attribution,
    Quantifier,
    Intensity,
    Causal,
    Negation,
    Evidence,
    Impressive,
}

impl Family {
    const ALL: [Self; 9] = [
        Self::Hedge,
        Self::Modal,
        Self::Attribution,
        Self::Quantifier,
        Self::Intensity,
        Self::Causal,
        Self::Negation,
        Self::Evidence,
        Self::Impressive,
    ];

    /// Its name in files and on the page.
    pub fn key(self) -> &'static str {
        match self {
            Self::Hedge => "hedge",
            Self::Modal => "modal",
            Self::Attribution => "attribution",
            Self::Quantifier => "quantifier",
            Self::Intensity => "intensity",
            Self::Causal => "causal",
            Self::Negation => "negation",
            Self::Evidence => "evidence",
            Self::Impressive => "impressive",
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
