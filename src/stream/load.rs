//! Gathers files into one stream: their documents, the event that they describe, and a target.

use std::{cell::RefCell, mem};

use super::{
    Document, Event, Problem, ReadError, ReadOptions, Report, Role, Source, Stream,
    formats::{self, Found, Sidecars},
    header,
    limits::{self, Limit},
    part::{BigFile, Part, Store},
    report::{Reason, Skip},
    rows::{self, Rows},
    sieve::Sieve,
    source::base_name,
    suggest,
    times::Calendar,
    versions::{self, Updated},
};

/// JSON Lines is held in memory up to this many bytes in all. Beyond that it is read as it plays.
const HOLD: u64 = 16 * limits::MB;

impl Stream {
    /// Opens files that must hold at least two documents between them.
    pub(crate) fn open(
        sources: Vec<Box<dyn Source>>,
        options: &ReadOptions,
    ) -> Result<Self, ReadError> {
        Self::open_at_least(2, sources, options)
    }

    /// Opens files that may hold as few as one document, or with 0, none.
    pub(crate) fn open_at_least(
        least: u64,
        sources: Vec<Box<dyn Source>>,
        options: &ReadOptions,
    ) -> Result<Self, ReadError> {
        Loader::new(options, HOLD)?.load(least, sources)
    }
}

pub(super) struct Loader<'a> {
    options: &'a ReadOptions,
    calendar: Calendar,
    /// The bytes of JSON Lines to hold in memory, and the bytes of text held so far.
    hold: u64,
    held: u64,
    event: Event,
    parts: Vec<Part>,
    report: Report,
    sidecars: Sidecars,
    updated: Vec<Updated>,
    /// The first documents of each big file.
    heads: Vec<Document>,
    /// Files that gave no documents. They matter only if no other file does.
    passed_over: Vec<ReadError>,
}

impl<'a> Loader<'a> {
    pub(super) fn new(options: &'a ReadOptions, hold: u64) -> Result<Self, ReadError> {
        let calendar = Calendar::new(options.zone.as_deref())?;
        let report = Report {
            zone: calendar.name().to_owned(),
            ..Report::default()
        };
        Ok(Self {
            options,
            calendar,
            hold,
            held: 0,
            event: Event::default(),
            parts: Vec::new(),
            report,
            sidecars: Sidecars::default(),
            updated: Vec::new(),
            heads: Vec::new(),
            passed_over: Vec::new(),
        })
    }

    pub(super) fn load(
        mut self,
        least: u64,
        mut sources: Vec<Box<dyn Source>>,
    ) -> Result<Stream, ReadError> {
        sources.sort_by(|a, b| (base_name(&**a), a.name()).cmp(&(base_name(&**b), b.name())));
        let sole_file = sources
            .first()
            .filter(|_| sources.len() == 1)
            .map(|source| source.name().to_owned());
        for source in sources {
            let name = source.name().to_owned();
            if let Err(error) = self.add(&name, source) {
                self.excuse(error.in_file(&name), sole_file.is_none())?;
                self.report.unused_files.push(name);
            }
        }
        self.add_sidecars()?;
        versions::redate(&mut self.parts, mem::take(&mut self.updated));
        rows::check_chosen_columns(self.options, &self.report)?;
        let event = self.event()?;
        let all_held = self
            .parts
            .iter()
            .all(|part| matches!(part.store, Store::Held(_)));
        let stream = Stream {
            sieve: Sieve::new(&event, &self.calendar, &self.options.queries),
            event,
            parts: self.parts,
            opening_report: self.report,
            index: RefCell::default(),
            least,
            language: self.options.language,
            sole_file,
        };
        if all_held {
            stream.settle()?;
        }
        Ok(stream)
    }

    fn add(&mut self, name: &str, source: Box<dyn Source>) -> Result<(), ReadError> {
        // A big file's rows are counted when it is played, and a refused file's not at all.
        let mut report = self.report.clone();
        let mut rows = Rows::new(name, self.options, &self.calendar, &mut report);
        let room = self.hold.saturating_sub(self.held);
        let found = formats::read(&*source, room, &mut rows, &mut self.sidecars)?;
        let (Found::Whole(format) | Found::Start(format)) = found else {
            return Ok(());
        };
        let gathered = rows.finish()?;
        let (size, filtered) = (source.size(), gathered.event.is_some());
        let store = if let Found::Start(_) = found {
            self.report.preview = report.preview;
            self.report.fields = report.fields;
            self.heads
                .extend(suggest::earliest(&gathered.documents).into_iter().cloned());
            let skip_broken = self.options.skip_broken;
            Store::Lines(BigFile {
                source,
                mapper: gathered.mapper,
                day_order: gathered.day_order,
                skip_broken,
            })
        } else {
            self.report = report;
            let part = self.parts.len();
            self.updated
                .extend(gathered.updated.iter().map(|&(at, time)| (part, at, time)));
            Store::Held(gathered.documents)
        };
        self.add_part(
            format,
            gathered.event,
            Part {
                store,
                filtered,
                size,
            },
        )
    }

