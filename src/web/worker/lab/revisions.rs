//! Aligning two versions of a text, or of each text in a folder.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::Request;
use crate::{
    revision::{Aligner, Comparison, Folder, Survey, TextFile, Version, article_edits, listings},
    stream::{ReadOptions, Stream},
    web::worker::engine::part_from_judgments,
    web::worker::thread::{Failure, Reporter, Sources, Task},
};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct CompareVersions {
    pub old: Rc<Vec<TextFile>>,
    pub new: Rc<Vec<TextFile>>,
    pub aligner: Aligner,
    /// Whether each line is a sentence.
    pub lines: bool,
}

impl Task for CompareVersions {
    type Program = Request;
    type Progress = ();
    type Output = Comparison;

    async fn run(
        self,
        _: &mut (),
        _: Sources,
        _: &mut Reporter<'_, ()>,
    ) -> Result<Self::Output, Failure> {
        let version = |files| Version::of(files, self.lines).map_err(Failure::new);
        let (old, new) = (version(&self.old)?, version(&self.new)?);
        Ok(Comparison::new(old, new, self.aligner))
    }
}

/// The text of a listing of each version, which holds only what their comparison shows.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct ListVersions(pub CompareVersions);

impl Task for ListVersions {
    type Program = Request;
    type Progress = ();
    type Output = [String; 2];

    async fn run(
        self,
        _: &mut (),
        _: Sources,
        _: &mut Reporter<'_, ()>,
    ) -> Result<Self::Output, Failure> {
        let Self(asked) = self;
        // A version that is refused shows nothing.
        let versions = [&asked.old, &asked.new]
            .map(|files| Version::of(files, asked.lines).unwrap_or_default());
        Ok(listings(versions, asked.aligner))
    }
}

/// Compares two documents of the stream in the files.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct CompareArticles {
    pub options: ReadOptions,
    pub earlier: usize,
    pub later: usize,
}

impl Task for CompareArticles {
    type Program = Request;
    type Progress = ();
    type Output = Comparison;

    async fn run(
        self,
        _: &mut (),
        files: Sources,
        _: &mut Reporter<'_, ()>,
    ) -> Result<Self::Output, Failure> {
        let stream = Stream::open(part_from_judgments(files).0, &self.options)?;
        stream.settle()?;
        let (earlier, later) = (stream.document(self.earlier)?, stream.document(self.later)?);
        Ok(article_edits(&earlier, &later))
    }
}

/// Compares every text in the files of a folder.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct SurveyFolder {
    pub aligner: Aligner,
    /// Whether pairs to label come from every section.
    pub anywhere: bool,
}

impl Task for SurveyFolder {
    type Program = Request;
    type Progress = f32;
    type Output = Survey;

    async fn run(
        self,
        _: &mut (),
        files: Sources,
        reporter: &mut Reporter<'_, f32>,
    ) -> Result<Self::Output, Failure> {
        let wanted = files.iter().filter(|file| Folder::wants(file.name()));
        let texts = wanted.map(|file| TextFile::read(file.as_ref()));
        let Folder { works, warnings } =
            Folder::read(texts.collect::<Result<_, _>>()?).map_err(Failure::new)?;
        let mut survey = Survey {
            warnings,
            ..Survey::default()
        };
        for (done, work) in works.iter().enumerate() {
            (reporter.send)(done as f32 / works.len() as f32);
            survey.add(work, self.aligner, self.anywhere);
        }
        Ok(survey)
    }
}
