//! `tidings score`.

use std::{
    collections::BTreeSet,
    io,
    path::{Path, PathBuf},
};

use anyhow::{Context, bail, ensure};
use serde::Serialize;

use super::{
    input::{self, Input},
    output,
};
use crate::{
    experiment::results::events::judges,
    metrics::{
        self, Cited, Found, Judged, Judgments, Overlap, Subtopics, Target, TopicHint, official,
        run_file::{self, Listed},
    },
    stream::{self, Stream, Time, name_and_extension},
};

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    input: Input,
    /// What `tidings run` printed, or a run in TREC's format; - is standard input
    #[arg(value_name = "UPDATES")]
    updates: PathBuf,
    /// A summary in plain text, to use in place of the stream's own target
    #[arg(long, value_name = "FILE")]
    target: Option<PathBuf>,
    /// Human judgments: a JSON file, or NIST's tables (their folder, or any one of them)
    #[arg(long, value_name = "FILE")]
    judgments: Vec<PathBuf>,
    /// The unit in which updates and the target are compared
    #[arg(long, value_enum, default_value_t)]
    subtopics: Subtopics,
    /// Measure only what had been delivered by this time
    #[arg(long, value_name = "TIME")]
    at: Option<Time>,
    /// How to print the measures
    #[arg(long, value_enum, default_value_t, requires_if("trec", "judgments"))]
    format: Format,
}

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
enum Format {
    /// One object
    #[default]
    Json,
    /// Every column of the track's official table
    Trec,
}

#[derive(Serialize)]
struct Printed {
    #[serde(flatten)]
    overlap: Option<Overlap>,
    /// The count, where there is no overlap to carry it.
    #[serde(skip_serializing_if = "Option::is_none")]
    updates: Option<usize>,
    #[serde(flatten)]
    judged: Option<Judged>,
}

pub(super) fn run(args: Args) -> anyhow::Result<()> {
    let stream = args.input.open()?;
    let file = args.updates.display().to_string();
    let updates = run_file::read(&text_of(&args.updates)?).context(file.clone())?;
    let mut cited = Cited::by(&updates);
    for document in stream.in_order().map_err(input::explain)? {
        cited.push(&document.map_err(input::explain)?);
    }
    let named = args.input.reading.options().topic.or(stream.report().topic);
    let hint = TopicHint {
        named: named.as_deref(),
        documents: &cited.ids.iter().map(String::as_str).collect(),
    };
    let mut updates = cited.one_run(updates, hint.named).context(file.clone())?;
    updates.retain(|update| args.at.is_none_or(|at| update.time <= at));
    let found = cited.find(&updates);
    if let Some(early) = found.iter().find_map(|found| found.check_time().err()) {
        output::note(format_args!("warning: {file}, {early}"));
    }

    let judgments = read_judgments(&args, hint)?;
    if let (Format::Trec, Some(judgments)) = (args.format, &judgments) {
        return print_official(judgments, &updates, &found, hint).context(file);
    }
    let overlap = read_target(&args, &stream)?.map(|target| {
        let window = metrics::window(stream.event(), cited.first.unwrap_or_default());
        let missing = found.iter().filter(|found| found.text.is_none()).count();
        if missing > 0 {
            output::note(format_args!(
                "warning: {missing} of {} updates are not in the stream, so they share no word with the target",
                found.len()
            ));
        }
        let texts = found.iter().map(|found| (found.listed.time, found.text.as_deref().unwrap_or_default()));
        metrics::overlap(&target, window, texts)
    });
    let judged = match &judgments {
        Some(judgments) => Some(metrics::judged(judgments, places(&found).context(file)?)),
        None if overlap.is_none() => {
            bail!("the stream has no target summary; pass --target FILE or --judgments FILE")
        }
        None => None,
    };
    let updates = overlap.is_none().then_some(updates.len());
    output::json_lines([Printed {
        overlap,
        updates,
        judged,
    }])
}

