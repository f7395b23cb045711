//! One pass over a stream's parts, which learns the order of its documents and completes its report.

use super::{
    Document, Item, Medium, Problem, ReadError, Report, Stream, Time,
    index::{Index, Location},
    limits::{self, Limit},
    part::{self, Reader},
    repeats::{Identity, Repeats},
    report::counted,
    sieve::Verdict,
};
use crate::text::Language;

struct Entry {
    location: Location,
    identity: Identity,
    verdict: Verdict,
    language: Option<Language>,
}

/// One pass over every part, in file order.
pub(super) struct Scan<'a> {
    stream: &'a Stream,
    part: usize,
    reader: Option<Reader<'a>>,
    entries: Vec<Entry>,
    report: Report,
    repeats: Repeats,
    latest: Option<(u32, Time)>,
    given: usize,
}

impl<'a> Scan<'a> {
    pub(super) fn new(stream: &'a Stream) -> Self {
        Self {
            stream,
            part: 0,
            reader: None,
            entries: Vec::new(),
            report: stream.opening_report.clone(),
            repeats: Repeats::default(),
            latest: None,
            given: 0,
        }
    }

    /// The next document that passes the sieve, whether or not it is a repeat.
    fn next_passed(&mut self) -> Result<Option<(Location, Identity, Document)>, ReadError> {
        while let Some(part) = self.stream.parts.get(self.part) {
            let reader = match &mut self.reader {
                Some(reader) => reader,
                none => none.insert(part.reader()?),
            };
            let Some((address, document)) = reader.next(&mut self.report)? else {
                (self.part, self.reader) = (self.part + 1, None);
                continue;
            };
            if self.entries.len() >= limits::DOCUMENTS {
                return Err(Limit::Documents.into());
            }
            let document = self.stream.own(document);
            self.report.has_wiki_edits |= document.medium == Medium::Wiki;
            let (location, identity) = ((self.part, address), Identity::of(&document));
            let verdict = self.stream.sieve.judge(&document, part.filtered);
            self.entries.push(Entry {
                location,
                identity,
                verdict,
                language: document.language,
            });
            if verdict == Verdict::Passed {
                return Ok(Some((location, identity, document)));
            }
        }
        Ok(None)
    }

    pub(super) fn next_in_order(&mut self) -> Result<Option<Item>, ReadError> {
        while let Some((location, identity, document)) = self.next_passed()? {
            if self.latest.replace(identity.order) > Some(identity.order) {
                return Ok(Some(Item::Restart));
            }
            if self.repeats.admit(&identity) {
                let mut index = self.stream.index.borrow_mut();
                if !index.complete && index.locations.len() == self.given {
                    index.locations.push(location);
                }
                self.given += 1;
                return Ok(Some(Item::Document(part::labelled(document))));
            }
        }
        Ok(None)
    }

    /// Reads whatever is left, then completes the stream's index and report.
    pub(super) fn finish(mut self) -> Result<(), ReadError> {
        while self.next_passed()?.is_some() {}
        let Self {
            stream,
            mut entries,
            mut report,
            ..
        } = self;
        let passed = entries
            .iter()
            .filter(|entry| entry.verdict == Verdict::Passed);
        report.reordered = !passed.is_sorted_by_key(|entry| entry.identity.order);
        report.read = entries.len() as u64;
        entries.sort_by_key(|entry| entry.identity.order);
        let (mut among_passed, mut among_others) = (Repeats::default(), Repeats::default());
        let mut locations = Vec::new();
        for entry in &entries {
            let repeats = if entry.verdict == Verdict::Passed {
                &mut among_passed
            } else {
                &mut among_others
            };
            match (repeats.admit(&entry.identity), entry.verdict) {
                (false, _) => report.repeats += 1,
                (true, Verdict::OutsideWindow) => report.outside_window += 1,
                (true, Verdict::OffQuery) => report.off_query += 1,
                (true, Verdict::Passed) => {
                    locations.push(entry.location);
                    entry
                        .language
                        .into_iter()
                        .for_each(|language| report.languages.count(language));
                }
            }
        }
        report.kept = locations.len() as u64;
        check_enough(&report, stream)?;
        let in_order = !report.reordered;
        stream.index.replace(Index {
            locations,
            report: Some(report),
            complete: true,
            in_order,
        });
        Ok(())
    }

    pub(super) fn fraction(&self) -> f64 {
        let sizes = self.stream.parts.iter().map(|part| part.size as f64);
        let current = self.reader.as_ref().map_or(0.0, Reader::fraction)
            * sizes.clone().nth(self.part).unwrap_or(0.0);
        (sizes.clone().take(self.part).sum::<f64>() + current) / sizes.sum::<f64>().max(1.0)
    }
}

/// Refuses a stream that has fewer documents than its reader needs, saying where the rest went.
fn check_enough(report: &Report, stream: &Stream) -> Result<(), ReadError> {
    let none = |why: String| Problem::NoDocuments(why);
    let distinct = report.read - report.repeats;
    let problem = match (report.kept, report.outside_window) {
        _ if stream.least == 0 => return Ok(()),
        (1.., _) if distinct >= stream.least => return Ok(()),
        (1.., _) => Problem::OneDocument,
        _ if report.off_query > 0 => none(format!(
            "of {}, none has more than 60% of the words of the query \"{}\"",
            counted(report.off_query, "document"),
            stream.event().queries.join("\" or \""),
        )),
        (_, 1..) => none(format!(
            "of {}, none lies in the event's window,{}{}",
            counted(report.outside_window, "document"),
            stream
                .event()
                .onset
                .map(|onset| format!(" from {onset}"))
                .unwrap_or_default(),
            stream
                .event()
                .end
                .map(|end| format!(" to {end}"))
                .unwrap_or_default(),
        )),
        _ => none(report.skipped.first().map_or(
            "nothing with a time and some text was found".to_owned(),
            ToString::to_string,
        )),
    };
    Err(ReadError {
        file: stream.sole_file.clone(),
        ..problem.into()
    })
}
