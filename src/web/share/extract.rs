//! What of a piece of work may leave the browser. Each function starts from nothing and adds what is
//! shown, so that a new field stays private until it is named here.

use std::rc::Rc;

use crate::{
    revision::{Sheet, TextFile},
    web::{
        state::{
            view::{
                Tab, View,
                revisions::{self, Pane, Texts, main_file},
            },
            work::Work,
        },
        worker::{
            lab::ListVersions,
            thread::{self, Failure},
        },
    },
};

/// The share of a piece of work that one tab, or one pane of Revisions, shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Piece {
    Stream,
    Experiment,
    Versions,
    Statistics,
    Labels,
    LabelFiles,
}

impl Piece {
    pub const ALL: [(Self, &str); 6] = [
        (Self::Stream, "The stream, its target and its runs"),
        (Self::Experiment, "The experiment’s events and models"),
        (Self::Versions, "The two versions"),
        (Self::Statistics, "The folder’s figures"),
        (Self::Labels, "Your labels"),
        (Self::LabelFiles, "The label files under Agreement"),
    ];

    pub fn shown(view: &View) -> Self {
        match (view.tab, view.revisions.pane) {
            (Tab::Play | Tab::Compare, _) => Self::Stream,
            (Tab::Experiment, _) => Self::Experiment,
            (Tab::Revisions, Pane::Versions) => Self::Versions,
            (Tab::Revisions, Pane::Folder) => Self::Statistics,
            (Tab::Revisions, Pane::Label) => Self::Labels,
            (Tab::Revisions, Pane::Agreement) => Self::LabelFiles,
        }
    }
}

/// Some or all of a piece of work, with labels.
#[derive(Clone, Default)]
pub(super) struct Parcel {
    pub work: Work,
    pub labels: Rc<Sheet>,
}

impl Parcel {
    /// These pieces, as a run file holds them.
    pub fn only(&self, pieces: &[Piece]) -> Self {
        let (whole, mut part) = (&self.work, Self::default());
        let work = &mut part.work;
        if pieces.contains(&Piece::Stream) {
            work.view = stream_view(&whole.view);
            work.view.compare = whole.view.compare.clone();
            (work.files, work.paused) = (whole.files.clone(), whole.paused);
            work.loaded_judgments.clone_from(&whole.loaded_judgments);
        }
        if pieces.contains(&Piece::Experiment) {
            work.view.experiment = whole.view.experiment.clone();
            (work.events, work.models) = (whole.events.clone(), Rc::clone(&whole.models));
            work.tables = whole.tables.clone();
        }
        if pieces.contains(&Piece::Labels) {
            part.labels = Rc::clone(&self.labels);
        }
        work.view.tab = whole.view.tab;
        work.view.revisions = revisions_view(&whole.view.revisions, pieces);
        part
    }
}

/// The view as the address bar holds it: the open tab alone, and no text of Revisions.
pub(super) fn for_address(view: &View) -> View {
    let mut shown = match view.tab {
        Tab::Play | Tab::Compare => stream_view(view),
        Tab::Experiment | Tab::Revisions => View::default(),
    };
    match view.tab {
        Tab::Play => {}
        Tab::Compare => shown.compare = view.compare.clone(),
        Tab::Experiment => shown.experiment = view.experiment.clone(),
        Tab::Revisions => shown.revisions = revisions_view(&view.revisions, &[]),
    }
    (shown.tab, shown.embed) = (view.tab, view.embed);
    shown
}

/// The view as a copied link holds it: with the text of the pane that is on screen.
pub(super) fn for_link(view: &View) -> View {
    let mut shown = for_address(view);
    if view.tab == Tab::Revisions {
        shown.revisions = revisions_view(&view.revisions, &[Piece::shown(view)]);
    }
    shown
}

/// The view as another page embeds it, which shows no target.
pub(super) fn for_embedding(view: &View) -> View {
    let mut shown = View {
        embed: true,
        playhead: None,
        selection: None,
        borrowed: None,
        ..stream_view(view)
    };
    // An empty one keeps the file's own from taking its place.
    shown.options.target.iter_mut().for_each(String::clear);
    shown
}

fn stream_view(view: &View) -> View {
    View {
        source: view.source.clone(),
        options: view.options.clone(),
        borrowed: view.borrowed.clone(),
        run: view.run.clone(),
        playhead: view.playhead,
        zoom: view.zoom,
        selection: view.selection.clone(),
        listing: view.listing,
        since: view.since,
        clock: view.clock.clone(),
        rulings: Rc::clone(&view.rulings),
        subtopics: view.subtopics,
        ..View::default()
    }
}

