//! Delivered updates as a file: JSON Lines, or TREC's run format.
//!
//! A line of TREC's format is `TOPIC TEAM RUN DOC POSITION SECONDS CONFIDENCE`. It names a sentence
//! without quoting it, and one file may cover several topics.

use serde::Deserialize;
use serde_json::Value;

use super::LATEST_SECOND;
use crate::stream::Time;

const TEAM: &str = "tidings";
const TREC_FIELDS: &str = "TOPIC TEAM RUN DOC POSITION SECONDS CONFIDENCE";

/// One update as a file lists it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Listed {
    pub line: usize,
    pub time: Time,
    /// Its document and position.
    pub place: Option<(String, u32)>,
    pub text: Option<String>,
    pub run: Option<RunId>,
}

/// Whose run a line of TREC's format belongs to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RunId {
    pub topic: String,
    pub team: String,
    pub name: String,
}

/// A line that is not an update.
#[derive(Debug, thiserror::Error)]
#[error("line {line}: {cause}")]
pub(crate) struct RunFileError {
    line: usize,
    cause: String,
}

/// Reads either format. An empty file is a run that delivered nothing.
pub(crate) fn read(text: &str) -> Result<Vec<Listed>, RunFileError> {
    let is_json = text.trim_start().starts_with(['{', '[']);
    let read_line = if is_json { read_json } else { read_trec };
    (1..)
        .zip(text.lines().flat_map(|line| line.split('\r')))
        .filter(|(_, text)| !text.trim().is_empty())
        .map(|(line, text)| read_line(line, text).map_err(|cause| RunFileError { line, cause }))
        .collect()
}

/// Whether the start of a file shows it to be a run, and not a stream.
pub(crate) fn is_one(start: &str) -> bool {
    let first = start
        .trim_start_matches('\u{feff}')
        .lines()
        .find(|line| !line.trim().is_empty());
    read(first.unwrap_or_default())
        .is_ok_and(|updates| updates.first().is_some_and(|update| update.place.is_some()))
}

/// One update in TREC's format, its time rounded up to a whole second.
pub(crate) fn trec_line(
    topic: &str,
    run: &str,
    time: Time,
    doc: &str,
    position: u32,
    confidence: f32,
) -> String {
    let [topic, run, doc] = [topic, run, doc].map(trec_field);
    let seconds = time.seconds_since(Time::default()).ceil();
    format!("{topic} {TEAM} {run} {doc} {position} {seconds} {confidence}")
}

/// A name as TREC's format can hold it: not empty, and without spaces or control codes.
pub(crate) fn trec_field(name: &str) -> String {
    if name.is_empty() {
        "_".to_owned()
    } else {
        name.replace(
            |letter: char| letter.is_whitespace() || letter.is_control(),
            "_",
        )
    }
}

fn read_json(line: usize, text: &str) -> Result<Listed, String> {
    #[derive(Deserialize)]
    struct Fields {
        time: Time,
        doc: Option<Value>,
        position: Option<Value>,
        text: Option<String>,
    }

    let value: Value = serde_json::from_str(text).map_err(|error| {
        format!(
            "broken JSON at column {}; expected one update a line",
            error.column()
        )
    })?;
    if !value.is_object() {
        return Err("expected one update a line, as a JSON object".to_owned());
    }
    let fields = Fields::deserialize(value).map_err(|error| format!("not an update: {error}"))?;
    let written = |value: Value| {
        value
            .as_str()
            .map_or_else(|| value.to_string(), str::to_owned)
    };
    let position = fields.position.map(|value| read_position(&written(value)));
    let place = fields.doc.map(written).zip(position.transpose()?);
    if place.is_none() && fields.text.is_none() {
        return Err("an update needs its \"text\", or its \"doc\" and \"position\"".to_owned());
    }
    Ok(Listed {
        line,
        time: fields.time,
        place,
        text: fields.text,
        run: None,
    })
}

fn read_trec(line: usize, text: &str) -> Result<Listed, String> {
    let fields: Vec<_> = text.split_whitespace().collect();
    let [topic, team, name, doc, position, seconds, _confidence, ..] = fields[..] else {
        return Err(format!(
            "neither a JSON object nor TREC's run format ({TREC_FIELDS})"
        ));
    };
    let parsed = seconds
        .parse()
        .ok()
        .filter(|seconds: &f64| seconds.abs() < LATEST_SECOND);
    let seconds = parsed.ok_or_else(|| {
        format!("\"{seconds}\" is not a time in seconds since 1970 (expected {TREC_FIELDS})")
    })?;
    Ok(Listed {
        line,
        time: Time::default().plus_seconds(seconds),
        place: Some((doc.to_owned(), read_position(position)?)),
        text: None,
        run: Some(RunId {
            topic: topic.to_owned(),
            team: team.to_owned(),
            name: name.to_owned(),
        }),
    })
}

/// A whole number, which a data frame may have saved as `3.0`.
fn read_position(text: &str) -> Result<u32, String> {
    let whole = text.strip_suffix(".0").unwrap_or(text);
    whole
        .parse()
        .map_err(|_| format!("\"{text}\" is not a sentence's position"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_of_trecs_format_reads_back() {
        let line = trec_line("11", "my run", Time::from_millis(60_001), "wire 7", 3, 0.5);
        assert_eq!(line, "11 tidings my_run wire_7 3 61 0.5");
        let update = read(&line).unwrap().remove(0);
        assert_eq!(update.place, Some(("wire_7".to_owned(), 3)));
        assert_eq!(update.time.millis(), 61_000);
    }

    #[test]
    fn any_line_end_and_any_spelling_of_a_position_will_do() {
        let line =
            |at| format!(r#"{{"time": "2031-01-14T03:05:00Z", "doc": 7, "position": {at}}}"#);
        let text = format!("{}\r{}\r\n{}", line("3"), line("3.0"), line("\"3\""));
        let places: Vec<_> = read(&text)
            .unwrap()
            .into_iter()
            .map(|update| update.place)
            .collect();
        assert_eq!(places, vec![Some(("7".to_owned(), 3)); 3]);
    }

    #[test]
    fn a_bad_line_is_named_with_its_cause() {
        for (text, cause) in [
            (
                "\n{\"text\": \"a\"}",
                "line 2: not an update: missing field `time`",
            ),
            (
                "{\"time\": \"2031-01-14T03:05:00Z\"}",
                "line 1: an update needs",
            ),
            ("{\"time\":", "line 1: broken JSON"),
            ("11 team run doc 1 noon 1", "line 1: \"noon\" is not a time"),
            (
                "11 team run doc 1 1326510000000 1",
                "line 1: \"1326510000000\" is not",
            ),
            ("hello", "line 1: neither"),
        ] {
            let message = read(text).unwrap_err().to_string();
            assert!(message.starts_with(cause), "{message}");
        }
    }
}
