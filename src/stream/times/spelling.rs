//! Takes a written time apart into its date, clock and zone, and has jiff read each.

use std::ops::Range;

use jiff::{
    civil::{Date, Time},
    fmt::{strtime, temporal::Pieces},
    tz::{Offset, TimeZone},
};

use super::{Reading, Stamp, number, zones};
use crate::text::{Class, Language};

/// Years outside these are typing errors, or what a database writes for "unknown".
const YEARS: Range<i16> = 1000..3000;
/// No time takes more bytes to write.
const LONGEST: usize = 100;
const FILLERS: [&str; 12] = [
    "at", "on", "of", "-", "|", "uhr", "um", "de", "à", "às", "a", "las",
];
/// The months in German, French, Spanish, Portuguese, Italian and Dutch, where English does not begin alike.
const FOREIGN_MONTHS: [&str; 12] = [
    "januar jänner janvier enero janeiro gennaio januari",
    "februar février fevrier febrero fevereiro febbraio februari",
    "märz mrz mars marzo março maart mrt",
    "avril abril aprile",
    "mai mayo maio maggio mei",
    "juni juin junio junho giugno",
    "juli juillet julio julho luglio",
    "août aout agosto augustus",
    "septembre septiembre setembro settembre",
    "oktober octobre octubre outubro ottobre",
    "novembre noviembre novembro",
    "dezember décembre diciembre dezembro dicembre",
];

/// With `any_zone`, an unknown abbreviation after the clock is passed over.
pub(super) fn parse(text: &str, any_zone: bool) -> Option<Stamp> {
    let text = text.trim();
    if text.len() > LONGEST {
        None
    } else if text
        .bytes()
        .all(|byte| byte.is_ascii_digit() || b".,".contains(&byte))
        && text.matches(['.', ',']).count() < 2
    {
        number::parse(text).map(Stamp::Plain)
    } else if let Some(reading) = iso(text) {
        Some(Stamp::Plain(reading))
    } else {
        // A word that stands before a whole date is the weekday, in any language.
        let read = |date| Parts::of(date, any_zone)?.stamp(text);
        read(text).or_else(|| {
            read(
                text.split_once([' ', ','])
                    .filter(|(day, _)| is_weekday(day))?
                    .1,
            )
        })
    }
}

fn is_weekday(word: &str) -> bool {
    word.len() > 1
        && word
            .chars()
            .all(|letter| letter.is_alphabetic() || ".-".contains(letter))
}

/// A clock with a dot or an h for its colon, as in "06.15" and "6h15", and what follows it.
fn with_colon(word: &str) -> Option<String> {
    let (hour, rest) = word.split_once(['.', 'h'])?;
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let is_clock = (1..=2).contains(&hour.len())
        && digits(hour) == hour.len()
        && digits(rest) == 2
        && !rest.contains(['.', '/', ':']);
    is_clock.then(|| format!("{hour}:{rest}"))
}

/// Whether the text is a time of day with no date, such as "3:05 PM".
pub(crate) fn is_clock(text: &str) -> bool {
    text.bytes().take(3).any(|byte| b":.h ".contains(&byte))
        && text.starts_with(|letter: char| letter.is_ascii_digit())
        && text.len() <= LONGEST
        && Parts::of(text, true).is_some_and(|parts| {
            parts.figures.is_empty() && parts.clock.is_some() && parts.time().is_some()
        })
}

/// RFC 3339 and the rest of ISO 8601, GDELT's compact form among it.
fn iso(text: &str) -> Option<Reading> {
    let pieces = Pieces::parse(text).ok()?;
    let offset = pieces.to_numeric_offset();
    let understood = offset.is_some() || pieces.time_zone_annotation().is_none();
    let clock = pieces.date().to_datetime(pieces.time().unwrap_or_default());
    (understood && YEARS.contains(&clock.year())).then_some(Reading { clock, offset })
}

/// The words of a time, sorted by what they are.
#[derive(Default)]
struct Parts {
    /// The numbers of the date, as written and in order.
    figures: Vec<String>,
    month: Option<u32>,
    clock: Option<String>,
    afternoon: Option<bool>,
    offset: Option<Offset>,
    zone: Option<TimeZone>,
}

impl Parts {
    fn of(text: &str, any_zone: bool) -> Option<Self> {
        // JavaScript and mail programs end with the zone's name in brackets.
        let text = text
            .split_once(" (")
            .filter(|(start, _)| {
                start.contains('+') || start.contains(" -") || start.contains("T-")
            })
            .map_or(text, |(start, _)| start);
        let text = text
            .to_lowercase()
            .replace("a.m.", "am")
            .replace("p.m.", "pm");
        let mut parts = Self::default();
        for word in text
            .split(|c: char| c.is_whitespace() || ",()".contains(c))
            .filter(|word| !word.is_empty())
        {
            let is_zone = parts.clock.is_some()
                && (2..=5).contains(&word.len())
                && word.bytes().all(|byte| byte.is_ascii_alphabetic());
            if parts.add(word).is_none() && !(any_zone && is_zone) {
                return None;
            }
        }
        Some(parts)
    }

