//! Gathers the rows of one file, and settles what can only be known from all of them.

use xxhash_rust::xxh3::xxh3_64;

use super::{
    Body, DayOrder, Document, Event, Preview, Problem, ReadError, ReadOptions, Report, Role, Spot,
    Time,
    cell::{self, Cell, Row},
    error::excerpt,
    fields::{self, Fields},
    header,
    limits::{self, Limit},
    mapping::{Draft, Mapper},
    report::{Reason, Skip},
    times::{self, Calendar},
};

const PREVIEW_ROWS: usize = 5;
const PREVIEW_COLUMNS: usize = 60;

/// Where a format's reader puts what it finds in one file.
pub(super) struct Rows<'a> {
    pub options: &'a ReadOptions,
    pub report: &'a mut Report,
    /// What the file says about its event.
    pub event: Option<Event>,
    pub mapper: Mapper,
    file: &'a str,
    drafts: Vec<(Spot, Draft)>,
    size: u64,
    preview: Preview,
    first_skip: Option<(Spot, Skip)>,
}

/// The documents of one file, in its own order.
pub(super) struct Gathered {
    pub documents: Vec<Document>,
    /// The places of those that say when they were last changed, and those times.
    pub updated: Vec<(usize, Time)>,
    pub event: Option<Event>,
    pub mapper: Mapper,
    pub day_order: Option<DayOrder>,
}

impl<'a> Rows<'a> {
    pub(super) fn new(
        file: &'a str,
        options: &'a ReadOptions,
        calendar: &Calendar,
        report: &'a mut Report,
    ) -> Self {
        let mapper = Mapper {
            fields: Fields::new(&options.columns),
            calendar: calendar.clone(),
        };
        Self {
            options,
            report,
            event: None,
            mapper,
            file,
            drafts: Vec::new(),
            size: 0,
            preview: Preview::default(),
            first_skip: None,
        }
    }

    pub(super) fn push(&mut self, spot: Spot, row: Row<'_>) -> Result<(), ReadError> {
        if header::is_header(&row) {
            let event =
                header::parse(&row, &self.mapper.calendar).map_err(|problem| problem.at(spot))?;
            header::merge(self.event.get_or_insert_default(), event);
            return Ok(());
        }
        let row = cell::flatten(row);
        if !row.iter().any(|(_, cell)| cell.is_filled()) {
            return Ok(());
        }
        self.add_to_preview(&row);
        match self.mapper.draft(row, self.report) {
            Ok(draft) => self.keep(spot, draft),
            Err(skip) => {
                self.report.skip(&skip, self.file, Some(spot));
                self.first_skip.get_or_insert((spot, skip));
                Ok(())
            }
        }
    }

    /// Takes an item of a feed. One with no date has the time of its fetch, and is known again by its text.
    pub(super) fn push_item(&mut self, spot: Spot, mut row: Row<'_>) -> Result<(), ReadError> {
        let mut filled = row.iter().filter(|(_, cell)| cell.is_filled());
        if let Some(fetched) = &self.options.fetched
            && !fields::names_a_time(filled.clone().map(|(name, _)| &**name))
            && let Some((_, first)) = filled.next()
        {
            let id = format!(
                "{:016x}",
                xxh3_64(first.text().unwrap_or_default().as_bytes())
            );
            row.extend([
                ("uuid".into(), Cell::new(id)),
                ("time".into(), Cell::new(fetched.time.to_string())),
            ]);
        }
        self.push(spot, row)
    }

    /// Refuses the file for a broken row, unless the user chose to leave such rows out.
    pub(super) fn broken(&mut self, error: ReadError) -> Result<(), ReadError> {
        self.report
            .skip_broken(error.in_file(self.file), self.options.skip_broken)
    }

    /// Reports a sheet that has times, but no columns that are known.
    pub(super) fn pass_over(&mut self, sheet: &str) {
        let detail = Some(format!("sheet \"{}\"", excerpt(sheet)));
        self.report.skip(
            &Skip {
                reason: Reason::OtherSheet,
                detail,
            },
            self.file,
            None,
        );
    }

    fn keep(&mut self, spot: Spot, draft: Draft) -> Result<(), ReadError> {
        if let Err(error) = draft.check_size(spot) {
            return self.broken(error);
        }
        self.size += draft.document.size();
        if self.size > limits::HELD {
            return Err(Limit::Held.into());
        }
        if self.drafts.len() >= limits::DOCUMENTS {
            return Err(Limit::Documents.into());
        }
        if let Some(draft) = self.gather(draft) {
            self.drafts.push((spot, draft));
        }
        Ok(())
    }

    /// CrisisFACTS has a row for each sentence, with its place at the end of its document's id. Gives
    /// back any draft that does not go on from the one before.
    fn gather(&mut self, mut draft: Draft) -> Option<Draft> {
        let Document { id, body, .. } = &mut draft.document;
        let (name, place) = id
            .rsplit_once('-')
            .filter(|(name, _)| name.starts_with("CrisisFACTS-") && name.matches('-').count() == 3)
            .unwrap_or_default();
        let (Ok(position), Body::Text(text)) = (place.parse(), &*body) else {
            return Some(draft);
        };
        let (name, sentence) = (name.to_owned(), (position, text.clone()));
        match self.drafts.last_mut().map(|(_, last)| &mut last.document) {
            Some(Document {
                id,
                body: Body::Sentences(list),
                ..
            }) if *id == name => {
                list.push(sentence);
                None
            }
            _ => {
                (*id, *body) = (name, Body::Sentences(vec![sentence]));
                Some(draft)
            }
        }
    }

