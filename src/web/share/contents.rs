//! Says what a link or a run file holds, and what it leaves out, from what was really put in.

use super::{
    extract::{Parcel, Piece, is_shown_whole},
    link::{Written, parts},
    place::Place,
};
use crate::{
    model::Model,
    updater::RunSpec,
    web::{
        base::{files::total_size, format},
        state::view::{Source, View, revisions::Side},
    },
};

#[derive(Clone, PartialEq)]
pub(super) struct Contents {
    pub held: Vec<String>,
    pub left_out: Vec<String>,
}

impl Contents {
    pub fn of(part: &Parcel, whole: &Parcel) -> Self {
        let (held, mut left_out) = (describe(part), describe(whole));
        left_out.retain(|thing| !held.contains(thing));
        Self { held, left_out }
    }
}

/// A link, with what its maker should know.
pub(super) struct Described {
    pub fragment: String,
    /// What someone who is given it will get.
    pub effect: &'static str,
    pub contents: Contents,
    /// Those of a run file of the same view, and whether that would hold more.
    pub in_file: Contents,
    pub lacks_something: bool,
}

impl Described {
    pub fn of(place: &Place, whole: &Parcel) -> Self {
        let Written { fragment, left_out } = place.link();
        let mut carried = parts::of(&place.view);
        carried.retain(|(key, _)| !left_out.contains(key));
        let mut sent = Parcel::default();
        sent.work.view = parts::apply(&carried).0;
        sent.work.files = place.data().and(whole.work.files.clone());
        let piece = Piece::shown(&whole.work.view);
        let (contents, in_file) = (
            Contents::of(&sent, whole),
            Contents::of(&whole.only(&[piece]), whole),
        );
        let lacks_something = in_file
            .held
            .iter()
            .any(|thing| !contents.held.contains(thing));
        let effect = match (&place.view.source, piece) {
            _ if !left_out.is_empty() => {
                "Part of this view is too large for a link, which opens without it."
            }
            (Some(Source::Files(_)), _) if place.data().is_some() => {
                "The link carries your data: anyone who has it can read the whole file."
            }
            (Some(Source::Files(_)), _) => {
                "This stream is too large to travel in a link. The link asks for the same file, and \
                 checks that it is the same."
            }
            (Some(Source::Feed(_)), _) => {
                "The link follows the same sources, from what they offer then."
            }
            (_, Piece::Experiment) if lacks_something => {
                "The link does not show these results. It opens this tab with the demos and the shipped models."
            }
            (_, Piece::Labels) if lacks_something => {
                "The link opens this pane without your pairs and labels."
            }
            _ => "The link opens this view.",
        };
        Self {
            fragment,
            effect,
            contents,
            in_file,
            lacks_something,
        }
    }
}

/// Each thing of the user's in a parcel.
pub(super) fn describe(Parcel { work, labels }: &Parcel) -> Vec<String> {
    let view = &work.view;
    let mut things = Vec::new();
    let mut add = |is_there: bool, thing: String| things.extend(is_there.then_some(thing));
    let size = work.files.as_deref().map_or(0, total_size);
    match &view.source {
        Some(Source::Demo(_)) => add(true, "The choice of demo".to_owned()),
        Some(Source::Files(names)) => {
            add(true, format!("The name of {}", format::file_names(names)));
            add(
                size > 0,
                format!(
                    "The whole stream ({}), also the columns and articles that are not shown",
                    format::file_size(size)
                ),
            );
        }
        Some(Source::Feed(_)) => {
            add(
                true,
                "The addresses and searches that are followed, in full".to_owned(),
            );
            add(
                size > 0,
                "Every article fetched so far, also those that match no query".to_owned(),
            );
        }
        None => {}
    }
    let options = &view.options;
    add(!options.queries.is_empty(), "Your queries".to_owned());
    let words = options
        .target
        .iter()
        .flat_map(|text| text.split_whitespace())
        .count();
    add(
        words > 0,
        format!("Your target summary ({})", format::plural(words, "word")),
    );
    add(
        !view.rulings.is_empty(),
        format!(
            "Your {} to the brief, with the sentences concerned",
            format::plural(view.rulings.len(), "change")
        ),
    );
    add(
        work.loaded_judgments.is_some(),
        "The judgments, with the sentences that were judged".to_owned(),
    );

    let is_own = |run: &RunSpec| run.made.is_none() && !Model::NAMES.contains(&run.model.as_str());
    add(
        is_own(&view.run),
        "The model file of the run on Play".to_owned(),
    );
    let runs = view.compare.runs();
    let models = if runs.iter().any(is_own) {
        ", with your model files"
    } else {
        ""
    };
    add(
        runs != View::default().compare.runs(),
        format!(
            "Your {} on Compare{models}",
            format::plural(runs.len(), "run")
        ),
    );

    let mut specs = runs.iter().chain([&view.run]);
    for file in specs.clone().flat_map(|spec| &spec.made) {
        add(true, format!("The whole of the run file {}", file.name));
    }
    add(
        specs.any(|spec| !spec.tables.is_empty()),
        "The whole table of your own features that a run needs".to_owned(),
    );
    add(
        !work.tables.is_empty(),
        "The tables of your own features on Experiment".to_owned(),
    );
    if let Some(events) = &work.events {
        add(
            true,
            format!(
                "The experiment’s events ({})",
                format::plural(events.files.len(), "file")
            ),
        );
    }
    add(
        !work.models.is_empty(),
        format!(
            "The {} that you trained or loaded on Experiment",
            format::plural(work.models.len(), "model")
        ),
    );

    let revisions = &view.revisions;
    for side in [Side::Old, Side::New] {
        let (has_text, version) = (!revisions.version(side).is_empty(), side.label());
        add(
            has_text,
            format!("The text of the {version} under Revisions"),
        );
        add(
            has_text && !is_shown_whole(revisions),
            format!("The comments, markup and other files of the {version}"),
        );
    }
    add(
        !revisions.statistics.is_empty(),
        "The folder’s figures".to_owned(),
    );
    add(
        !revisions.labels.is_empty(),
        format!(
            "Everything in the {} under Agreement",
            format::plural(revisions.labels.len(), "label file")
        ),
    );
    add(
        !labels.pairs.is_empty(),
        format!(
            "Your {} to label, with your labels, comments and name",
            format::plural(labels.pairs.len(), "pair")
        ),
    );
    things
}
