//! Files of JSON records.

use serde::de::DeserializeOwned;

use super::{FileError, TextFile};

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
