//! Reading what is not a stream.

use serde::{Deserialize, Serialize};

use super::Request;
use crate::{
    follow::wikipedia,
    metrics::{Judgments, TopicHint},
    revision::TextFile,
    web::worker::thread::{Failure, Reporter, Sources, Task},
};

/// Reads TREC's judgments of the topic that has the documents with these ids.
#[derive(Serialize, Deserialize)]
pub(crate) struct ReadJudgments(pub Vec<String>);

impl Task for ReadJudgments {
    type Program = Request;
    type Progress = ();
    type Output = Judgments;

    async fn run(
        self,
        _: &mut (),
        files: Sources,
        _: &mut Reporter<'_, ()>,
    ) -> Result<Self::Output, Failure> {
        let files: Vec<_> = files.iter().map(Box::as_ref).collect();
        let hint = TopicHint {
            named: None,
            documents: &self.0.iter().map(String::as_str).collect(),
        };
        Judgments::read(&files, hint).map_err(Failure::new)
    }
}

/// Takes the running text from the HTML of an article on Wikipedia.
#[derive(Serialize, Deserialize)]
pub(crate) struct ReadProse(pub String);

impl Task for ReadProse {
    type Program = Request;
    type Progress = ();
    type Output = String;

    async fn run(
        self,
        _: &mut (),
        _: Sources,
        _: &mut Reporter<'_, ()>,
    ) -> Result<Self::Output, Failure> {
        Ok(wikipedia::prose(&self.0))
    }
}

/// Reads the files as text.
#[derive(Serialize, Deserialize)]
pub(crate) struct ReadTexts;

impl Task for ReadTexts {
    type Program = Request;
    type Progress = ();
    type Output = Vec<TextFile>;

    async fn run(
        self,
        _: &mut (),
        files: Sources,
        _: &mut Reporter<'_, ()>,
    ) -> Result<Self::Output, Failure> {
        let texts = files.iter().map(|file| TextFile::read(file.as_ref()));
        Ok(texts.collect::<Result<_, _>>()?)
    }
}
