//! Where fetched documents end up: in the stream file, in the updater, and as printed updates.

use std::{
    fs::File,
    io::{Read, Write},
    path::Path,
};

use anyhow::{Context, anyhow};

use crate::{
    cli::{lines::Lines, output},
    follow::{Harvest, Journal, Playback, wikipedia::Credit},
    stream::{Event, ReadOptions, Time},
    updater::{Engine, Settings, Update},
};

pub(super) struct Desk {
    /// The stream file, and its name.
    file: Option<(File, String)>,
    options: ReadOptions,
    credit: Option<Credit>,
    journal: Journal,
    playback: Playback,
    settings: Settings,
    /// Made with the first documents, which may be needed to suggest a query.
    engine: Option<Engine>,
    lines: Lines,
    why: bool,
}

impl Desk {
    /// Plays what the stream file holds already, without printing its updates again.
    pub fn open(
        path: Option<&Path>,
        settings: Settings,
        options: ReadOptions,
        credit: Option<Credit>,
        why: bool,
    ) -> anyhow::Result<Self> {
        let mut desk = Self {
            file: None,
            playback: Playback::new(options.clone())?,
            options,
            credit,
            journal: Journal::default(),
            settings,
            engine: None,
            lines: Lines::default(),
            why,
        };
        if let Some(path) = path {
            let name = path.display().to_string();
            let file = desk
                .resume(path)
                .with_context(|| format!("cannot append to {name}"))?;
            desk.file = Some((file, name));
        }
        Ok(desk)
    }

    fn resume(&mut self, path: &Path) -> anyhow::Result<File> {
        let mut file = File::options()
            .read(true)
            .append(true)
            .create(true)
            .open(path)?;
        (file.try_lock())
            .map_err(|error| anyhow!("another follow may be writing to it ({error})"))?;
        let mut text = Vec::new();
        file.read_to_end(&mut text)?;
        self.journal = Journal::resume(&text)?;
        let updates = self.play(&text)?;
        for update in &updates {
            self.lines.next(update, false);
        }
        if text.last().is_some_and(|last| *last != b'\n') {
            writeln!(file)?;
        }
        // The file's header goes on filtering, unless the flags say otherwise.
        let (event, report) = (self.playback.event(), self.playback.report());
        if report.suggested_query.is_none() {
            self.options.queries.clone_from(&event.queries);
        }
        (self.options.onset, self.options.end) = (event.onset, event.end);
        if report.read > 0 {
            eprintln!(
                "Going on after {} documents and {} updates.",
                report.read,
                updates.len()
            );
        }
        Ok(file)
    }

    /// How to read and filter replies.
    pub fn options(&self) -> &ReadOptions {
        &self.options
    }

    pub fn event(&self) -> &Event {
        self.playback.event()
    }

    pub fn searched_until(&self) -> Option<Time> {
        self.journal.searched_until
    }

    /// Keeps what is new in one fetch, and then prints its updates.
    pub fn take(&mut self, harvests: Vec<Harvest>) -> anyhow::Result<()> {
        let items: u64 = harvests.iter().map(|harvest| harvest.items).sum();
        let (own, credit) = (self.playback.event(), &self.credit);
        let text = self
            .journal
            .admit(harvests, |header| amend(header, own, credit))?;
        if let Some((file, name)) = &mut self.file {
            (file.write_all(text.as_bytes()))
                .with_context(|| format!("cannot append to {name}"))?;
        }
        let before = self.playback.report().kept;
        let updates = self.play(text.as_bytes())?;
        output::json_lines(
            updates
                .iter()
                .map(|update| self.lines.next(update, self.why)),
        )?;
        let report = self.playback.report();
        if items > 0 {
            let new = report.kept - before;
            eprintln!(
                "Fetched: {items}. New and about the event: {new}. Updates: {}.",
                updates.len()
            );
        }
        if let Some(query) = report
            .suggested_query
            .as_ref()
            .filter(|_| before == 0 && report.kept > 0)
        {
            eprintln!(
                "No query was given; the first documents suggest \"{query}\". Nothing is filtered."
            );
        }
        Ok(())
    }

    fn play(&mut self, text: &[u8]) -> anyhow::Result<Vec<Update>> {
        let mut updates = Vec::new();
        for documents in self.playback.read(text)? {
            let engine = self.engine.get_or_insert_with(|| {
                Engine::new(
                    std::slice::from_ref(&self.settings),
                    &self.playback.event().queries,
                )
            });
            updates.extend(engine.push_fetch(&documents));
        }
        Ok(updates.into_iter().map(|(_, update)| update).collect())
    }
}

/// Lays what the flags say about the event over the header of a new stream file.
fn amend(header: &mut Event, own: &Event, credit: &Option<Credit>) {
    header.onset = own.onset.or(header.onset);
    header.end = own.end.or(header.end);
    if !own.queries.is_empty() {
        header.queries.clone_from(&own.queries);
    }
    if let Some(credit) = credit {
        header.title = Some(credit.title.clone());
        header.target.clone_from(&own.target);
        header.credit = Some(credit.to_string());
    }
}
