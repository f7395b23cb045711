//! Reads one version of a text, in plain text, Markdown or LaTeX, as sections of sentences.

mod latex;
mod listing;
mod markdown;
mod plain;
#[cfg(test)]
mod tests;

use std::ops::Range;

use serde::{Deserialize, Serialize};

pub(crate) use self::latex::{leads_out, requested as requested_inputs};
use crate::{
    stream::{Problem, ReadError, Source, html, read_text},
    text::{Class, Language, sentences, words},
};

/// The endings of the files that can make up a version.
const EXTENSIONS: [&str; 9] = [
    "tex", "ltx", "latex", "md", "markdown", "txt", "text", "html", "htm",
];

/// A file's path, with forward slashes, and its text. Pasted text has no name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct TextFile {
    pub name: String,
    pub text: String,
}

impl TextFile {
    pub fn read(source: &dyn Source) -> Result<Self, ReadError> {
        let (name, text) = (source.name().to_owned(), read_text(source)?);
        if text.contains('\0') || text.starts_with("%PDF-") {
            let problem = Problem::Broken("this is not plain text, Markdown or LaTeX".to_owned());
            return Err(ReadError {
                file: Some(name),
                spot: None,
                problem,
            });
        }
        Ok(Self { name, text })
    }

    /// Whether a file of this name, found in a folder, may be part of a version.
    pub fn is_prose(name: &str) -> bool {
        EXTENSIONS.contains(&extension(name).as_str())
    }

    pub fn is_latex(&self) -> bool {
        match extension(&self.name).as_str() {
            "tex" | "ltx" | "latex" => true,
            "md" | "markdown" | "html" | "htm" => false,
            _ => ["\\begin{", "\\section", "\\documentclass"]
                .iter()
                .any(|mark| self.text.contains(mark)),
        }
    }

    fn is_markdown(&self) -> bool {
        let has_heading = || {
            self.text
                .lines()
                .any(|line| line.starts_with('#') && line.trim_start_matches('#').starts_with(' '))
        };
        matches!(extension(&self.name).as_str(), "md" | "markdown") || has_heading()
    }
}

/// What follows the last dot of a file's name, in lower case.
pub(crate) fn extension(name: &str) -> String {
    name.rsplit_once('.')
        .map_or_else(String::new, |(_, ending)| ending.to_lowercase())
}

crate::text::keyed! {
    /// Where in a paper a section stands.
    Part {
        Abstract = "abstract",
        Introduction = "introduction",
        Middle = "middle",
        Conclusion = "conclusion",
    }
}

impl Part {
    fn of(title: &str) -> Self {
        let has = |start: &str| words::lowercase(title).any(|word| word.starts_with(start));
        if words::lowercase(title).eq(["abstract"]) {
            Self::Abstract
        } else if has("introduction") || words::lowercase(title).eq(["intro"]) {
            Self::Introduction
        } else if has("conclu") {
            Self::Conclusion
        } else {
            Self::Middle
        }
    }
}

/// A top-level section. Its title is empty for text that comes before any.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Section {
    pub title: String,
    pub part: Part,
    pub sentences: Range<usize>,
}

/// One version of a text.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Version {
    pub sentences: Vec<String>,
    /// They cover the sentences in order.
    pub sections: Vec<Section>,
    /// What could not be read, such as a missing `\input`.
    pub warnings: Vec<String>,
}

/// What each format is reduced to.
#[derive(Clone, Debug, PartialEq)]
enum Block {
    /// A title and its depth; the smallest depth is the top.
    Heading(u8, String),
    Abstract,
    Paragraph(String),
}

impl Version {
    /// Reads a LaTeX document from its main file, or else the files one after another.
    pub fn read(files: &[TextFile]) -> Self {
        if let [file] = files
            && file.is_listing()
        {
            return Self::from_listing(&file.text);
        }
        let mut warnings = Vec::new();
        let blocks = if files.iter().any(TextFile::is_latex) {
            latex::blocks(files, &mut warnings)
        } else {
            let read = |file: &TextFile| {
                if matches!(extension(&file.name).as_str(), "html" | "htm") {
                    plain::blocks(&html::to_text(file.text.as_str().into()))
                } else if file.is_markdown() {
                    markdown::blocks(&file.text)
                } else {
                    plain::blocks(&file.text)
                }
            };
            files.iter().flat_map(read).collect()
        };
        Self {
            warnings,
            ..Self::from_blocks(blocks)
        }
    }