    fn add_to_preview(&mut self, row: &Row<'_>) {
        let Preview { columns, rows, .. } = &mut self.preview;
        if rows.len() >= PREVIEW_ROWS {
            return;
        }
        for (name, _) in row {
            if columns.len() < PREVIEW_COLUMNS && !columns.iter().any(|known| known == name) {
                columns.push(name.to_string());
            }
        }
        let value = |name: &String| cell::find(row, name)?.texts().next().map(excerpt);
        rows.push(
            columns
                .iter()
                .map(|name| value(name).unwrap_or_default())
                .collect(),
        );
        for row in rows {
            row.resize(columns.len(), String::new());
        }
    }

    pub(super) fn finish(mut self) -> Result<Gathered, ReadError> {
        self.propose_columns();
        if let Some(question) = self.column_question() {
            return Err(question);
        }
        let day_order = times::day_order(
            self.drafts.iter().map(|(_, draft)| &draft.stamp),
            self.options.day_order,
        );
        let updated = self
            .drafts
            .iter()
            .enumerate()
            .filter_map(|(at, (_, draft))| Some((at, draft.updated?)))
            .collect();
        let mut documents = Vec::with_capacity(self.drafts.len());
        for (spot, draft) in self.drafts {
            let settled = self.mapper.settle(draft, day_order, self.report);
            documents.push(settled.map_err(|problem| problem.at(spot))?);
        }
        // Two follows in one file cannot both be played as they were.
        if !documents.is_sorted_by_key(|document| document.fetch) {
            documents.iter_mut().for_each(|document| document.fetch = 0);
        }
        if !documents.is_empty() {
            self.report.preview.get_or_insert(self.preview);
        }
        Ok(Gathered {
            documents,
            updated,
            event: self.event,
            mapper: self.mapper,
            day_order,
        })
    }

    /// Asks for columns if no row had both a time and some text.
    fn column_question(&mut self) -> Option<ReadError> {
        let (spot, skip) = self.first_skip.take().filter(|_| self.drafts.is_empty())?;
        let missing = match skip.reason {
            Reason::NoTime | Reason::BadTime => Role::Time,
            Reason::NoText => Role::Text,
            _ => return None,
        };
        let preview = Preview {
            missing: Some(missing),
            detail: skip
                .detail
                .map(|value| format!("{value} is not a date or time")),
            ..self.preview.clone()
        };
        Some(Problem::Columns(Box::new(preview)).at(spot))
    }

    /// Proposes the columns known by name, and failing that, any that look like times or prose.
    fn propose_columns(&mut self) {
        let Preview {
            columns,
            rows,
            proposed,
            ..
        } = &mut self.preview;
        let values = |at: usize| {
            rows.iter()
                .map(move |row| row[at].as_str())
                .filter(|value| !value.is_empty())
        };
        let filled = || {
            columns
                .iter()
                .enumerate()
                .filter(|(at, _)| values(*at).next().is_some())
        };
        let mut named: Vec<_> = filled()
            .filter_map(|(_, name)| Some((self.mapper.fields.meaning(name)?, name)))
            .collect();
        named.sort_unstable();
        for ((role, _), name) in named {
            proposed.entry(role).or_insert_with(|| name.clone());
        }
        let is_time = |value: &str| self.mapper.calendar.stamp(value).is_some();
        if let Some((_, name)) = filled().find(|(at, _)| values(*at).all(is_time)) {
            proposed.entry(Role::Time).or_insert_with(|| name.clone());
        }
        if !proposed.contains_key(&Role::Title) && !proposed.contains_key(&Role::Text) {
            let words = |at: usize| {
                values(at)
                    .filter(|value| !is_time(value))
                    .map(|value| value.matches(' ').count())
                    .sum::<usize>()
            };
            let wordiest = filled()
                .filter(|(at, _)| words(*at) > 0)
                .max_by_key(|(at, _)| words(*at));
            proposed.extend(wordiest.map(|(_, name)| (Role::Text, name.clone())));
        }
    }
}

/// Asks again if the user chose a column that no file has.
pub(super) fn check_chosen_columns(options: &ReadOptions, report: &Report) -> Result<(), Problem> {
    let Some(preview) = &report.preview else {
        return Ok(());
    };
    let used = report.fields.iter().map(|(_, name)| name);
    let known: Vec<_> = used
        .chain(&preview.columns)
        .map(|name| fields::key(name))
        .collect();
    let mut chosen = options.columns.iter().filter(|(_, name)| !name.is_empty());
    match chosen.find(|(_, name)| !known.contains(&fields::key(name))) {
        None => Ok(()),
        Some((role, name)) => Err(Problem::Columns(Box::new(Preview {
            detail: Some(format!(
                "there is no field \"{}\" to take the {role} from",
                excerpt(name)
            )),
            ..preview.clone()
        }))),
    }
}
