//! The part of the view that belongs to Revisions.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::{
    revision::{Aligner, Group, Kind, Statistic, Strength, TextFile},
    web::worker::lab::CompareVersions,
};

/// Files that have been read. They are shared, as the view is copied at every tick of the clock.
pub(crate) type Texts = Rc<Vec<TextFile>>;

/// Which pane is open, and what each holds.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct View {
    pub pane: Pane,
    pub old: Texts,
    pub new: Texts,
    pub aligner: Aligner,
    /// Whether each line is a sentence.
    pub lines: bool,
    pub show: Show,
    pub strength: Option<Strength>,
    /// Of the folder last opened, which is itself too large to share.
    pub statistics: Rc<Vec<Statistic>>,
    /// What the folder's charts are split by.
    pub by: Option<String>,
    /// The label files being merged.
    pub labels: Texts,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Pane {
    #[default]
    Versions,
    Folder,
    Label,
    Agreement,
}

/// One of the two versions.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Side {
    Old,
    New,
}

impl Side {
    pub fn label(self) -> &'static str {
        match self {
            Self::Old => "earlier version",
            Self::New => "later version",
        }
    }
}

impl View {
    pub fn version(&self, side: Side) -> &Texts {
        match side {
            Side::Old => &self.old,
            Side::New => &self.new,
        }
    }

    /// What to ask the lab for.
    pub fn comparing(&self) -> CompareVersions {
        CompareVersions {
            old: Rc::clone(&self.old),
            new: Rc::clone(&self.new),
            aligner: self.aligner,
            lines: self.lines,
        }
    }

    pub fn set_version(&mut self, side: Side, texts: Texts) {
        match side {
            Side::Old => self.old = texts,
            Side::New => self.new = texts,
        }
    }
}

/// The file that a version is known by.
pub(crate) fn main_file(files: &[TextFile]) -> Option<&TextFile> {
    let main = files
        .iter()
        .find(|file| file.text.contains("\\documentclass"));
    main.or(files.first())
}

/// Which groups of a comparison are listed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Show {
    #[default]
    All,
    Changes,
    Rewrites,
    Typos,
    Deletions,
    Insertions,
    Moves,
}

impl Show {
    pub const ALL: [(Self, &str); 7] = [
        (Self::All, "Everything"),
        (Self::Changes, "Changes"),
        (Self::Rewrites, "Rewrites"),
        (Self::Typos, "Typos"),
        (Self::Deletions, "Deletions"),
        (Self::Insertions, "Insertions"),
        (Self::Moves, "Moved"),
    ];

    pub fn kind(self) -> Option<Kind> {
        match self {
            Self::Rewrites => Some(Kind::Rewrite),
            Self::Typos => Some(Kind::Typo),
            Self::Deletions => Some(Kind::Deletion),
            Self::Insertions => Some(Kind::Insertion),
            Self::All | Self::Changes | Self::Moves => None,
        }
    }

    /// Only a rewrite has a strength.
    pub fn admits(self, strength: Option<Strength>, group: &Group) -> bool {
        let kind = group.difference.kind;
        let by_kind = match self {
            Self::All => true,
            Self::Changes => kind != Kind::Unchanged || group.moved,
            Self::Moves => group.moved,
            _ => self.kind() == Some(kind),
        };
        by_kind
            && strength
                .is_none_or(|strength| kind == Kind::Rewrite && group.estimate.strength == strength)
    }
}