    fn add(&mut self, word: &str) -> Option<()> {
        if FILLERS.contains(&word) || name_among(word, Class::Weekday).is_some() {
            Some(())
        } else if let "am" | "pm" = word {
            self.afternoon = Some(word == "pm");
            Some(())
        } else if let Some(offset) = zones::offset(word) {
            // In "+0100 CET" the figures are the surer.
            if self.offset.is_none() || word.contains(['+', '-']) {
                self.offset = Some(offset);
            }
            Some(())
        } else if let Some(zone) = zones::seasonal(word) {
            self.zone = Some(zone);
            Some(())
        } else if let Some(clock) = with_colon(word) {
            self.add_clock(&clock)
        } else if word.contains(':') || word.ends_with("am") || word.ends_with("pm") {
            self.add_clock(word)
        } else {
            word.split(['/', '-', '.'])
                .filter(|piece| !piece.is_empty())
                .try_for_each(|piece| self.add_to_date(piece))
        }
    }

    /// A clock, perhaps with a date before it or a zone after it: `2031/1/14t3:05pm`, `03:05+01`.
    fn add_clock(&mut self, word: &str) -> Option<()> {
        let colon = word.find(':').unwrap_or(word.len());
        let (date, rest) = word[..colon]
            .rfind(['t', '_'])
            .map_or(("", word), |at| (&word[..at], &word[at + 1..]));
        let (clock, suffix) = rest.split_at(
            rest.find(|c: char| !c.is_ascii_digit() && !":.".contains(c))
                .unwrap_or(rest.len()),
        );
        if clock.is_empty() || self.clock.replace(clock.to_owned()).is_some() {
            return None;
        }
        [date, suffix]
            .into_iter()
            .filter(|piece| !piece.is_empty())
            .try_for_each(|piece| self.add(piece))
    }

    fn add_to_date(&mut self, piece: &str) -> Option<()> {
        let is_spelt =
            |names: &&str| piece.len() >= 3 && names.split(' ').any(|name| name.starts_with(piece));
        let foreign = || Some(FOREIGN_MONTHS.iter().position(is_spelt)? as u32 + 1);
        if let Some(month) = name_among(piece, Class::Month).or_else(foreign) {
            return self.month.replace(month).is_none().then_some(());
        }
        let figure = ["st", "nd", "rd", "th"]
            .iter()
            .find_map(|ending| piece.strip_suffix(ending))
            .unwrap_or(piece);
        let is_figure = !figure.is_empty() && figure.bytes().all(|byte| byte.is_ascii_digit());
        is_figure.then(|| self.figures.push(figure.to_owned()))
    }

    fn time(&self) -> Option<Time> {
        let Some(clock) = &self.clock else {
            return self.afternoon.is_none().then(Time::midnight);
        };
        let hour_digits = clock.find(':').unwrap_or(clock.len());
        let time: Time = format!("{}{clock}", if hour_digits == 1 { "0" } else { "" })
            .parse()
            .ok()?;
        match self.afternoon {
            Some(afternoon) if time.hour() <= 12 => time
                .with()
                .hour(time.hour() % 12 + 12 * i8::from(afternoon))
                .build()
                .ok(),
            _ => Some(time),
        }
    }

    fn stamp(mut self, text: &str) -> Option<Stamp> {
        // In "Jan 14 2031 3 PM" the hour stands alone.
        if self.clock.is_none() && self.afternoon.is_some() {
            self.clock = self.figures.pop();
        }
        let time = self.time()?;
        let reading = |year: &str, month: &str, day: &str| {
            let reading = Reading {
                clock: date(year, month, day)?.to_datetime(time),
                offset: self.offset,
            };
            Some(
                self.zone
                    .as_ref()
                    .map_or(reading, |zone| reading.in_zone(zone)),
            )
        };
        match (
            self.month.map(|month| month.to_string()),
            self.figures.as_slice(),
        ) {
            (Some(month), [year, day]) if year.len() == 4 => {
                reading(year, &month, day).map(Stamp::Plain)
            }
            (Some(month), [day, year]) => reading(year, &month, day).map(Stamp::Plain),
            (None, [year, month, day]) if year.len() == 4 => {
                reading(year, month, day).map(Stamp::Plain)
            }
            (None, [first, second, year]) => {
                let (day_first, month_first) =
                    (reading(year, second, first), reading(year, first, second));
                day_first.or(month_first).map(|_| Stamp::Either {
                    text: text.into(),
                    day_first,
                    month_first,
                })
            }
            _ => None,
        }
    }
}

/// The number of the month or weekday that `word` spells or abbreviates. Files name them in English.
fn name_among(word: &str, class: Class) -> Option<u32> {
    let (word, lexicon) = (word.trim_end_matches('.'), Language::ENGLISH.lexicon());
    let mut names = lexicon.words(class).iter();
    Some(
        lexicon
            .entry(names.find(|name| word.len() >= 3 && name.starts_with(word))?)
            .value,
    )
}

/// A year of two digits lies between 1969 and 2068.
fn date(year: &str, month: &str, day: &str) -> Option<Date> {
    let format = if year.len() == 2 {
        "%y/%m/%d"
    } else {
        "%Y/%m/%d"
    };
    let date = strtime::parse(format, format!("{year}/{month}/{day}"))
        .ok()?
        .to_date()
        .ok()?;
    YEARS.contains(&date.year()).then_some(date)
}
