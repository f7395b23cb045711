//! Why a file of labels, pairs or metadata could not be read, and where.

use serde::de::DeserializeOwned;

use super::TextFile;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{file}{}: {problem}", line.map_or_else(String::new, |line| format!(", line {line}")))]
pub(crate) struct FileError {
    file: String,
    line: Option<u64>,
    problem: String,
}

impl FileError {
    pub(super) fn new(file: &str, line: Option<u64>, problem: impl Into<String>) -> Self {
        Self {
            file: file.to_owned(),
            line,
            problem: problem.into(),
        }
    }
}

/// The objects of a file in JSON Lines, or in one JSON array.
pub(crate) fn records<T: DeserializeOwned>(file: &TextFile) -> Result<Vec<T>, FileError> {
    let records = if file.text.trim_start().starts_with('[') {
        serde_json::from_str(&file.text)
    } else {
        serde_json::Deserializer::from_str(&file.text)
            .into_iter()
            .collect()
    };
    records.map_err(|error| {
        let message = error.to_string();
        let cause = message
            .rsplit_once(" at line ")
            .map_or(&*message, |(cause, _)| cause);
        FileError::new(
            &file.name,
            Some(error.line() as u64),
            format!("not a JSON record of the expected kind: {cause}"),
        )
    })
}
