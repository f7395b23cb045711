//! Turns a row of named cells into a document, or says why it is skipped.

use super::{
    Body, DayOrder, Document, Medium, Problem, ReadError, Report, Role, Spot, Time, body,
    cell::{self, Cell, Row},
    dating,
    fields::{self, Fields},
    headline, html,
    limits::{self, Limit},
    report::{Reason, Skip},
    times::{Calendar, Stamp},
};

/// NewsAPI's stand-in for an article that was withdrawn.
const REMOVED: &str = "[Removed]";
/// GDELT's time column. It puts spaces around every mark in a title.
const GDELT_TIME: &str = "seendate";

/// A document whose time is not settled, as that may depend on the other rows.
pub(super) struct Draft {
    pub stamp: Stamp,
    /// Its id is empty if the row gave none.
    pub document: Document,
    /// When its row says that it was last changed.
    pub updated: Option<Time>,
}

/// The filled cells of a row that have a meaning: role, rank and index, the preferred first.
type Filled = Vec<(Role, usize, usize)>;

/// Maps the rows of one file.
#[derive(Clone)]
pub(super) struct Mapper {
    pub fields: Fields,
    pub calendar: Calendar,
}

impl Mapper {
    /// `row` must be flat. The fields that were used are noted in `report`.
    pub(super) fn draft(&mut self, mut row: Row<'_>, report: &mut Report) -> Result<Draft, Skip> {
        let mut filled = self.filled(&row);
        let removed = |found: &(Role, usize, usize)| {
            matches!(found.0, Role::Title | Role::Text) && row[found.2].1.text() == Some(REMOVED)
        };
        if filled.iter().any(removed) {
            return Err(Reason::Removed.into());
        }
        let (stamp, dated) = dating::stamp(
            &self.calendar,
            &row,
            columns(&filled, Role::Time),
            columns(&filled, Role::Hour),
            report,
        )?;
        let object = |at: usize| row[at].0.split_once('.').map(|(outer, _)| outer);
        filled.retain(|&(_, rank, at)| !fields::strays(rank) || object(at) == object(dated));
        let mut line = |role, tidy: &dyn Fn(&str) -> String| {
            let (name, text) = columns(&filled, role).find_map(|at| {
                let text = tidy(
                    row[at]
                        .1
                        .items()
                        .iter()
                        .find_map(|item| item.get("href").unwrap_or(item).text())?,
                );
                (!text.is_empty()).then_some((&row[at].0, text))
            })?;
            report.note_field(role, name);
            Some(text)
        };
        let mut title = line(Role::Title, &html::to_line);
        let id = line(Role::Id, &str::to_owned).unwrap_or_default();
        // A post's "source" is a link to the app that sent it.
        let outlet = |text: &str| {
            if text.contains(r#"rel="nofollow""#) {
                String::new()
            } else {
                html::to_line(text)
            }
        };
        let (mut source, url) = match (line(Role::Source, &outlet), line(Role::Url, &str::to_owned))
        {
            // trafilatura and others keep the address under "source".
            (Some(source), None) if host(&source).is_some() => (None, Some(source)),
            pair => pair,
        };
        if let Some(title) = title
            .as_mut()
            .filter(|title| row[dated].0 == GDELT_TIME || headline::is_spaced(title))
        {
            *title = headline::closed_up(title);
        }
        while let Some(whole) = &title
            && let Some((rest, outlet)) = headline::without_outlet(whole, source.as_deref())
        {
            source.get_or_insert_with(|| outlet.to_owned());
            title = Some(rest.to_owned());
        }
        let updated = cell::find(&row, "updated")
            .and_then(Cell::text)
            .and_then(|text| self.calendar.time(text));
        let stated = |key: &str| cell::find(&row, key)?.text();
        let by_account = filled
            .iter()
            .any(|found| found.0 == Role::Source && fields::is_account(found.1));
        let medium = Medium::ALL
            .into_iter()
            .find(|medium| stated("medium") == Some(medium.key()));
        let medium = medium.unwrap_or(if by_account && title.is_none() {
            Medium::Post
        } else {
            Medium::Article
        });
        let fetch = stated("via")
            .and(stated("fetch"))
            .and_then(|fetch| fetch.parse().ok())
            .unwrap_or(0);
        let named = filled
            .iter()
            .filter(|found| found.0 == Role::Text)
            .map(|found| (found.1, found.2));
        let has_no_role = |at: &usize| {
            filled.iter().all(|found| found.2 != *at) && !self.fields.is_chosen(Role::Text)
        };
        let unnamed = (0..row.len()).filter(has_no_role);
        let mut found = body::take(&mut row, named, unnamed, title.is_some());
        if let (Some((Body::Text(text), _)), Some(title), Some(source)) = (&found, &title, &source)
            && headline::only_repeats(text, title, source)
        {
            found = None;
        }
        let body = match found {
            Some((body, at)) => {
                report.note_field(Role::Text, &row[at].0);
                body
            }
            None if title.is_some() => Body::Text(String::new()),
            None => return Err(Reason::NoText.into()),
        };
        let document = Document {
            id,
            time: Time::default(),
            title,
            source,
            url,
            body,
            medium,
            fetch,
            language: None,
        };
        Ok(Draft {
            stamp,
            document,
            updated,
        })
    }

    /// Gives a draft its time, noting in `report` what had to be assumed.
    pub(super) fn settle(
        &self,
        draft: Draft,
        order: Option<DayOrder>,
        report: &mut Report,
    ) -> Result<Document, Problem> {
        let time = self.calendar.settle(&draft.stamp, order)?;
        report.zoneless += u64::from(draft.stamp.is_zoneless());
        if matches!(draft.stamp, Stamp::Either { .. }) {
            report.day_order = order;
        }
        Ok(Document {
            time,
            ..draft.document
        })
    }

    fn filled(&mut self, row: &Row<'_>) -> Filled {
        let mut filled: Filled = row
            .iter()
            .enumerate()
            .filter(|(_, (_, cell))| cell.is_filled())
            .filter_map(|(at, (name, _))| {
                self.fields
                    .meaning(name)
                    .map(|(role, rank)| (role, rank, at))
            })
            .collect();
        filled.sort_unstable();
        filled
    }
}

fn columns(filled: &Filled, role: Role) -> impl Iterator<Item = usize> + Clone {
    (filled.iter())
        .filter(move |found| found.0 == role)
        .map(|found| found.2)
}

impl Draft {
    pub(super) fn check_size(&self, spot: Spot) -> Result<(), ReadError> {
        match self.document.size() > limits::DOCUMENT {
            true => Err(Problem::TooLarge(Limit::Document).at(spot)),
            false => Ok(()),
        }
    }
}

/// The host of an http or https address, without any "www.".
pub(super) fn host(url: &str) -> Option<&str> {
    let rest = url
        .strip_prefix("https://")
        .or(url.strip_prefix("http://"))?;
    let host = rest
        .split(['/', '\\', '?', '#'])
        .next()?
        .rsplit('@')
        .next()?;
    Some(host.strip_prefix("www.").unwrap_or(host)).filter(|host| !host.is_empty())
}