fn text_of(path: &Path) -> anyhow::Result<String> {
    Ok(stream::read_text(&*input::source(path)?)?)
}

fn read_target(args: &Args, stream: &Stream) -> anyhow::Result<Option<Target>> {
    let Some(path) = &args.target else {
        let stated = stream.event().target.as_deref();
        return Ok(stated
            .map(|text| Target::new(text, args.subtopics))
            .filter(|target| !target.is_empty()));
    };
    let target = Target::new(
        &stream::target_text(&path.to_string_lossy(), &text_of(path)?),
        args.subtopics,
    );
    ensure!(
        !target.is_empty(),
        "{}: the target summary has no words",
        path.display()
    );
    Ok(Some(target))
}

/// One of NIST's tables brings the others beside it. A folder gives the file named like the
/// stream, or else its tables.
fn read_judgments(args: &Args, hint: TopicHint) -> anyhow::Result<Option<Judgments>> {
    let is_table = |name: &str| name_and_extension(name).1 == "tsv";
    let mut files = input::sources(&args.judgments)?;
    match args.judgments.as_slice() {
        [] => return Ok(None),
        [folder] if folder.is_dir() => {
            let is_named_alike = |name: &str| {
                args.input
                    .streams
                    .iter()
                    .any(|stream| judges(name, &stream.to_string_lossy()))
            };
            let any_named_alike = files.iter().any(|file| is_named_alike(file.name()));
            files.retain(|file| {
                if any_named_alike {
                    is_named_alike(file.name())
                } else {
                    is_table(file.name())
                }
            });
            ensure!(
                !files.is_empty(),
                "{}: no file there is named like the stream, and none is a .tsv",
                folder.display()
            );
        }
        [table] if is_table(&table.to_string_lossy()) => {
            let folder = std::path::absolute(table)?.with_file_name("");
            let beside = folder
                .read_dir()?
                .map(|entry| Ok(entry?.path()))
                .collect::<io::Result<BTreeSet<_>>>()?;
            files = input::sources(
                &beside
                    .iter()
                    .filter(|path| is_table(&path.to_string_lossy()))
                    .collect::<Vec<_>>(),
            )?;
        }
        _ => {}
    }
    let judgments = Judgments::read(&files.iter().map(Box::as_ref).collect::<Vec<_>>(), hint)?;
    if !judgments.concern(hint.documents) {
        output::note("warning: the judgments name no document of this stream");
    }
    Ok(Some(judgments))
}

/// Each update's time, document and position. As in the track, one outside the stream may be judged.
fn places<'a>(
    found: impl IntoIterator<Item = &'a Found<'a>>,
) -> anyhow::Result<Vec<(Time, &'a str, u32)>> {
    let place = |found: &'a Found<'a>| {
        let Listed {
            line, time, place, ..
        } = found.listed;
        let lacking =
            || format!("line {line}: judging an update takes its \"doc\" and \"position\"");
        let (doc, position) = place.as_ref().with_context(lacking)?;
        let doc = found.document.map_or(doc, |(_, document)| &document.id);
        Ok((*time, doc.as_str(), *position))
    };
    found.into_iter().map(place).collect()
}

fn print_official(
    judgments: &Judgments,
    updates: &[Listed],
    found: &[Found<'_>],
    hint: TopicHint,
) -> anyhow::Result<()> {
    let mut in_file_order = Vec::from_iter(found);
    in_file_order.sort_by_key(|found| found.listed.line);
    let row = official::row(judgments, places(in_file_order)?);
    let figures: Vec<_> = row.iter().map(|figure| format!("{figure:.4}")).collect();
    let run = updates.first().and_then(|update| update.run.as_ref());
    let ids = run.map_or([hint.named.unwrap_or("-"), "-", "-"], |run| {
        [&run.topic, &run.team, &run.name]
    });
    output::text(&format!(
        "QueryID\tTeamID\tRunID\t{}\n{}\t{}\n",
        official::COLUMNS.join("\t"),
        ids.join("\t"),
        figures.join("\t")
    ))
}
