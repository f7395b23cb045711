//! A folder of events: one stream a file, each perhaps with judgments in a file of the same name.

use crate::{
    experiment::Case,
    metrics::{Judgments, JudgmentsError, Subtopics, Target, TopicHint},
    stream::{ReadError, ReadOptions, Source, Stream, name_and_extension},
};

/// Why a file is not an event that can be measured.
#[derive(Debug, thiserror::Error)]
pub(crate) enum EventError {
    #[error(transparent)]
    Unreadable(#[from] ReadError),
    #[error("{0}: it has no target summary in its header")]
    NoTarget(String),
    #[error(transparent)]
    Judgments(#[from] JudgmentsError),
}

/// Whether a file is named as the judgments of a stream are: `NAME.json` beside `NAME.jsonl`.
pub(crate) fn judges(file: &str, stream: &str) -> bool {
    let (file, stream) = (name_and_extension(file), name_and_extension(stream));
    file.0 == stream.0 && file.1 == "json" && stream.1 != "json"
}

/// Reads an event. Two corpora may give a story the same name, so judgments count only if they
/// share a document with the stream.
pub(crate) fn read(stream: Box<dyn Source>, judgments: &[&dyn Source]) -> Result<Case, EventError> {
    let file = stream.name().to_owned();
    let stream = Stream::open(vec![stream], &ReadOptions::default())?;
    let target = stream.event().target.as_deref().unwrap_or_default();
    if Target::new(target, Subtopics::Words).is_empty() {
        return Err(EventError::NoTarget(file));
    }
    let mut case = Case::new(name_and_extension(&file).0, &stream)?;
    let documents = &case
        .documents
        .iter()
        .map(|document| document.id.as_str())
        .collect();
    for source in judgments
        .iter()
        .filter(|source| judges(source.name(), &file))
    {
        let judgments = Judgments::read(
            &[*source],
            TopicHint {
                named: None,
                documents,
            },
        )?;
        if judgments.concern(documents) {
            case.judgments = Some(judgments);
        }
    }
    Ok(case)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn judgments_are_found_by_name_in_any_folder() {
        assert!(judges("judged/dam.v2.JSON.GZ", "events/dam.v2.jsonl"));
        assert!(!judges("dam.json", "dam.json"));
        assert!(!judges("dam.v1.json", "dam.v2.jsonl.gz"));
    }
}
