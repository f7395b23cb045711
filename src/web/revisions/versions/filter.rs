//! Which groups of a comparison are listed.

use serde::{Deserialize, Serialize};
use yew::prelude::*;

use crate::{
    revision::{Comparison, Group, Kind, Strength},
    web::{
        context::Dispatch,
        format,
        revisions::{View, marks::kind_class, on_edit},
    },
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(in crate::web::revisions) enum Show {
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
    const ALL: [(Self, &str); 7] = [
        (Self::All, "Everything"),
        (Self::Changes, "Changes"),
        (Self::Rewrites, "Rewrites"),
        (Self::Typos, "Typos"),
        (Self::Deletions, "Deletions"),
        (Self::Insertions, "Insertions"),
        (Self::Moves, "Moved"),
    ];

    fn kind(self) -> Option<Kind> {
        match self {
            Self::Rewrites => Some(Kind::Rewrite),
            Self::Typos => Some(Kind::Typo),
            Self::Deletions => Some(Kind::Deletion),
            Self::Insertions => Some(Kind::Insertion),
            Self::All | Self::Changes | Self::Moves => None,
        }
    }

    /// Only a rewrite has a strength.
    pub(super) fn admits(self, strength: Option<Strength>, group: &Group) -> bool {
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

pub(super) fn controls(view: &View, comparison: &Comparison, dispatch: &Dispatch) -> Html {
    let count = |show: Show, strength| {
        comparison
            .groups
            .iter()
            .filter(|group| show.admits(strength, group))
            .count()
    };
    let by_kind = |(show, label): (Show, &'static str)| {
        let onclick = on_edit(dispatch, move |view, _| {
            (view.show, view.strength) = (show, None)
        });
        html! {
            <button aria-pressed={(view.show == show).to_string()} {onclick}>
                if let Some(kind) = show.kind() { <span class={classes!("swatch", kind_class(kind))}/> }
                {label}{" "}<span class="num tally">{format::count(count(show, None))}</span>
            </button>
        }
    };
    let by_strength = |strength: Strength| {
        let onclick = on_edit(dispatch, move |view, _| {
            view.strength = Some(strength).filter(|_| view.strength != Some(strength));
            view.show = Show::Rewrites;
        });
        html! {
            <button aria-pressed={(view.strength == Some(strength)).to_string()} {onclick}>
                {strength.label()}{" "}<span class="num tally">{format::count(count(Show::All, Some(strength)))}</span>
            </button>
        }
    };
    html! {
        <div class="revision-filters">
            <div class="chips" role="group" aria-label="Kind of change">{for Show::ALL.map(by_kind)}</div>
            <div class="chips" role="group" aria-label="Estimated strength">
                <span class="small muted" title="Judged from the wording alone, and sometimes wrong">{"Estimated strength"}</span>
                {for Strength::ALL.map(by_strength)}
            </div>
        </div>
    }
}