fn revisions_view(whole: &revisions::View, pieces: &[Piece]) -> revisions::View {
    let mut shown = revisions::View {
        pane: whole.pane,
        aligner: whole.aligner,
        lines: whole.lines,
        show: whole.show,
        strength: whole.strength,
        ..revisions::View::default()
    };
    for piece in pieces {
        match piece {
            Piece::Versions => {
                [shown.old, shown.new] = as_shown(whole);
            }
            Piece::Statistics => {
                (shown.statistics, shown.by) = (Rc::clone(&whole.statistics), whole.by.clone())
            }
            Piece::LabelFiles => shown.labels = Rc::clone(&whole.labels),
            Piece::Stream | Piece::Experiment | Piece::Labels => {}
        }
    }
    shown
}

/// Whether both versions are on screen letter for letter: as pasted text, or line by line.
pub(super) fn is_shown_whole(view: &revisions::View) -> bool {
    [&view.old, &view.new]
        .iter()
        .all(|files| match files.as_slice() {
            [file] => file.name.is_empty() || view.lines || file.is_listing(),
            files => files.is_empty(),
        })
}

/// Of files, only what the comparison shows: no comment, no markup, no other file and no path.
/// Where that takes reading, the text stays empty until [`fill_listings`].
fn as_shown(view: &revisions::View) -> [Texts; 2] {
    let shown = |main: &TextFile| {
        let name = main.name.rsplit('/').next().unwrap_or_default().to_owned();
        match is_shown_whole(view) {
            true => TextFile {
                name,
                text: main.text.clone(),
            },
            false => TextFile::listing(&name, String::new()),
        }
    };
    [&view.old, &view.new].map(|files| Rc::new(Vec::from_iter(main_file(files).map(shown))))
}

/// Has the lab write the sentences of `whole`'s versions into an extract of it, if that shows them.
pub(super) async fn fill_listings(extract: &mut View, whole: &View) -> Result<(), Failure> {
    let (shown, whole) = (&mut extract.revisions, &whole.revisions);
    if is_shown_whole(whole) || (shown.old.is_empty() && shown.new.is_empty()) {
        return Ok(());
    }
    let texts = thread::finish(ListVersions(whole.comparing()), &[]).await?;
    for (files, text) in [&mut shown.old, &mut shown.new].into_iter().zip(texts) {
        if let Some(file) = Rc::make_mut(files).first_mut() {
            file.text = text;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::web::{share::link::parts, state::view::Source};

    fn view(tab: Tab) -> View {
        let file = |name: &str, text: &str| TextFile {
            name: name.to_owned(),
            text: text.to_owned(),
        };
        let mut view = View {
            tab,
            source: Some(Source::Files(vec!["STREAM.csv".into()])),
            ..View::default()
        };
        view.options.target = Some("TARGET".into());
        view.revisions.old = Rc::new(vec![
            file(
                "PATH/main.tex",
                "\\begin{document} SENTENCE. % COMMENT\n\\end{document}",
            ),
            file("PATH/notes.txt", "NOTES"),
        ]);
        view.revisions.by = Some("FOLDER".into());
        view.revisions.labels = Rc::new(vec![file("a.csv", "LABELS")]);
        view
    }

    fn secrets(view: &View) -> Vec<&'static str> {
        let text = format!("{:?}", parts::of(view));
        let all = [
            "STREAM", "TARGET", "main", "SENTENCE", "COMMENT", "PATH", "NOTES", "LABELS", "FOLDER",
        ];
        all.into_iter()
            .filter(|secret| text.contains(secret))
            .collect()
    }

    #[test]
    fn an_address_a_link_and_a_file_hold_only_what_their_tab_shows() {
        for (tab, addressed, linked) in [
            (
                Tab::Play,
                &["STREAM", "TARGET"][..],
                &["STREAM", "TARGET"][..],
            ),
            (Tab::Compare, &["STREAM", "TARGET"], &["STREAM", "TARGET"]),
            (Tab::Experiment, &[], &[]),
            (Tab::Revisions, &[], &["main"]),
        ] {
            let view = view(tab);
            assert_eq!(secrets(&for_address(&view)), addressed);
            assert_eq!(secrets(&for_link(&view)), linked);
            assert_eq!(secrets(&for_embedding(&view)), ["STREAM"]);
            let pieces = [Piece::shown(&view)];
            let whole = Parcel {
                work: Work {
                    view,
                    ..Work::default()
                },
                ..Parcel::default()
            };
            assert_eq!(secrets(&whole.only(&pieces).work.view), linked);
        }
    }
}
