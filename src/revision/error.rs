//! Why a text, or a file of labels, pairs or metadata, could not be read, and where.

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{file}{}: {problem}", line.map_or_else(String::new, |line| format!(", line {line}")))]
pub(crate) struct FileError {
    file: String,
    line: Option<u64>,
    problem: String,
}

impl FileError {
    pub(crate) fn new(file: &str, line: Option<u64>, problem: impl Into<String>) -> Self {
        Self {
            file: file.to_owned(),
            line,
            problem: problem.into(),
        }
    }
}