    fn add_part(
        &mut self,
        format: &str,
        event: Option<Event>,
        part: Part,
    ) -> Result<(), ReadError> {
        if let Store::Held(documents) = &part.store {
            self.held += documents.iter().map(Document::size).sum::<u64>();
        }
        if self.held > limits::HELD {
            return Err(Limit::Held.into());
        }
        self.report.note_file(format);
        self.report.already_filtered |= part.filtered && !self.options.queries.is_empty();
        header::merge(&mut self.event, event.unwrap_or_default());
        self.parts.push(part);
        Ok(())
    }

    /// Among several files, one that holds no news at all is only reported.
    fn excuse(&mut self, error: ReadError, among_others: bool) -> Result<(), ReadError> {
        let holds_no_news = match &error.problem {
            Problem::Empty | Problem::Unrecognised(_) => true,
            Problem::Columns(preview) => !preview.proposed.contains_key(&Role::Time),
            _ => false,
        };
        if among_others && holds_no_news {
            self.passed_over.push(error);
            return Ok(());
        }
        self.report
            .skip_broken(error, self.options.skip_broken && among_others)
    }

    /// Adds what needed every file to be seen first: TREC's tables, and a target.
    fn add_sidecars(&mut self) -> Result<(), ReadError> {
        let Sidecars { trec, texts } = mem::take(&mut self.sidecars);
        if let Some((event, documents)) =
            trec.open(self.options.topic.as_deref(), &mut self.report)?
        {
            let part = Part {
                filtered: !documents.is_empty(),
                size: 1,
                store: Store::Held(documents),
            };
            self.add_part("TREC", Some(event), part)?;
        }
        let (target, others) = formats::choose_target(texts);
        if self.parts.is_empty() {
            let lone_target = target.as_ref().map(|(name, text)| {
                ReadError::from(Problem::OnlyTarget(text.clone())).in_file(name)
            });
            let mut reasons = self.passed_over.iter().cloned();
            let question = reasons
                .clone()
                .find(|error| matches!(error.problem, Problem::Columns(_)));
            question
                .or(lone_target)
                .or(reasons.next())
                .map_or(Ok(()), Err)?;
        }
        if let Some((name, text)) = target.filter(|_| self.options.target.is_none()) {
            (self.event.target, self.event.credit) = (Some(text), None);
            self.report.target_file = Some(name);
        }
        self.report.unused_files.extend(others.iter().cloned());
        let unused = others
            .into_iter()
            .map(|name| (name, "plain text".to_owned()));
        for (name, detail) in self.passed_over.iter().map(describe).chain(unused) {
            self.report.skip(
                &Skip {
                    reason: Reason::OtherFile,
                    detail: Some(detail),
                },
                &name,
                None,
            );
        }
        Ok(())
    }

    fn event(&mut self) -> Result<Event, Problem> {
        let ReadOptions {
            queries,
            onset,
            end,
            target,
            ..
        } = self.options.clone();
        let mut event = mem::take(&mut self.event);
        event.end = end.or(event.end.filter(|end| onset < Some(*end)));
        event.onset = onset.or(event.onset);
        event.target = target.or(event.target);
        if let Some((onset, end)) = event.window().filter(|(onset, end)| end < onset) {
            return Err(Problem::NoDocuments(format!(
                "the event ends at {end}, before its onset at {onset}"
            )));
        }
        if queries.iter().any(|query| !query.trim().is_empty()) {
            event.queries = queries;
        } else if event.queries.is_empty() {
            let held = self.parts.iter().flat_map(|part| match &part.store {
                Store::Held(documents) => documents.as_slice(),
                Store::Lines(_) => &[],
            });
            // A follow had only its first fetch to go by.
            let first = held
                .clone()
                .chain(&self.heads)
                .next()
                .filter(|_| self.parts.len() == 1);
            let within = |document: &&Document| {
                first.is_none_or(|first| first.fetch == document.fetch)
                    && event.onset <= Some(document.time)
                    && self.options.as_of.is_none_or(|last| document.time <= last)
            };
            self.report.suggested_query = suggest::query(held.chain(&self.heads).filter(within));
            event.queries.extend(self.report.suggested_query.clone());
        }
        Ok(event)
    }
}

/// A file that was passed over, and in a few words why.
fn describe(error: &ReadError) -> (String, String) {
    let why = match &error.problem {
        Problem::Unrecognised(what) => what,
        Problem::Empty => "empty",
        _ => "no times",
    };
    (error.file.clone().unwrap_or_default(), why.to_owned())
}
