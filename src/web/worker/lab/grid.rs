//! F1 for every pair of a model's thresholds, worked out in the lab in one pass over the stream.

use serde::{Deserialize, Serialize};

use super::Request;
use crate::{
    follow::Playback,
    metrics::{self, Subtopics, Target},
    model::Thresholds,
    stream::{Item, ReadError, ReadOptions, Source, Stream, Time},
    updater::{Engine, RunSpec, Settings, Update},
    web::worker::{
        engine::{Input, brought, part_from_judgments},
        thread::{Failure, Reporter, Sources, Task},
    },
};

/// Progress is reported in steps of this share of the stream.
const PROGRESS_STEP: f32 = 0.02;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct MapThresholds {
    pub spec: RunSpec,
    pub input: Input,
    pub target: String,
    pub subtopics: Subtopics,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub(crate) struct Grid {
    /// Each threshold's label and values.
    pub axes: [(String, Vec<f32>); 2],
    /// Row by row: the first threshold varies fastest.
    pub cells: Vec<Cell>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Cell {
    pub thresholds: Thresholds,
    pub f1: f64,
    pub updates: usize,
}

impl Task for MapThresholds {
    type Program = Request;
    type Progress = f32;
    type Output = Grid;

    async fn run(
        self,
        _: &mut (),
        files: Sources,
        reporter: &mut Reporter<'_, f32>,
    ) -> Result<Self::Output, Failure> {
        measure(&self, files, reporter.send)
    }
}

fn measure(
    request: &MapThresholds,
    files: Sources,
    progress: &mut dyn FnMut(f32),
) -> Result<Grid, Failure> {
    let (files, options) = (part_from_judgments(files).0, &request.input.options);
    let name = brought::event_name(&files);
    let (journal, stream) = match (request.input.followed, files.as_slice()) {
        (true, [_]) => (files.into_iter().next(), None),
        _ => (None, Some(Stream::open(files, options)?)),
    };
    let base = brought::settings(
        &request.spec,
        stream.as_ref().map(|stream| (stream, &*name)),
    )?;
    let axes = base
        .model
        .threshold_axes()
        .map(|axis| (axis.label, axis.values));
    let [(_, columns), (_, rows)] = &axes;
    let settings: Vec<_> = (rows.iter())
        .flat_map(|&second| columns.iter().map(move |&first| Thresholds(first, second)))
        .map(|thresholds| Settings {
            thresholds,
            ..base.clone()
        })
        .collect();

    let updates = match (journal, stream) {
        (Some(journal), _) => play_journal(&settings, journal.as_ref(), options)?,
        (_, Some(stream)) => play(&settings, &stream, progress)?,
        _ => Vec::new(),
    };
    let mut texts = vec![Vec::new(); settings.len()];
    for (run, text) in updates {
        texts[run].push(text);
    }

    let target = Target::new(&request.target, request.subtopics);
    let cell = |(settings, texts): (&Settings, Vec<String>)| {
        // F1 does not depend on when updates come.
        let updates = texts.iter().map(|text| (Time::default(), text.as_str()));
        let f1 = metrics::overlap(&target, Default::default(), updates).f1;
        Cell {
            thresholds: settings.thresholds,
            f1,
            updates: texts.len(),
        }
    };
    Ok(Grid {
        cells: settings.iter().zip(texts).map(cell).collect(),
        axes,
    })
}

/// The text of each update, with the index of its run.
fn play(
    settings: &[Settings],
    stream: &Stream,
    progress: &mut dyn FnMut(f32),
) -> Result<Vec<(usize, String)>, ReadError> {
    stream.settle()?;
    let mut engine = Engine::new(settings, &stream.event().queries).unexplained();
    let (mut items, mut reported, mut updates) = (stream.items(), 0.0, Vec::new());
    while let Some(item) = items.next() {
        if let Item::Document(document) = item? {
            updates.extend(engine.push(&document).into_iter().map(text));
        }
        if items.fraction() >= reported + PROGRESS_STEP {
            reported = items.fraction();
            progress(reported);
        }
    }
    updates.extend(engine.finish().into_iter().map(text));
    Ok(updates)
}

/// The same for a followed event, in the order in which it arrived.
fn play_journal(
    settings: &[Settings],
    journal: &dyn Source,
    options: &ReadOptions,
) -> Result<Vec<(usize, String)>, ReadError> {
    let mut playback = Playback::new(options.clone())?;
    let fetches = playback.read(&journal.bytes_from(0)?)?;
    let mut engine = Engine::new(settings, &playback.event().queries).unexplained();
    let updates = fetches
        .iter()
        .flat_map(|documents| engine.push_fetch(documents));
    Ok(updates.map(text).collect())
}

fn text((run, update): (usize, Update)) -> (usize, String) {
    (run, update.text)
}
