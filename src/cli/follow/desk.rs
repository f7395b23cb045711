//! Where fetched documents end up: in the stream file, in the updater, and as printed updates.

use std::path::Path;

use anyhow::Context;

use super::serve::Offer;
use crate::{
    cli::{files::Growing, output},
    follow::{Harvest, Journal, Playback, Reached, wikipedia::Credit},
    stream::{Event, ReadOptions},
    updater::{Engine, Lines, Settings, Update},
};

pub(super) struct Desk {
    file: Option<Growing>,
    /// Lines that an earlier follow stored, and whose updates it did not print.
    unprinted: Vec<u8>,
    options: ReadOptions,
    credit: Option<Credit>,
    journal: Journal,
    playback: Playback,
    settings: Settings,
    /// Made with the first documents, which may be needed to suggest a query.
    engine: Option<Engine>,
    lines: Lines,
    why: bool,
    /// The stream so far, if it is served.
    offer: Option<Offer>,
}

impl Desk {
    /// Plays what the stream file holds already, and prints only the updates that never were.
    pub fn open(
        path: Option<&Path>,
        settings: Settings,
        options: ReadOptions,
        credit: Option<Credit>,
        why: bool,
        offer: Option<Offer>,
    ) -> anyhow::Result<Self> {
        let mut desk = Self {
            file: None,
            unprinted: Vec::new(),
            playback: Playback::new(options.clone())?,
            options,
            credit,
            journal: Journal::default(),
            settings,
            engine: None,
            lines: Lines::default(),
            why,
            offer,
        };
        if let Some(path) = path {
            let is_cut_short = desk.resume(path).with_context(|| Growing::failure(path))?;
            if is_cut_short {
                output::note("The last fetch was cut short; the next one completes it.");
                desk.journal.reopen_fetch();
            } else {
                desk.take(Vec::new())?;
            }
        }
        Ok(desk)
    }

    /// Tells whether the file's last fetch was cut short.
    fn resume(&mut self, path: &Path) -> anyhow::Result<bool> {
        let (file, mut text, bookmark) = Growing::open(path)?;
        self.journal = Journal::resume(&text)?;
        (self.file, self.unprinted) = (Some(file), text.split_off(bookmark.shown));
        let updates = self.play(&text)?;
        for update in &updates {
            self.lines.next(update, false);
        }
        // The file's header goes on filtering, unless the flags say otherwise.
        let (event, report) = (self.playback.event(), self.playback.report());
        if report.suggested_query.is_none() {
            self.options.queries.clone_from(&event.queries);
        }
        (self.options.onset, self.options.end) = (event.onset, event.end);
        if report.read > 0 {
            output::note(format_args!(
                "Going on after {} documents and {} updates.",
                report.read,
                updates.len()
            ));
        }
        Ok(bookmark.is_cut_short)
    }

    /// How to read and filter replies.
    pub fn options(&self) -> &ReadOptions {
        &self.options
    }

    pub fn event(&self) -> &Event {
        self.playback.event()
    }

    pub fn reached(&self) -> &Reached {
        &self.journal.reached
    }

    /// Keeps what is new in one fetch, and then prints its updates.
    pub fn take(&mut self, harvests: Vec<Harvest>) -> anyhow::Result<()> {
        let items: u64 = harvests.iter().map(|harvest| harvest.items).sum();
        let (own, credit) = (self.playback.event(), &self.credit);
        let text = self
            .journal
            .admit(harvests, |header| amend(header, own, credit))?;
        if let Some(file) = self.file.as_mut().filter(|_| !text.is_empty()) {
            file.append(&text)?;
        }
        let before = self.playback.report().kept;
        let text = [std::mem::take(&mut self.unprinted), text.into_bytes()].join(&b'\n');
        let updates = self.play(&text)?;
        output::json_lines(
            updates
                .iter()
                .map(|update| self.lines.next(update, self.why)),
        )?;
        if let Some(file) = self.file.as_mut().filter(|_| !output::is_closed()) {
            file.mark_printed()?;
        }
        let report = self.playback.report();
        if items > 0 {
            let new = report.kept - before;
            output::note(format_args!(
                "Fetched: {items}. New and about the event: {new}. Updates: {}.",
                updates.len()
            ));
        }
        if let Some(query) = report
            .suggested_query
            .as_ref()
            .filter(|_| before == 0 && report.kept > 0)
        {
            output::note(format_args!(
                "No query was given; the first documents suggest \"{query}\". Nothing is filtered."
            ));
        }
        Ok(())
    }

    fn play(&mut self, text: &[u8]) -> anyhow::Result<Vec<Update>> {
        let (mut updates, fetches) = (Vec::new(), self.playback.read(text)?);
        self.offer.iter().for_each(|offer| offer.add(text));
        for documents in fetches {
            let engine = self.engine.get_or_insert_with(|| {
                Engine::new(
                    std::slice::from_ref(&self.settings),
                    &self.playback.event().queries,
                )
                .with_ledger()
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
        header.credit = own.target.as_ref().map(|_| credit.to_string());
    }
}