    /// One untitled section.
    pub fn from_sentences(sentences: Vec<String>) -> Self {
        let whole = Section {
            title: String::new(),
            part: Part::Middle,
            sentences: 0..sentences.len(),
        };
        Self {
            sentences,
            sections: vec![whole],
            warnings: Vec::new(),
        }
    }

    /// Each line is a sentence, blank ones too, so that an index is a line's number.
    pub fn from_lines(text: &str) -> Self {
        Self::from_sentences(text.lines().map(|line| line.trim().to_owned()).collect())
    }

    /// The section that holds a sentence.
    pub fn section_of(&self, sentence: usize) -> Option<&Section> {
        self.sections.get(
            self.sections
                .partition_point(|section| section.sentences.end <= sentence),
        )
    }

    /// The given sentences as one text.
    pub fn text(&self, indices: &[usize]) -> String {
        let found: Vec<_> = indices
            .iter()
            .filter_map(|&at| self.sentences.get(at))
            .map(String::as_str)
            .collect();
        found.join(" ")
    }

    fn from_blocks(blocks: Vec<Block>) -> Self {
        let top = section_depth(&blocks);
        let mut version = Self::from_sentences(Vec::new());
        for block in blocks {
            match block {
                Block::Heading(depth, title) if depth <= top => version.open(title),
                Block::Heading(..) => {}
                Block::Abstract => version.open("Abstract".to_owned()),
                Block::Paragraph(text) => version.add(&text),
            }
        }
        version.finished()
    }

    fn finished(mut self) -> Self {
        self.sections
            .retain(|section| !section.sentences.is_empty());
        self.find_conclusion();
        self
    }

    fn open(&mut self, title: String) {
        let at = self.sentences.len();
        let unnumbered = title.trim_start_matches(|letter: char| !letter.is_alphabetic());
        self.sections.push(Section {
            part: Part::of(unnumbered),
            title,
            sentences: at..at,
        });
    }

    fn add(&mut self, paragraph: &str) {
        let paragraph = paragraph.split_whitespace().collect::<Vec<_>>().join(" ");
        let found = sentences::split(&paragraph, Language::default())
            .into_iter()
            .filter(|sentence| words::spans(sentence).next().is_some());
        let first = self.sentences.len();
        for sentence in found {
            match self.sentences[first..].last_mut() {
                Some(open) if refers_onward(open, &sentence) => open.extend([" ", &sentence]),
                _ => self.sentences.push(sentence.into_owned()),
            }
        }
        if let Some(section) = self.sections.last_mut() {
            section.sentences.end = self.sentences.len();
        }
    }

    /// In a paper with no section called a conclusion, the last discussion or summary is one.
    fn find_conclusion(&mut self) {
        if self
            .sections
            .iter()
            .all(|section| section.part != Part::Conclusion)
        {
            let closes = |section: &&mut Section| {
                section.part == Part::Middle
                    && words::lowercase(&section.title)
                        .any(|word| matches!(word.as_str(), "discussion" | "summary" | "outlook"))
            };
            if let Some(section) = self.sections.iter_mut().skip(1).rfind(closes) {
                section.part = Part::Conclusion;
            }
        }
    }
}

/// Whether the cut falls inside a paper's reference, such as "eq. \[REF\]", which news never has.
fn refers_onward(sentence: &str, next: &str) -> bool {
    let last_word = sentence
        .strip_suffix('.')
        .and_then(|rest| rest.rsplit(|letter: char| !letter.is_alphanumeric()).next());
    !next.starts_with(char::is_alphabetic)
        && last_word.is_some_and(|word| Language::default().lexicon().has(word, Class::Reference))
}

/// The depth of the sections: the smallest at which there are several headings, as a lone heading
/// above them is the document's title.
fn section_depth(blocks: &[Block]) -> u8 {
    let mut depths: Vec<u8> = (blocks.iter())
        .filter_map(|block| match block {
            Block::Heading(depth, title) if !title.is_empty() => Some(*depth),
            _ => None,
        })
        .collect();
    depths.sort_unstable();
    depths.get(1).copied().unwrap_or(u8::MAX)
}
