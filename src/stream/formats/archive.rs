//! The plain text that Nexis and Factiva export: articles one after another, each under a few lines about it.

use super::Found;
use crate::stream::{
    ReadError, Spot,
    cell::{Cell, Row},
    rows::Rows,
    times::{Calendar, is_clock},
};

const NEXIS_END: &str = "End of Document";
/// Lines with these labels are about the article. Those of the second list come after its text.
const LABELS: [&str; 7] = [
    "section",
    "length",
    "byline",
    "dateline",
    "highlight",
    "edition",
    "author",
];
const LAST_LABELS: [&str; 9] = [
    "load-date",
    "language",
    "publication-type",
    "document-type",
    "journal-code",
    "graphic",
    "subject",
    "geographic",
    "classification",
];
/// The date is among an article's first lines.
const HEAD: usize = 12;

#[derive(Clone, Copy, PartialEq)]
enum Layout {
    /// Outlet, date, headline.
    Numbered,
    /// Headline, outlet, date.
    Uni,
    /// Headline, length, date, outlet.
    Factiva,
}

/// The layout that has this line between its articles.
fn parting(line: &str) -> Option<Layout> {
    let is_number = |word: &str| word.parse::<u32>().is_ok();
    match line.split_whitespace().take(5).collect::<Vec<_>>()[..] {
        [one, "of", all, "DOCUMENTS" | "DOCUMENT"] if is_number(one) && is_number(all) => {
            Some(Layout::Numbered)
        }
        ["Document", code]
            if code.len() >= 20 && code.chars().all(|letter| letter.is_ascii_alphanumeric()) =>
        {
            Some(Layout::Factiva)
        }
        _ => (line.trim() == NEXIS_END).then_some(Layout::Uni),
    }
}

pub(super) fn recognise(start: &str) -> bool {
    start
        .split(['\n', '\r'])
        .any(|line| parting(line).is_some())
}

pub(super) fn read(text: &str, rows: &mut Rows<'_>) -> Result<Found, ReadError> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let lines: Vec<_> = text.lines().map(str::trim).collect();
    let layout = lines
        .iter()
        .find_map(|line| parting(line))
        .unwrap_or(Layout::Uni);
    let mut number = 1;
    for (place, article) in lines.split(|line| parting(line).is_some()).enumerate() {
        // What comes before the first numbered article is the request.
        if place > 0 || layout != Layout::Numbered {
            let row = row(article, layout, &rows.mapper.calendar);
            rows.push(Spot::Line(number), row)?;
        }
        number += article.len() as u64 + 1;
    }
    Ok(Found::Whole(if layout == Layout::Factiva {
        "Factiva"
    } else {
        "Nexis"
    }))
}

fn row(lines: &[&str], layout: Layout, calendar: &Calendar) -> Row<'static> {
    let filled: Vec<_> = (0..lines.len())
        .filter(|&at| !lines[at].is_empty())
        .collect();
    let line = |place: usize| filled.get(place).map_or("", |&at| lines[at]);
    let dated = (0..HEAD).find_map(|place| Some((place, date_in(line(place), calendar)?)));
    let Some((place, date)) = dated else {
        return vec![("text".into(), Cell::new(lines.join("\n")))];
    };
    let is_about = |line: &str| has_label(line, &LABELS) || is_copyright(line);
    let clock = Some(line(place + 1)).filter(|line| is_clock(line));
    let after = place + 1 + usize::from(clock.is_some());
    let first =
        |test: &dyn Fn(&str) -> bool| (after..after + 2 * HEAD).find(|&place| test(line(place)));
    let (title, source, start) = match layout {
        Layout::Numbered => {
            let labels = first(&|line| has_label(line, &LABELS)).unwrap_or(after + 1);
            let start = (labels..filled.len())
                .find(|&place| !is_about(line(place)))
                .unwrap_or(filled.len());
            // An edition's name may stand above the headline, which may be wrapped.
            let last = labels.saturating_sub(1).max(after);
            let top = (after..last)
                .rfind(|&place| filled.get(place + 1) != Some(&(filled[place] + 1)))
                .map_or(after, |place| place + 1);
            (
                (top..=last).map(line).collect::<Vec<_>>().join(" "),
                line(place.wrapping_sub(1)),
                start,
            )
        }
        Layout::Uni => {
            let start = first(&|line| line == "Body")
                .map(|body| body + 1)
                .or_else(|| first(&|line| !is_about(line)));
            (
                line(place.wrapping_sub(2)).to_owned(),
                line(place.wrapping_sub(1)),
                start.unwrap_or(after),
            )
        }
        Layout::Factiva => {
            let is_title = |line: &&str| {
                !line.starts_with("By ") && !line.ends_with(" words") && line.contains(' ')
            };
            let title = (0..place)
                .map(line)
                .filter(is_title)
                .max_by_key(|line| line.len());
            let start = first(&is_copyright)
                .or_else(|| first(&|line| line == "English"))
                .unwrap_or(after);
            (title.unwrap_or_default().to_owned(), line(after), start + 1)
        }
    };
    let body = lines
        .iter()
        .skip(filled.get(start).copied().unwrap_or(lines.len()));
    let body: Vec<_> = body
        .take_while(|line| !has_label(line, &LAST_LABELS))
        .copied()
        .collect();
    let cells = [
        ("date", date),
        ("hour", clock.unwrap_or_default()),
        ("headline", &title),
        ("source", source),
        ("text", &body.join("\n")),
    ];
    cells
        .map(|(name, text)| (name.into(), Cell::new(text.to_owned())))
        .into()
}

/// The longest start of a line that is a time, as an edition's name may follow.
fn date_in<'a>(line: &'a str, calendar: &Calendar) -> Option<&'a str> {
    let ends = line
        .match_indices(' ')
        .map(|(at, _)| at)
        .chain([line.len()])
        .skip(2)
        .take(HEAD);
    ends.map(|end| &line[..end])
        .filter(|start| calendar.stamp(start).is_some())
        .last()
}

fn has_label(line: &str, labels: &[&str]) -> bool {
    let label = line.split_once(':').map_or(line, |(label, _)| label);
    labels.iter().any(|known| known.eq_ignore_ascii_case(label))
}

fn is_copyright(line: &str) -> bool {
    ["Copyright", "©", "(c)", "(C)"]
        .iter()
        .any(|mark| line.starts_with(mark))
}
